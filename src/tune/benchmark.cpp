#include "tune/benchmark.h"

#include "core/ascii.h"
#include "core/error.h"
#include "core/text.h"
#include "graph/resampler.h"
#include "picture/chroma.h"
#include "picture/scores.h"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace upshade::tune {
namespace {

using nlohmann::json;

/// Drivers and their layers may print around the result.
json result_of(const ProcessResult& child) {
    const std::string_view out = child.out;
    const std::string_view through_end = out.substr(0, out.rfind('}') + 1);
    return json::parse(through_end.substr(std::min(out.find('{'), through_end.size())), nullptr,
                       false);
}

DeviceInfo device_from(const json& listed) {
    DeviceInfo device{.index = listed.at("index"),
                      .name = listed.at("name"),
                      .driver = listed.at("driver"),
                      .shared_kib = listed.at("shared_memory_kib"),
                      .subgroup = listed.at("subgroup_size"),
                      .fp16 = listed.at("fp16"),
                      .dot_product = listed.at("dot_product"),
                      .memory_mib = listed.at("video_memory_mib"),
                      .vendor_id = listed.at("vendor_id"),
                      .cores = listed.at("cores")};
    for (int kind = 0; kind < static_cast<int>(DeviceKind::other); ++kind)
        if (to_string(static_cast<DeviceKind>(kind)) == listed.at("kind").get<std::string>())
            device.kind = static_cast<DeviceKind>(kind);
    for (const json& product : listed.at("matrix_shapes")) {
        const auto sides = split(product.at("shape").get_ref<const std::string&>(), 'x');
        const auto side = [&](int index) { return parse_number<int>(sides.at(index)).value(); };
        device.matrices.push_back(
            {{side(0), side(1), side(2)}, product.at("input"), product.at("accumulator")});
    }
    return device;
}

} // namespace

std::string failure_of(const ProcessResult& child) {
    if (child.end == ProcessResult::End::crashed)
        return fmt::format("crashed with code {}", child.status);
    if (child.end == ProcessResult::End::timed_out)
        return "did not finish in time";
    constexpr std::string_view prefix = "upshade: ";
    const std::string_view said = trimmed(child.err);
    const auto at = said.rfind(prefix);
    if (at == said.npos)
        return fmt::format("exited with status {} and no result", child.status);
    return single_line(said.substr(at + prefix.size()));
}

std::vector<DeviceInfo> probe_devices() {
    return read_devices(
        run_process(own_executable(), {"devices", "--json"}, {.time_limit = patience}));
}

std::vector<DeviceInfo> read_devices(const ProcessResult& child) {
    const json result = result_of(child);
    if (!child.succeeded() || !result.contains("devices"))
        fail_missing("{}", failure_of(child));
    std::vector<DeviceInfo> devices;
    for (const json& listed : result["devices"])
        devices.push_back(device_from(listed));
    return devices;
}

hook::Size benchmark_size(const DeviceInfo& device) {
    return device.kind == DeviceKind::software ? hook::Size{192, 108} : hook::Size{1920, 1080};
}

std::optional<double> psnr_between(const Image& first, const Image& second) {
    if (first.channels != second.channels || first.width != second.width ||
        first.height != second.height)
        return std::nullopt;
    return finite_psnr(first, second);
}

bool resembles(const Image& result, const Image& picture) {
    // Even a network that sharpens on purpose stays far closer to a plain enlargement.
    constexpr double least_db = 18;
    if (result.channels == 2)
        return psnr_between(result, chroma_of(picture)) >= least_db;
    const int scale = std::max(1, result.width / picture.width);
    return psnr_between(result, enlarge(picture, bilinear(scale))) >= least_db;
}

} // namespace upshade::tune
