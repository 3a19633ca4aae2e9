#include "install/installation.h"

#include "core/error.h"
#include "core/text.h"
#include "install/configuration.h"
#include "install/lines.h"

#include <nlohmann/json.hpp>

namespace upshade {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(InstalledShader, file, model, math, basis, plan)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Choice, label, files, most_pixels)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Equipment, gpu, driver, mpv, api)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Installation, shaders, choices, stand_ins, originals, key,
                                   made_for, budget, sizes)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Record, installation, format, checksums, bindings_file)

namespace {

namespace fs = std::filesystem;
using nlohmann::json;

Unpicked block_in(const fs::path& path) {
    const FileText text = text_of(path);
    return in_context(path.string(), [&] { return unpick(text); });
}

/// Format 1 has no record, but its lines say most of it.
Record record_of_format_1(const Unpicked& options, const Unpicked& bindings) {
    Record record{.format = 1};
    const std::string& file = options.format_1_shader;
    if (file.empty())
        return record;
    record.checksums[file] = "";
    const auto dash = file.rfind(file.ends_with("-int8.glsl") ? "-matrix" : "-");
    InstalledShader shader{file, file.substr(0, dash),
                           file.substr(dash + 1, file.rfind('.') - dash - 1)};
    if (options.ours.front().starts_with(block_comment))
        shader.basis = options.ours.front().substr(block_comment.size());
    Installation& found = record.installation;
    found = {.shaders = {shader}, .choices = {{shader.model, {file}}}};
    if (const auto on = shader.basis.find(" on "); on != std::string::npos)
        found.made_for.gpu = shader.basis.substr(on + 4);
    if (!bindings.format_1_shader.empty())
        found.key = split(bindings.ours.back(), ' ').front();
    return record;
}

} // namespace

std::string to_text(const Record& record) {
    return json(record).dump(2, ' ', false, json::error_handler_t::replace) + '\n';
}

Record read_record(const fs::path& folder) {
    const Unpicked options = block_in(folder / "mpv.conf");
    if (options.format == 1)
        return record_of_format_1(options, block_in(folder / "input.conf"));
    const fs::path path = folder / shader_folder / record_file;
    const std::string text = text_of(path).value_or("");
    try {
        const json parsed = json::parse(text);
        if (const int format = parsed.at("format"); format > 2)
            fail("{}: expected format 2, found {}; use a newer upshade", path.string(), format);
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
