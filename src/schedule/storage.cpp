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

std::vector<int> last_readers(const std::vector<Pass>& passes) {
    std::vector<int> last_reader(passes.size());
    for (int index = 0; index < std::ssize(passes); ++index)
        for (const int read : passes[index].reads)
            last_reader[read] = index;
    return last_reader;
}

/// Returns the bytes for a pixel, as does the next.
double share_buffers(std::vector<Pass>& passes, const InputStage& input_stage, Storage& storage) {
    const std::vector<int> last_reader = last_readers(passes);
    std::vector<int> busy_until;
    std::map<int, double> bytes;
    for (int index = 0; index + 1 < std::ssize(passes); ++index) {
        Pass& pass = passes[index];
        const auto free =
            std::ranges::find_if(busy_until, [&](int until) { return until < index; });
        const int buffer = pass.buffer = static_cast<int>(free - busy_until.begin());
        if (free == busy_until.end()) {
            busy_until.push_back(0);
            storage.buffers.push_back(0);
        }
        busy_until[buffer] = last_reader[index];
        storage.buffers[buffer] = std::max(storage.buffers[buffer], pass.planes());
        bytes[buffer] =
            std::max(bytes[buffer], pass.planes() * plane_bytes * area_of(pass, input_stage));
    }
    double total = 0;
    for (const auto& [buffer, its] : bytes)
        total += its;
    return total;
}

double size_textures(std::vector<Pass>& passes, const InputStage& input_stage, Storage& storage) {
    double bytes = 0;
    for (Pass& pass : passes) {
        // Their textures are far smaller than the picture.
        if (pass.detail())
            continue;
        pass.grid = grid_for(pass.compute()->layout.planes);
        if (pass.writes_output)
            continue;
        bytes += pass.grid.area() * plane_bytes * area_of(pass, input_stage);
        admit_texture(storage, pass, input_stage);
    }
    return bytes;
}

/// A texture's size decides how many workgroups write it, so only equal ones are shared.
/// Returns the bytes that this saves for a pixel.
double share_textures(std::vector<Pass>& passes, const InputStage& input_stage) {
    double saved = 0;
    std::vector<int> busy_until = last_readers(passes);
    for (int index = 0; index + 1 < std::ssize(passes); ++index) {
        Pass& pass = passes[index];
        pass.buffer = index;
        for (int first = 0; first < index && pass.buffer == index; ++first)
            if (passes[first].buffer == first && busy_until[first] < index &&
                passes[first].compute() && passes[first].grid == pass.grid &&
                passes[first].size == pass.size) {
                pass.buffer = first;
                busy_until[first] = busy_until[index];
                saved += pass.grid.area() * plane_bytes * area_of(pass, input_stage);
            }
    }
    return saved;
}

} // namespace

double area_of(const Pass& pass, const InputStage& input_stage) {
    return pass.size.value_or(input_stage.size()).area();
}

void admit_texture(Storage& storage, const Pass& pass, const InputStage& input_stage) {
    const auto longest = [&](int planes) {
        const int room = limits::texture_side / planes;
        if (!pass.size)
            return (room - 2 * input_stage.margin) * input_stage.unshuffle;
        const Extent size = pass.size->upper_bound();
        return size.is_fixed() ? limits::texture_side
                               : (room - size.extra) * size.block / size.scale - size.add;
    };
    const Size fits{longest(pass.grid.width), longest(pass.grid.height)};
    const Size so_far = storage.largest_source.value_or(Size{3840, 2160});
    if (fits.width < so_far.width || fits.height < so_far.height)
        storage.largest_source = {std::min(so_far.width, fits.width),
                                  std::min(so_far.height, fits.height)};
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
    const TargetLimits& target = problem.machine.target;
    const auto place = target.results_in_textures ? size_textures : share_buffers;
    double bytes = place(plan.passes, input_stage, storage);
    if (target.reuses_textures)
        bytes -= share_textures(plan.passes, input_stage);
    storage.bytes_per_pixel = static_cast<int>(std::ceil(bytes));
}

} // namespace upshade
