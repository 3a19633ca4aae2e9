#include "schedule/storage.h"

#include "core/limits.h"

#include <algorithm>
#include <cmath>

namespace upshade {
namespace {

/// The grid that wastes least.
Size grid_for(int planes) {
    if (planes > most_planes_at_4k) {
        const int across = static_cast<int>(std::sqrt(planes * 9 / 16.0));
        return {across, divide_up(planes, across)};
    }
    Size best{grid_at_4k.width, divide_up(planes, grid_at_4k.width)};
    for (int across = grid_at_4k.width - 1; across >= 1; --across) {
        const Size grid{across, divide_up(planes, across)};
        if (grid.height <= grid_at_4k.height && grid.area() < best.area())
            best = grid;
    }
    return best;
}

void share_buffers(std::vector<Pass>& passes, Storage& storage) {
    std::vector<int> last_reader(passes.size());
    for (int index = 0; index < std::ssize(passes); ++index)
        for (const int read : passes[index].reads)
            last_reader[read] = index;

    std::vector<int> busy_until;
    for (int index = 0; index + 1 < std::ssize(passes); ++index) {
        const auto free =
            std::ranges::find_if(busy_until, [&](int until) { return until < index; });
        const int buffer = passes[index].buffer = static_cast<int>(free - busy_until.begin());
        if (free == busy_until.end()) {
            busy_until.push_back(0);
            storage.buffers.push_back(0);
        }
        busy_until[buffer] = last_reader[index];
        storage.buffers[buffer] = std::max(storage.buffers[buffer], passes[index].planes());
    }
    for (const int planes : storage.buffers)
        storage.bytes_per_pixel += planes * plane_bytes;
}

void size_textures(std::vector<Pass>& passes, const InputStage& input_stage, Storage& storage) {
    for (Pass& pass : passes) {
        // Their textures are far smaller than the picture.
        if (pass.detail())
            continue;
        pass.grid = grid_for(pass.compute()->layout.planes);
        storage.bytes_per_pixel += pass.grid.area() * plane_bytes;
        admit_texture(storage, pass.grid, input_stage);
    }
}

} // namespace

void admit_texture(Storage& storage, Size grid, const InputStage& input_stage) {
    if (grid.width <= grid_at_4k.width && grid.height <= grid_at_4k.height)
        return;
    const auto longest = [&](int planes) {
        return (limits::texture_side / planes - 2 * input_stage.margin) * input_stage.unshuffle;
    };
    const Size so_far = storage.largest_source.value_or(Size{3840, 2160});
    storage.largest_source = {std::min(so_far.width, longest(grid.width)),
                              std::min(so_far.height, longest(grid.height))};
}

void assign_storage(Plan& plan) {
    const Problem& problem = plan.problem;
    Storage& storage = plan.storage;
    for (int index = 0; index < std::ssize(plan.passes); ++index) {
        Pass& pass = plan.passes[index];
        if (pass.detail())
            continue;
        for (const NodeId step : pass.steps)
            for (const NodeId input : problem[step].inputs)
                if (storage.stored.contains(input) &&
                    !std::ranges::count(pass.reads, storage.stored.at(input).pass))
                    pass.reads.push_back(storage.stored.at(input).pass);
        int plane = 0;
        for (const NodeId step : pass.compute()->layout.stored) {
            storage.stored[step] = {index, plane};
            plane += problem.planes_of(step);
        }
    }
    const InputStage& input_stage = problem.input();
    if (problem.machine.target.results_in_textures)
        size_textures(plan.passes, input_stage, storage);
    else
        share_buffers(plan.passes, storage);
    storage.bytes_per_pixel =
        divide_up(storage.bytes_per_pixel, input_stage.unshuffle * input_stage.unshuffle);
}

} // namespace upshade
