#include "install/changes.h"

#include "core/ascii.h"
#include "core/error.h"
#include "install/lines.h"
#include "install/loading.h"
#include "system/folder_lock.h"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace upshade {
namespace {

namespace fs = std::filesystem;
using nlohmann::json;
using What = finding::Kept::What;

constexpr const char* journal_file = "unfinished.json";

/// Names, each with the checksum of a text that install wrote under it.
using WrittenFiles = std::set<std::pair<std::string, std::string>>;

WrittenFiles files_in_journal(const FileText& journal) {
    try {
        return json::parse(journal.value_or("")).get<WrittenFiles>();
    } catch (const json::exception&) {
        return {};
    }
}

bool is_same_file(const fs::path& first, const fs::path& second) {
    std::error_code missing;
    return first == second || fs::equivalent(first, second, missing);
}

class ChangePlanner {
public:
    explicit ChangePlanner(const Configuration& configuration)
        : configuration_(configuration), folder_(configuration.folder().path),
          ours_(folder_ / shader_folder), earlier_(configuration.record()) {
        changes_.journal = {ours_ / journal_file, text_of(ours_ / journal_file)};
        written_ = files_in_journal(changes_.journal.before);
        written_.insert(earlier_.checksums.begin(), earlier_.checksums.end());
    }

    Changes towards(const Installation& installation) {
        const Loading loading = loading_for(configuration_, installation);
        Record record{installation,
                      newest_record_format,
                      {},
                      configuration_.bindings_file(),
                      loading.options};
        std::ranges::copy(loading.bindings, std::back_inserter(record.lines));
        for (const auto& [name, text] : loading.files)
            if (put(name, text))
                record.checksums[name] = checksum(text);
        if (!loading.files.empty())
            put(record_file, to_text(record));

        edit(configuration_.resolve(configuration_.bindings_file()), ConfigKind::bindings,
             loading.bindings);
        // input-conf may have changed since.
        edit(folder_ / "input.conf", ConfigKind::bindings, {});
        if (!earlier_.bindings_file.empty())
            edit(configuration_.resolve(earlier_.bindings_file), ConfigKind::bindings, {});
        edit(folder_ / "mpv.conf", ConfigKind::options, loading.options);

        clear_the_rest(loading.files.empty());
        std::erase_if(changes_.files,
                      [](const Change& change) { return change.before == change.after; });
        write_journal(record);
        return std::move(changes_);
    }

private:
    void keep(What what, const fs::path& path, const std::string& text = "") {
        changes_.kept.emplace_back(finding::Kept{what, path, text});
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
            const FoundBlock block = find_block(text, earlier_.lines);
            for (const std::string& line : block.theirs)
                keep(What::line, path, line);
            their_lines_ += block.rest.value_or("") + '\n';
            const FileText after =
                lines.empty() ? block.rest
                              : with_block(block.rest, kind, lines, configuration_.lines_read());
            changes_.files.push_back({{path, text, after}, true});
        });
    }

    /// None unless install wrote this file. Where case is ignored, it may have used another name.
    std::set<std::string> checksums_of(const fs::path& path) const {
        std::set<std::string> sums;
        for (const auto& [name, sum] : written_)
            if (lower_case(name) == lower_case(path.filename().string()) &&
                is_same_file(ours_ / name, path))
                sums.insert(sum);
        return sums;
    }

    /// Whether the file may go. Format 1 has no checksum, so only some edits show, and a copy is
    /// kept in case there was another.
    bool give_up(const fs::path& path, const std::string& text) {
        const std::set<std::string> sums = checksums_of(path);
        if (sums.contains(checksum(text)))
            return true;
        std::error_code missing;
        if (!sums.contains("") || !trimmed(text).ends_with('}') ||
            fs::last_write_time(path) >=
                fs::last_write_time(folder_ / "mpv.conf", missing) + std::chrono::seconds(2))
            return false;
        const fs::path copy = unused_temporary_path() / path.filename();
        changes_.files.push_back({{copy, std::nullopt, text}});
        keep(What::copy_of_file, copy, path.filename().string());
        return true;
    }

    /// False if the same file is there already and is not ours.
    bool put(const std::string& name, const std::string& text) {
        const fs::path path = ours_ / name;
        const FileText present = text_of(path);
        if (present && present != text && !give_up(path, *present)) {
            fs::path aside;
            for (int number = 1; number == 1 || fs::exists(aside); ++number)
                aside = ours_ / fmt::format("{}.edited{}{}", path.stem().string(),
                                            number == 1 ? "" : fmt::format("-{}", number),
                                            path.extension().string());
            changes_.files.push_back({{aside, std::nullopt, present}});
            keep(What::moved_file, aside, name);
        }
        changes_.files.push_back({{path, present, text}});
        return present != text || !checksums_of(path).empty();
    }

    bool is_still_named(const std::string& name) const {
        const auto names_it = [&](std::string_view line) {
            return !trimmed(line).starts_with('#') && line.find(shader_folder) != line.npos &&
                   line.find(name) != line.npos;
        };
        return std::ranges::any_of(lines_of(their_lines_), names_it) ||
               std::ranges::any_of(configuration_.all_entries(), names_it);
    }

    void clear_the_rest(bool uninstalling) {
        std::error_code missing;
        const std::set<fs::path> paths(fs::directory_iterator(ours_, missing), {});
        for (const fs::path& path : paths) {
            if (is_planned(path) || path == changes_.journal.path)
                continue;
            if (checksums_of(path).empty() || !fs::is_regular_file(path)) {
                if (uninstalling)
                    keep(What::unknown_file, path);
            } else if (is_still_named(path.filename().string())) {
                keep(What::named_file, path);
            } else if (const std::string text = read_file(path); give_up(path, text)) {
                changes_.files.push_back({{path, text, std::nullopt}});
            } else {
                keep(What::edited_file, path);
            }
        }
    }

    void write_journal(const Record& record) {
        changes_.journal.after = changes_.journal.before;
        if (std::ranges::all_of(changes_.files, &Change::is_configuration))
            return;
        written_.insert(record.checksums.begin(), record.checksums.end());
        changes_.journal.after =
            json(written_).dump(-1, ' ', false, json::error_handler_t::replace);
    }

    const Configuration& configuration_;
    fs::path folder_;
    fs::path ours_;
    const Record& earlier_;
    WrittenFiles written_;
    /// Of the files with a block, once that is gone.
    std::string their_lines_;
    Changes changes_;
};

} // namespace

