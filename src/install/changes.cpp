#include "install/changes.h"

#include "core/ascii.h"
#include "core/error.h"
#include "core/text.h"
#include "install/lines.h"
#include "install/loading.h"
#include "system/files.h"

#include <algorithm>

namespace upshade {
namespace {

namespace fs = std::filesystem;

bool is_same_file(const fs::path& first, const fs::path& second) {
    std::error_code missing;
    return first == second || fs::equivalent(first, second, missing);
}

class Planner {
public:
    explicit Planner(const Configuration& configuration)
        : configuration_(configuration), folder_(configuration.folder().path),
          ours_(folder_ / shader_folder), earlier_(read_record(folder_)) {}

    Changes towards(const Installation& installation, const Loading& loading) {
        edit(folder_ / "mpv.conf", ConfigKind::options, loading.options);
        edit(configuration_.resolve(configuration_.bindings_file()), ConfigKind::bindings,
             loading.bindings);
        // input-conf may have changed since.
        edit(folder_ / "input.conf", ConfigKind::bindings, {});
        if (!earlier_.bindings_file.empty())
            edit(configuration_.resolve(earlier_.bindings_file), ConfigKind::bindings, {});

        Record record{installation, 2, {}, configuration_.bindings_file()};
        for (const auto& [name, text] : loading.files)
            if (put(name, text))
                record.checksums[name] = checksum(text);
        if (!loading.files.empty())
            put(record_file, to_text(record));
        clear_the_rest(loading.files.empty());
        std::erase_if(changes_.files,
                      [](const Change& change) { return change.before == change.after; });
        return std::move(changes_);
    }

private:
    template <typename... Args>
    void note(fmt::format_string<Args...> format, Args&&... args) {
        changes_.kept.push_back(single_line(fmt::format(format, std::forward<Args>(args)...)));
    }

    bool is_planned(const fs::path& path) const {
        return std::ranges::any_of(
            changes_.files, [&](const Change& change) { return is_same_file(change.path, path); });
    }

    void edit(const fs::path& path, ConfigKind kind, const std::vector<std::string>& lines) {
        if (is_planned(path))
            return;
        const FileText text = text_of(path);
        in_context(path.string(), [&] {
            const Unpicked block = unpick(text);
            for (const std::string& line : block.theirs)
                note("Kept your line {} in {}", quote(line), path.string());
            their_lines_ += block.rest.value_or("") + '\n';
            changes_.files.push_back(
                {path, text, lines.empty() ? block.rest : with_block(text, kind, lines), true});
        });
    }

    /// Null unless install wrote this file. Where case is ignored, it may have used another name.
    const std::string* recorded_checksum(const fs::path& path) const {
        for (const auto& [name, sum] : earlier_.checksums)
            if (lower_case(name) == lower_case(path.filename().string()) &&
                is_same_file(ours_ / name, path))
                return &sum;
        return nullptr;
    }

    /// Format 1 has no checksum, so only some edits show.
    bool is_as_written(const fs::path& path, const std::string& text) const {
        const std::string* sum = recorded_checksum(path);
        if (sum == nullptr || !sum->empty())
            return sum != nullptr && *sum == checksum(text);
        return trimmed(text).ends_with('}') &&
               fs::last_write_time(path) <
                   fs::last_write_time(folder_ / "mpv.conf") + std::chrono::seconds(2);
    }

    /// In case a file of format 1 had an edit that did not show.
    void copy_if_unsure(const fs::path& path, const std::string& text) {
        if (!recorded_checksum(path)->empty())
            return;
        const fs::path copy = unused_temporary_path() / path.filename();
        changes_.files.push_back({copy, std::nullopt, text});
        note("The upshade that installed {} noted no checksum; if you had edited it, take the copy "
             "in {}",
             path.filename().string(), copy.string());
    }

    /// False if the same file is there already and is not ours.
    bool put(const std::string& name, const std::string& text) {
        const fs::path path = ours_ / name;
        const FileText present = text_of(path);
        changes_.files.push_back({path, present, text});
        if (!present || present == text)
            return !present || recorded_checksum(path) != nullptr;
        if (is_as_written(path, *present)) {
            copy_if_unsure(path, *present);
            return true;
        }
        fs::path aside;
        for (int number = 1; number == 1 || fs::exists(aside); ++number)
            aside = ours_ / fmt::format("{}.edited{}{}", path.stem().string(),
                                        number == 1 ? "" : fmt::format("-{}", number),
                                        path.extension().string());
        changes_.files.push_back({aside, std::nullopt, present});
        note("Kept your version of {} as {}", name, aside.string());
        return true;
    }

    bool is_still_named(const std::string& name) const {
        const auto names_it = [&](std::string_view line) {
            return !trimmed(line).starts_with('#') && line.find(shader_folder) != line.npos &&
                   line.find(name) != line.npos;
        };
        return std::ranges::any_of(lines_of(their_lines_), names_it) ||
               std::ranges::any_of(configuration_.shaders(), names_it);
    }

    void clear_the_rest(bool uninstalling) {
        std::error_code missing;
        const std::set<fs::path> paths(fs::directory_iterator(ours_, missing), {});
        for (const fs::path& path : paths) {
            if (is_planned(path))
                continue;
            if (recorded_checksum(path) == nullptr || !fs::is_regular_file(path)) {
                if (uninstalling)
                    note("Kept {}, which install is not known to have written", path.string());
            } else if (const std::string text = read_file(path); !is_as_written(path, text)) {
                note("Kept {}, which you have edited", path.string());
            } else if (is_still_named(path.filename().string())) {
                note("Kept {}, which a line of yours names", path.string());
            } else {
                copy_if_unsure(path, text);
                changes_.files.push_back({path, text, std::nullopt});
            }
        }
    }

    const Configuration& configuration_;
    fs::path folder_;
    fs::path ours_;
    Record earlier_;
    /// Of the files with a block, once that is gone.
    std::string their_lines_;
    Changes changes_;
};

} // namespace

Changes changes_to_install(const Configuration& configuration, const Installation& installation) {
    return Planner(configuration).towards(installation, loading_for(configuration, installation));
}

Changes changes_to_uninstall(const Configuration& configuration) {
    return Planner(configuration).towards({}, {});
}

void apply_changes(const Changes& changes) {
    std::map<fs::path, std::string> contents;
    std::vector<fs::path> removals;
    for (const Change& change : changes.files)
        if (change.after)
            contents[change.path] = *change.after;
        else // If install made the file through the user's link, the link stays.
            removals.push_back(change.configuration ? fs::canonical(change.path) : change.path);
    write_files(contents, removals);

    for (const fs::path& path : removals)
        if (const fs::path folder = path.parent_path();
            folder.filename() == shader_folder && !fs::is_symlink(folder)) {
            std::error_code not_empty;
            fs::remove(folder, not_empty);
        }
}

std::string describe_changes(const Changes& changes) {
    std::string text;
    for (const Change& change : changes.files) {
        const std::string name = single_line(change.path.string());
        if (change.configuration)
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
