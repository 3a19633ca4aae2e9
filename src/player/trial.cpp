#include "player/trial.h"

#include "base/ascii.h"
#include "base/error.h"
#include "base/text.h"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace upshade {
namespace {

using nlohmann::json;

/// Some drivers take minutes to compile a large model.
constexpr std::chrono::seconds time_limit{300};

ProcessResult run_ourselves(const std::vector<std::string>& arguments) {
    return run_process(own_executable(), arguments, {.time_limit = time_limit});
}

std::string failure_of(const ProcessResult& child) {
    if (child.end == ProcessResult::End::crashed)
        return fmt::format("crashed with code {}", child.status);
    if (child.end == ProcessResult::End::timed_out)
        return fmt::format("did not finish in {} s", time_limit.count());
    constexpr std::string_view prefix = "upshade: ";
    const std::string_view said = trimmed(child.err);
    const auto at = said.rfind(prefix);
    if (at == said.npos)
        return fmt::format("exited with status {} and no result", child.status);
    return single_line(said.substr(at + prefix.size()));
}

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
                      .dot_product = listed.at("dot_product")};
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

DeviceInfo probe_device(const std::string& wanted) {
    const ProcessResult child = run_ourselves({"devices", "--json"});
    const json result = result_of(child);
    if (!child.succeeded() || !result.contains("devices"))
        fail_missing("{}", failure_of(child));
    std::vector<DeviceInfo> devices;
    for (const json& listed : result["devices"])
        devices.push_back(device_from(listed));
    if (!wanted.empty() || devices.empty())
        return choose_device(devices, wanted);
    return *std::ranges::min_element(devices, {}, &DeviceInfo::kind);
}

std::string_view trial_size(const DeviceInfo& device) {
    return device.kind == DeviceKind::software ? "192x108" : "1920x1080";
}

Trial run_trial(const DeviceInfo& device, Math math,
                const std::vector<std::string>& model_arguments) {
    std::vector<std::string> arguments{"bench", "--json", fmt::format("--device={}", device.index),
                                       fmt::format("--size={}", trial_size(device)),
                                       fmt::format("--math={}", to_string(math))};
    arguments.insert(arguments.end(), model_arguments.begin(), model_arguments.end());
    // A trial needs no cold start, and a second install is far quicker with the cache.
    set_default_variable("MESA_SHADER_CACHE_DISABLE", "false");
    return read_trial(run_ourselves(arguments));
}

Trial read_trial(const ProcessResult& bench) {
    const json result = result_of(bench);
    if (bench.end != ProcessResult::End::exited || !result.contains("results"))
        return {.failure = failure_of(bench)};
    // A model that is itself a shader is also timed as it is, first.
    const json& row = result["results"].back();
    if (!row.at("error").is_null())
        return {.failure = single_line(row["error"].get<std::string>())};
    if (!row.at("psnr_db").is_number())
        return {.failure = "could not be compared with the CPU"};
    return {row.at("median_ms"), row["psnr_db"]};
}

} // namespace upshade
