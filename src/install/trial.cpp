#include "install/trial.h"

#include "core/ascii.h"
#include "core/error.h"
#include "core/text.h"
#include "gpu/accuracy.h"
#include "graph/evaluate.h"
#include "graph/resampler.h"
#include "graph/synthetic.h"
#include "install/conditions.h"
#include "picture/picture_file.h"
#include "picture/scores.h"
#include "system/files.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <cstring>

namespace upshade {
namespace {

using nlohmann::json;

ProcessResult run_ourselves(const std::vector<std::string>& arguments, Deadline deadline) {
    const auto left =
        std::chrono::ceil<std::chrono::milliseconds>(deadline - Deadline::clock::now());
    return run_process(own_executable(), arguments,
                       {.time_limit = std::max(left, std::chrono::milliseconds(1))});
}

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

TrialResult bench_in_child(const DeviceInfo& device, hook::Size video,
                           const std::vector<std::string>& subject, Deadline deadline) {
    std::vector<std::string> arguments{"bench", "--json", fmt::format("--device={}", device.index),
                                       fmt::format("--size={}x{}", video.width, video.height)};
    arguments.insert(arguments.end(), subject.begin(), subject.end());
    // A trial needs no cold start, and a second install is far quicker with the cache.
    set_default_variable("MESA_SHADER_CACHE_DISABLE", "false");
    return read_trial(run_ourselves(arguments, deadline));
}

/// A shader in a folder of its own, where a child finds it.
class Specimen {
public:
    explicit Specimen(std::string_view shader) {
        // Children have a window of twice the video's size.
        const bool would_wait = least_zoom(hook::parse(shader)) >= 2;
        write_files(
            {{path("shader.glsl"), would_wait ? without_conditions(shader) : std::string(shader)}});
    }
    ~Specimen() {
        std::error_code ignored;
        std::filesystem::remove_all(folder_, ignored);
    }
    Specimen(const Specimen&) = delete;
    Specimen& operator=(const Specimen&) = delete;

    std::string path(const char* name) const { return (folder_ / name).string(); }

    /// Gives the cause of a failure, or nothing.
    std::string enlarge(const DeviceInfo& device, const Image& picture, const char* output,
                        Deadline deadline) const {
        write_picture(path("in.png"), picture);
        const ProcessResult child =
            run_ourselves({"upscale", path("shader.glsl"), path("in.png"), path(output),
                           fmt::format("--device={}", device.index)},
                          deadline);
        return child.succeeded() ? "" : failure_of(child);
    }

private:
    std::filesystem::path folder_ = unused_temporary_path();
};

} // namespace

Deadline patient_deadline() {
    return Deadline::clock::now() + std::chrono::minutes(5);
}

std::vector<DeviceInfo> probe_devices() {
    return read_devices(run_ourselves({"devices", "--json"}, patient_deadline()));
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

const DeviceInfo* configured_device(const std::vector<DeviceInfo>& devices, std::string_view name) {
    auto found = std::ranges::find(devices, name, &DeviceInfo::name);
    if (found == devices.end() && !name.empty())
        found = std::ranges::find_if(devices, [&](const DeviceInfo& device) {
            return lower_case(device.name).starts_with(lower_case(name));
        });
    return found == devices.end() ? nullptr : &*found;
}

const DeviceInfo& device_of_mpv(const std::vector<DeviceInfo>& devices,
                                std::string_view configured) {
    const DeviceInfo* named = configured_device(devices, configured);
    return named ? *named : *std::ranges::min_element(devices, {}, &DeviceInfo::kind);
}

hook::Size trial_size(const DeviceInfo& device) {
    return device.kind == DeviceKind::software ? hook::Size{192, 108} : hook::Size{1920, 1080};
}

TrialResult run_trial(const DeviceInfo& device, Math math,
                      const std::vector<std::string>& model_arguments) {
    std::vector<std::string> subject{fmt::format("--math={}", to_string(math))};
    subject.insert(subject.end(), model_arguments.begin(), model_arguments.end());
    TrialResult trial = bench_in_child(device, trial_size(device), subject, patient_deadline());
    if (trial.failure.empty() && !trial.psnr_db)
        return {.failure = "could not be compared with the CPU"};
    return trial;
}

TrialResult time_shader(const DeviceInfo& device, std::string_view shader, hook::Size video,
                        Deadline deadline) {
    return bench_in_child(device, video, {Specimen(shader).path("shader.glsl")}, deadline);
}

TrialResult compare_shader(const DeviceInfo& device, std::string_view shader,
                           const Network& network, double least_db, Deadline deadline) {
    const Specimen specimen(shader);
    TrialResult trial{.failure =
                          specimen.enlarge(device, check_picture(network), "out.f32", deadline)};
    if (!trial.failure.empty())
        return trial;
    const Image expected = evaluate(network, read_picture(specimen.path("in.png")));
    const std::string bytes = read_file(specimen.path("out.f32"));
    Image result = expected;
    if (bytes.size() != result.values.size() * sizeof(float))
        return {.failure = "its result has another size than the CPU's"};
    std::memcpy(result.values.data(), bytes.data(), bytes.size());
    trial.psnr_db = finite_psnr(result, expected);
    if (trial.psnr_db < least_db)
        trial.failure = fmt::format("only {:.1f} dB against the CPU", *trial.psnr_db);
    return trial;
}

TrialResult try_shader(const DeviceInfo& device, std::string_view shader) {
    TrialResult trial = time_shader(device, shader, trial_size(device));
    const Specimen specimen(shader);
    const Image picture = synthetic_picture(3, 96, 64, 1);
    if (trial.failure.empty())
        trial.failure = specimen.enlarge(device, picture, "out.png", patient_deadline());
    if (!trial.failure.empty())
        return trial;
    const Image result = read_picture(specimen.path("out.png"));
    // Even a network that sharpens on purpose stays far closer to a plain enlargement.
    constexpr double least_db = 18;
    if (psnr(result, enlarge(picture, bilinear(scale_between(picture, result)))) < least_db)
        return {.failure = "its result does not look like the picture"};
    return trial;
}

TrialResult read_trial(const ProcessResult& bench) {
    const json result = result_of(bench);
    if (bench.end != ProcessResult::End::exited || !result.contains("results"))
        return {.failure = failure_of(bench)};
    // A model that is itself a shader is also timed as it is, first.
    const json& row = result["results"].back();
    if (!row.at("error").is_null())
        return {.failure = single_line(row["error"].get<std::string>())};
    TrialResult trial{.median_ms = row.at("median_ms"),
                      .intermediate_bytes = row.value("intermediate_bytes", std::int64_t{0})};
    if (row.at("psnr_db").is_number())
        trial.psnr_db = row["psnr_db"].get<double>();
    if (const json& first = result["results"].front();
        &first != &row && first.at("error").is_null())
        trial.original_ms = first.at("median_ms").get<double>();
    return trial;
}

} // namespace upshade