Changes changes_towards(const Configuration& configuration, const Installation& installation) {
    return ChangePlanner(configuration).towards(installation);
}

std::vector<FileChange> steps_of(const Changes& changes) {
    std::vector<FileChange> steps;
    const FileChange& journal = changes.journal;
    if (journal.after != journal.before)
        steps.push_back(journal);
    for (const Change& change : changes.files) {
        steps.push_back(change);
        // If install made the file through the user's link, the link stays.
        if (change.is_configuration && !change.after)
            steps.back().path = fs::canonical(change.path);
    }
    if (journal.after)
        steps.push_back({journal.path, journal.after, std::nullopt});
    return steps;
}

void apply_changes(const Changes& changes) {
    change_files(steps_of(changes));
    std::error_code not_empty;
    if (const fs::path ours = changes.journal.path.parent_path();
        fs::symlink_status(ours, not_empty).type() == fs::file_type::directory)
        fs::remove(ours, not_empty);
}

Changes change_folder(const ConfigFolder& folder, const Surroundings& around,
                      const Installation& installation) {
    if (!installation.choices.empty())
        make_folder(folder.path);
    const FolderLock lock(folder.path);
    const Configuration configuration(folder, around);
    for (const fs::path& path :
         {folder.path / shader_folder / record_file, folder.path / "mpv.conf",
          folder.path / "input.conf", configuration.resolve(configuration.bindings_file())})
        remove_scratch_beside(path);
    Changes changes = changes_towards(configuration, installation);
    apply_changes(changes);
    return changes;
}

} // namespace upshade
