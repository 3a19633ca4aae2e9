#include "player/installation.h"

#include "base/error.h"
#include "base/files.h"
#include "base/text.h"
#include "player/keys.h"
#include "player/lines.h"

#include <algorithm>

namespace upshade {
namespace {

namespace fs = std::filesystem;

FileText text_of(const fs::path& path) {
    std::error_code unreadable;
    if (fs::status(path, unreadable).type() == fs::file_type::not_found)
        return std::nullopt;
    return read_file(path);
}

/// ~~/ is mpv's name for its folder, so the folder can move, and its path needs no quoting.
std::string folder_reference() {
    return fmt::format("\"~~/{}/", shader_folder);
}

std::vector<std::string> lines_in(const fs::path& path) {
    const FileText text = text_of(path);
    return in_context(path.string(), [&] { return block_lines(text.value_or("")); });
}

/// Empty unless the line names a file right inside our folder.
std::string shader_named_in(std::string_view line) {
    const auto at = line.find(folder_reference());
    if (at == line.npos)
        return "";
    const std::string name(split(line.substr(at + folder_reference().size()), '"').front());
    return name.ends_with(".glsl") && name.find_first_of("/\\:") == name.npos ? name : "";
}

Change edit(const fs::path& path, ConfigKind kind, const std::vector<std::string>& lines) {
    Change change{path, text_of(path)};
    change.after = in_context(path.string(), [&] {
        return lines.empty() ? without_block(change.before)
                             : with_block(change.before, kind, lines);
    });
    return change;
}

/// An installation without a name is none.
std::vector<Change> changes_towards(const fs::path& folder, const Installation& wanted) {
    const std::string reference = folder_reference() + wanted.name + '"';
    std::vector<std::string> options;
    std::vector<std::string> bindings;
    if (!wanted.name.empty())
        options = {fmt::format("{}{}", block_comment, single_line(wanted.basis)),
                   "glsl-shaders-append=" + reference};
    // Only a name with a $ needs `raw`, which keeps mpv from expanding properties.
    if (!wanted.key.empty())
        bindings = {fmt::format("{} {}change-list glsl-shaders toggle {}", wanted.key,
                                wanted.name.find('$') == wanted.name.npos ? "" : "raw ",
                                reference)};

    std::vector<Change> changes{edit(folder / "mpv.conf", ConfigKind::options, options),
                                edit(folder / "input.conf", ConfigKind::bindings, bindings)};
    const auto set_shader = [&](const std::string& name, const FileText& text) {
        const fs::path path = folder / shader_folder / name;
        changes.push_back({path, text_of(path), text});
    };
    if (!wanted.name.empty())
        set_shader(wanted.name, wanted.shader);
    if (const std::string old = read_installation(folder).name; !old.empty() && old != wanted.name)
        set_shader(old, std::nullopt);
    std::erase_if(changes, [](const Change& change) { return change.before == change.after; });
    return changes;
}

bool is_shader(const Change& change) {
    return change.path.extension() == ".glsl";
}

} // namespace

Installation read_installation(const fs::path& folder) {
    Installation found;
    for (const std::string& line : lines_in(folder / "mpv.conf")) {
        if (line.starts_with(block_comment))
            found.basis = line.substr(block_comment.size());
        else
            found.name = shader_named_in(line);
    }
    if (!found.name.empty())
        found.shader = text_of(folder / shader_folder / found.name).value_or("");
    for (const std::string& line : lines_in(folder / "input.conf"))
        found.key = split(line, ' ').front();
    return found;
}

bool user_binds_key(const fs::path& folder, const std::string& key) {
    return binds_key(without_block(text_of(folder / "input.conf")).value_or(""), key);
}

std::vector<Change> changes_to_install(const fs::path& folder, const Installation& installation) {
    return changes_towards(folder, installation);
}

std::vector<Change> changes_to_uninstall(const fs::path& folder) {
    return changes_towards(folder, {});
}

void apply_changes(const std::vector<Change>& changes) {
    std::map<fs::path, std::string> contents;
    for (const Change& change : changes)
        if (change.after)
            contents[change.path] = *change.after;
    write_files(contents);

    for (const Change& change : changes) {
        // Where case is ignored, a shader's old name can be its new file.
        const auto is_written = [&](const auto& file) {
            return fs::equivalent(file.first, change.path);
        };
        if (change.after || std::ranges::any_of(contents, is_written))
            continue;
        // If install made the file through the user's link, the link stays.
        std::error_code error;
        fs::remove(is_shader(change) ? change.path : fs::canonical(change.path), error);
        if (error)
            fail("{}: cannot remove it: {}", change.path.string(), error.message());
        if (is_shader(change) && !fs::is_symlink(change.path.parent_path()) &&
            fs::is_empty(change.path.parent_path()))
            fs::remove(change.path.parent_path(), error);
    }
}

std::string describe_changes(const std::vector<Change>& changes) {
    std::string text;
    for (const Change& change : changes) {
        const std::string name = single_line(change.path.string());
        if (!is_shader(change))
            text += fmt::format("--- {}\n+++ {}\n{}", change.before ? name : "/dev/null",
                                change.after ? name : "/dev/null",
                                diff_hunk(change.before.value_or(""), change.after.value_or("")));
        else if (change.after)
            text += fmt::format("Would write {} ({} bytes)\n", name, change.after->size());
        else
            text += fmt::format("Would remove {}\n", name);
    }
    return text;
}

} // namespace upshade
