#include "tune/benchmark.h"

#include "core/ascii.h"
#include "core/error.h"
#include "core/text.h"
#include "gpu/accuracy.h"
#include "gpu/gpu.h"
#include "graph/evaluate.h"
#include "graph/resampler.h"
#include "graph/synthetic.h"
#include "hook/walk.h"
#include "picture/picture_file.h"
#include "picture/scores.h"
#include "system/files.h"
#include "tune/conditions.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <cstring>

namespace upshade::tune {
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

/// A shader in a temporary folder, where a child finds it.
class ShaderOnDisk {
public:
    explicit ShaderOnDisk(std::string_view shader) {
        // Children have a window of twice the video's size.
        const bool runs = !hook::walk(hook::parse(shader), {{100, 100}, {200, 200}}).runs.empty();
        write_files(
            {{path("shader.glsl"), runs ? std::string(shader) : without_conditions(shader)}});
        // `bench` would switch them off, and compile again what `upscale` has just checked.
        use_driver_caches(true);
    }
    ~ShaderOnDisk() {
        std::error_code ignored;
        std::filesystem::remove_all(folder_, ignored);
    }
    ShaderOnDisk(const ShaderOnDisk&) = delete;
    ShaderOnDisk& operator=(const ShaderOnDisk&) = delete;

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

hook::Size benchmark_size(const DeviceInfo& device) {
    return device.kind == DeviceKind::software ? hook::Size{192, 108} : hook::Size{1920, 1080};
}

Benchmark time_shader(const DeviceInfo& device, std::string_view shader, hook::Size video,
                      Deadline deadline) {
    const ShaderOnDisk file(shader);
    return read_benchmark(run_ourselves(
        {"bench", "--json", fmt::format("--device={}", device.index),
         fmt::format("--size={}x{}", video.width, video.height), file.path("shader.glsl")},
        deadline));
}

Benchmark compare_shader(const DeviceInfo& device, std::string_view shader, const Network& network,
                         double least_db, Deadline deadline) {
    const ShaderOnDisk file(shader);
    Benchmark compared{.failure =
                           file.enlarge(device, check_picture(network), "out.f32", deadline)};
    if (!compared.succeeded())
        return compared;
    const Image expected = evaluate(network, read_picture(file.path("in.png")));
    const std::string bytes = read_file(file.path("out.f32"));
    Image result = expected;
    if (bytes.size() != result.values.size() * sizeof(float))
        return {.failure = "its result has another size than the CPU's"};
    std::memcpy(result.values.data(), bytes.data(), bytes.size());
    compared.psnr_db = finite_psnr(result, expected);
    if (compared.psnr_db < least_db)
        compared.failure = fmt::format("only {:.1f} dB against the CPU", *compared.psnr_db);
    return compared;
}

Benchmark benchmark_original(const DeviceInfo& device, std::string_view original,
                             std::string_view compiled, const Network& network) {
    std::vector<Image> results;
    for (const std::string_view shader : {original, compiled}) {
        const ShaderOnDisk file(shader);
        if (auto failure =
                file.enlarge(device, check_picture(network), "out.png", patient_deadline());
            !failure.empty())
            return {.failure = failure};
        results.push_back(read_picture(file.path("out.png")));
    }
    Benchmark timed = time_shader(device, original, benchmark_size(device));
    if (results[0].values.size() == results[1].values.size())
        timed.psnr_db = finite_psnr(results[0], results[1]);
    return timed;
}

Benchmark benchmark_alone(const DeviceInfo& device, std::string_view shader) {
    Benchmark timed = time_shader(device, shader, benchmark_size(device));
    const ShaderOnDisk file(shader);
    const Image picture = synthetic_picture(3, 96, 64, 1);
    if (timed.succeeded())
        timed.failure = file.enlarge(device, picture, "out.png", patient_deadline());
    if (!timed.succeeded())
        return timed;
    const Image result = read_picture(file.path("out.png"));
    // Even a network that sharpens on purpose stays far closer to a plain enlargement.
    constexpr double least_db = 18;
    if (psnr(result, enlarge(picture, bilinear(scale_between(picture, result)))) < least_db)
        return {.failure = "its result does not look like the picture"};
    return timed;
}

Benchmark read_benchmark(const ProcessResult& child) {
    const json result = result_of(child);
    if (child.end != ProcessResult::End::exited || !result.contains("results"))
        return {.failure = failure_of(child)};
    const json& row = result["results"].front();
    if (!row.at("error").is_null())
        return {.failure = single_line(row["error"].get<std::string>())};
    return {.median_ms = row.at("median_ms"),
            .intermediate_bytes = row.value("intermediate_bytes", std::int64_t{0})};
}

} // namespace upshade::tune
