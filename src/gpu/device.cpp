#include "gpu/device.h"

#include "core/ascii.h"
#include "core/error.h"
#include "core/text.h"

#include <fmt/ranges.h>

#include <algorithm>
#include <array>

namespace upshade {
namespace {

bool contains_in_any_case(std::string_view text, std::string_view part) {
    return lower_case(text).find(lower_case(part)) != std::string::npos;
}

bool is_better(const DeviceInfo& device, const DeviceInfo& other) {
    return device.kind != other.kind ? device.kind < other.kind
                                     : modes_of(device).size() > modes_of(other).size();
}

/// The device's shapes that the mode's kernels can use, best first.
std::vector<MatrixShape> usable_shapes(const DeviceInfo& device, Math math) {
    const auto offers = [&](const MatrixProduct& product) {
        return std::ranges::count(device.matrices, product) > 0;
    };
    const bool wide_sums_do = profile_of_vendor(device.vendor_id).has_only_wide_sums;
    std::vector<MatrixShape> shapes;
    for (const auto& [shape, input, accumulator] : device.matrices) {
        const bool int8 = math == Math::matrix_int8;
        const MatrixShape half = int8 ? half_shape(shape) : shape;
        if (input == (int8 ? "s8" : "f16") && accumulator == (int8 ? "s32" : "f32") &&
            offers({half, "f16", "f32"}) && (wide_sums_do || offers({half, "f16", "f16"})) &&
            is_supported(shape))
            shapes.push_back(shape);
    }
    std::ranges::stable_sort(shapes, std::greater{}, [&](MatrixShape shape) {
        return std::pair(shape == default_shape(math), shape.m * shape.n * shape.k);
    });
    return shapes;
}

/// What the device lacks for the mode, or nothing.
std::string_view lack(const DeviceInfo& device, Math math) {
    if (uses_halves(math) && !device.fp16)
        return "half-precision arithmetic";
    if (math == Math::dp4a && !device.dot_product)
        return "integer dot products";
    if (uses_matrices(math) && usable_shapes(device, math).empty())
        return "suitable cooperative matrices";
    return "";
}

MatrixShape choose_shape(const CompileOptions& options, const DeviceInfo& device) {
    const std::vector<MatrixShape> shapes = usable_shapes(device, options.math);
    const MatrixShape shape = options.shape.value_or(shapes.front());
    if (std::ranges::count(shapes, shape) == 0) {
        std::vector<std::string> names(shapes.size());
        std::ranges::transform(shapes, names.begin(), [](auto each) { return to_string(each); });
        fail_missing("{} has no {} matrices for --math {}; it has {}", device.name,
                     to_string(shape), to_string(options.math), fmt::join(names, ", "));
    }
    return shape;
}

} // namespace

std::string_view to_string(DeviceKind kind) {
    constexpr std::array names{"discrete", "integrated", "virtual", "software", "other"};
    return names.at(static_cast<std::size_t>(kind));
}

const DeviceInfo& choose_device(std::span<const DeviceInfo> devices, std::string_view wanted) {
    const std::optional<int> index = parse_number<int>(wanted);
    // A large number, such as 4090, is part of a name.
    const bool by_index = index && *index < 100;
    const DeviceInfo* best = nullptr;
    for (const DeviceInfo& device : devices) {
        const bool fits = by_index ? device.index == *index
                                   : wanted.empty() || contains_in_any_case(device.name, wanted);
        if (fits && (best == nullptr || is_better(device, *best)))
            best = &device;
    }
    if (best == nullptr)
        fail_missing("no GPU matches {}; `upshade devices` lists them", quote(wanted));
    return *best;
}

bool can_run(const DeviceInfo& device, Math math) {
    return lack(device, math).empty();
}

bool suits(const GpuProfile& profile, const DeviceInfo& device, Math math) {
    return !uses_matrices(math) || profile.has_only_wide_sums ||
           !profile_of_vendor(device.vendor_id).has_only_wide_sums;
}

std::vector<Math> modes_of(const DeviceInfo& device) {
    std::vector modes(all_math.begin(), all_math.end());
    std::erase_if(modes, [&](Math math) { return !can_run(device, math); });
    return modes;
}

void fit_to_device(CompileOptions& options, const DeviceInfo& device) {
    if (!can_run(device, options.math))
        fail_missing("{} cannot run --math {}: it has no {}", device.name, to_string(options.math),
                     lack(device, options.math));
    if (options.shared_kib > device.shared_kib)
        fail_missing("{} has {} KiB of shared memory, less than the {} KiB asked for", device.name,
                     device.shared_kib, *options.shared_kib);
    options.cores = device.cores;
    if (!options.gpu)
        options.gpu = &profile_of_vendor(device.vendor_id);
    if (!options.shared_kib)
        options.shared_kib = std::min(default_shared_kib(options.math), device.shared_kib);
    if (!suits(*options.gpu, device, options.math))
        fail_missing("{} runs --math {} only with --gpu {}", device.name, to_string(options.math),
                     profile_of_vendor(device.vendor_id).name);
    if (uses_matrices(options.math)) {
        if (!options.shape) {
            options.other_shapes = usable_shapes(device, options.math);
            options.other_shapes.erase(options.other_shapes.begin());
        }
        options.shape = choose_shape(options, device);
        options.subgroup = device.subgroup;
    }
}

} // namespace upshade
