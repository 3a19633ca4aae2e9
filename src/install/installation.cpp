#include "install/installation.h"

#include "core/error.h"
#include "install/earlier_records.h"
#include "install/lines.h"

#include <nlohmann/json.hpp>

namespace upshade {
namespace hook {
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Size, width, height)
} // namespace hook

namespace tune {
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(PlanOptions, profile, tuning)

void to_json(nlohmann::json& fields, const Benchmark& benchmark) {
    fields = {{"median_ms", benchmark.median_ms},
              {"typical_ms", benchmark.typical_ms},
              {"psnr_db", benchmark.psnr_db.value_or(0)},
              {"intermediate_bytes", benchmark.intermediate_bytes}};
}

void from_json(const nlohmann::json& fields, Benchmark& benchmark) {
    benchmark = {fields.at("median_ms"), fields.at("psnr_db").get<double>(), "",
                 fields.at("intermediate_bytes"), fields.at("typical_ms")};
}
} // namespace tune

void to_json(nlohmann::json& name, Math math) {
    name = to_string(math);
}

void from_json(const nlohmann::json& name, Math& math) {
    math = parse_math(name.get<std::string>()).value_or(Math::fp16);
}

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Timings, checksum, shader, original, ms_by_height)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(TuningResult, macs_per_pixel, modes_compared, plan,
                                   gain_on_vulkan, timings)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(InstalledShader, file, model, math, tuned)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Choice, label, files, most_pixels)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(StandIn, entry, file, checksum)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Equipment, gpu, driver, mpv, api)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(ModelsForSize, height, models)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(SizeTable, fps, screen, rows)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(PlayerKeys, status, split, weaker, stronger)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Installation, shaders, choices, stand_ins, key, made_for, sizes,
                                   passed_over, vulkan_lines, player_keys)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Record, installation, format, checksums, bindings_file, lines)

namespace {

namespace fs = std::filesystem;
using nlohmann::json;

FoundBlock block_in(const fs::path& path) {
    const FileText text = text_of(path);
    return in_context(path.string(), [&] { return find_block(text); });
}

/// Format 3 has gained these, and an upshade that does not know them passes over them.
void add_missing_fields(json& installation) {
    for (const char* list : {"passed_over", "vulkan_lines"})
        installation.emplace(list, json::array());
    installation.emplace("player_keys", PlayerKeys{.split = "", .weaker = "", .stronger = ""});
    for (json& shader : installation.at("shaders")) {
        shader.at("tuned").emplace("gain_on_vulkan", 1);
        shader.at("tuned").emplace("timings", Timings{});
    }
}

} // namespace

std::string to_text(const Record& record) {
    return json(record).dump(2, ' ', false, json::error_handler_t::replace) + '\n';
}

Record read_record(const fs::path& folder) {
    const FoundBlock options = block_in(folder / "mpv.conf");
    if (options.format == 1)
        return record_of_format_1(options, block_in(folder / "input.conf"));
    const fs::path path = folder / shader_folder / record_file;
    const std::string text = text_of(path).value_or("");
    try {
        json parsed = json::parse(text);
        const int format = parsed.at("format");
        if (format > newest_record_format)
            fail("{}: expected format {} or older, found {}; use a newer upshade", path.string(),
                 newest_record_format, format);
        if (format == 2)
            upgrade_format_2(parsed);
        add_missing_fields(parsed.at("installation"));
        auto record = parsed.get<Record>();
        // Whatever an edit has made of it, it names no file outside our folder.
        std::erase_if(record.checksums,
                      [](const auto& file) { return fs::path(file.first).has_parent_path(); });
        record.checksums[record_file] = checksum(text);
        return record;
    } catch (const json::exception&) {
        // Without it no file is known to be ours, and so all of them stay.
        return {.format = options.format};
    }
}

} // namespace upshade
