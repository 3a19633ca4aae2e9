#pragma once

#include "kernels/head.h"
#include "kernels/stream.h"
#include "schedule/cost.h"

#include <optional>

namespace upshade {

/// Work of a streamed pass that is done a pixel a thread, and keeps nothing from tick to tick.
struct Chore {
    enum class Kind { fill, compute, save, head };

    Kind kind = Kind::compute;
    /// The feature map that it makes or takes.
    StepId step = 0;
    int first_subgroup = 0;
    int subgroups = 0;
    /// Threads for each pixel, among which a fill or a save divides the cells.
    int parts = 1;
    /// A fill whose subgroups are teams too: they multiply while the textures answer.
    bool fetches_ahead = false;
};

/// Who does what in a streamed pass.
struct Stream {
    /// What --tune would have to say for this, beside the strip and the threads.
    struct Choices {
        int parts = 0;
        int last_parts = 0;
        int channels = 0;
        int rounds = 0;
    };
    Choices choices;
    /// Their teams follow each other from subgroup 0 on.
    std::vector<std::shared_ptr<const StreamTask>> convolutions;
    std::vector<Chore> chores;
    /// One workgroup is started for this many rows of a strip. No more than `most_workgroups` of
    /// them share out the picture.
    int rows = 0;
    int most_workgroups = 0;
    /// A sector of a texture spans two rows, and is slow to write by halves.
    bool saves_pairs = false;

    int teams() const;
    /// For each type, the most that a team holds.
    std::vector<HeldMatrices> held(HeldMatrices (StreamTask::*kind)() const) const;
};

/// Consecutive steps that one dispatch runs.
struct Pass {
    Layout layout;
    Tile tile;
    /// One for each stage.
    Tasks tasks;
    /// The last pass writes the picture.
    std::optional<BaseMethod> head;
    Cost cost;
    /// If its tile is a strip.
    std::optional<Stream> stream;

    /// The pixels for which one workgroup is started.
    Size block() const { return stream ? Size{tile.kept().width, stream->rows} : tile.kept(); }
    /// What it would cost on another GPU.
    Cost cost_on(const GpuProfile& gpu) const;
};

double total_cost(std::span<const Pass> passes);

} // namespace upshade
