#include "system/files.h"

#include "core/error.h"
#include "system/open_file.h"

#include <algorithm>
#include <atomic>
#include <csignal>
#include <list>
#include <new>
#include <optional>
#include <random>

namespace upshade {
namespace {

namespace fs = std::filesystem;
using Mode = OpenFile::Mode;

/// While one exists, a request to stop is only noted. It takes effect when this is destroyed.
class DeferredSignals {
public:
    DeferredSignals() {
        previous_ = {{SIGINT, nullptr}, {SIGTERM, nullptr}};
#ifdef SIGHUP
        previous_[SIGHUP] = nullptr;
#endif
        for (auto& [number, handler] : previous_) {
            handler = std::signal(number, [](int caught) { pending = caught; });
            if (handler == SIG_IGN)
                std::signal(number, SIG_IGN);
        }
    }
    ~DeferredSignals() {
        for (const auto& [number, handler] : previous_)
            std::signal(number, handler);
        if (const int number = pending.exchange(0))
            std::raise(number);
    }
    DeferredSignals(const DeferredSignals&) = delete;
    DeferredSignals& operator=(const DeferredSignals&) = delete;

    static bool any() { return pending != 0; }

private:
    static inline std::atomic<int> pending = 0;
    std::map<int, void (*)(int)> previous_;
};

template <typename Work>
decltype(auto) attempt(std::string_view verb, const fs::path& path, const Work& work) {
    try {
        return work();
    } catch (const std::system_error& error) {
        fail("{}: cannot {} it: {}", path.string(), verb, describe(error.code()));
    }
}

/// For work on a name that is not the user's, where a refusal is the folder's.
template <typename Work>
void in_folder_of(const fs::path& path, const Work& work) {
    try {
        work();
    } catch (const std::system_error& error) {
        if (error.code() != std::errc::permission_denied)
            throw;
        fail("{}: cannot write in this folder: {}", fs::absolute(path).parent_path().string(),
             describe(error.code()));
    }
}

/// Where a chain of links ends, whether or not a file is there yet.
fs::path follow_links(fs::path path) {
    while (fs::is_symlink(path))
        path = path.parent_path() / fs::read_symlink(path);
    return path;
}

std::string random_name() {
    std::random_device random;
    return fmt::format("upshade-{:08x}{:08x}", random(), random());
}

bool is_scratch(const fs::path& path) {
    constexpr std::string_view start = ".upshade-";
    const std::string name = path.filename().string();
    return name.starts_with(start) && name.size() == 1 + random_name().size() &&
           name.find_first_not_of("0123456789abcdef", start.size()) == name.npos;
}

/// Prepares every change under temporary names, then makes them all. Until then, destroying it
/// undoes everything.
class Transaction {
public:
    ~Transaction() {
        std::error_code ignored;
        for (const fs::path& path : scratch_)
            fs::remove(path, ignored);
        for (const fs::path& folder : new_folders_)
            fs::remove(folder, ignored);
        std::set_new_handler(new_handler_);
    }

    void make_folder(const fs::path& folder) {
        if (!folder.has_relative_path() || fs::exists(folder))
            return;
        make_folder(folder.parent_path());
        in_folder_of(folder, [&] {
            if (fs::create_directory(folder)) {
                new_folders_.push_front(folder);
                give_to_owner_of_folder(folder);
            }
        });
    }

    void stage(const fs::path& path, std::string_view content, bool may_be_undone) {
        // This also throws on a loop of links.
        const fs::file_status status = fs::status(path);
        if (fs::is_directory(status))
            throw std::system_error(std::make_error_code(std::errc::is_a_directory));
        Step& step = steps_.emplace_back(path, follow_links(path), content);
        // Opening it finds a file that the user has protected, or that another program holds.
        if (fs::exists(status))
            step.in_place.emplace(step.target, Mode::write);
        const bool renames = write_scratch(step, step.fresh, content);
        if (step.in_place && (may_be_undone || !renames)) {
            const OpenFile old(step.target, Mode::read);
            step.old_content = old.read(old.size());
            write_scratch(step, step.backup, step.old_content);
        }
        if (renames)
            step.in_place.reset();
    }

    void stage_removal(const fs::path& path) {
        steps_.emplace_back(path, path, "").backup = scratch_beside(path);
    }

    /// The step that was staged last is taken only if its file still holds this.
    void expect(const FileText& text) { steps_.back().expected = &text; }

    void commit() {
        if (DeferredSignals::any())
            fail("interrupted; nothing was written");
        for (auto step = steps_.begin(); step != steps_.end(); ++step)
            attempt(step->fresh.empty() ? "remove" : "write", step->path, [&] {
                try {
                    if (step->expected != nullptr && text_of(step->path) != *step->expected)
                        fail("{}: another program has just changed it, so nothing was written; "
                             "try again",
                             step->path.string());
                    take(*step);
                } catch (const Error&) {
                    undo_before(step);
                    throw;
                } catch (const std::system_error&) {
                    // A rename that fails has changed nothing.
                    undo_before(step->in_place ? std::next(step) : step);
                    throw;
                }
            });
        new_folders_.clear();
    }

private:
    struct Step {
        Step(fs::path named, fs::path file, std::string_view text)
            : path(std::move(named)), target(std::move(file)), content(text) {}

        fs::path path, target;
        std::string_view content;
        /// Scratch files with the new and the old content. A removal has no new one.
        fs::path fresh, backup;
        /// The target, if it has to stay the same file. The scratch files then outlive a crash.
        std::optional<OpenFile> in_place;
        std::string old_content;
        const FileText* expected = nullptr;
    };

    fs::path scratch_beside(const fs::path& target) {
        return scratch_.emplace_back(target.parent_path() / ("." + random_name()));
    }

    /// Whether the file can take the target's place by a rename.
    bool write_scratch(const Step& step, fs::path& path, std::string_view content) {
        path = scratch_beside(step.target);
        std::optional<OpenFile> file;
        in_folder_of(path, [&] { file.emplace(path, Mode::create); });
        give_to_owner_of_folder(path);
        const bool alike = !step.in_place || file->stand_in_for(*step.in_place);
        file->fill(content);
        return alike;
    }

    void take(const Step& step) {
        // Windows removes no file that an earlier step holds open. That one's backup can undo it.
        for (Step& other : steps_)
            if (step.fresh.empty() && other.target == step.target)
                other.in_place.reset();
        if (step.in_place)
            step.in_place->fill(step.content);
        else if (step.fresh.empty())
            rename_file(step.target, step.backup);
        else
            rename_file(step.fresh, step.target);
    }

    static void undo(const Step& step) {
        if (step.in_place)
            step.in_place->fill(step.old_content);
        else if (step.backup.empty())
            fs::remove(step.target);
        else
            rename_file(step.backup, step.target);
    }

    void undo_before(std::list<Step>::iterator end) {
        std::string damage;
        for (auto step = std::reverse_iterator(end); step != steps_.rend(); ++step)
            try {
                undo(*step);
            } catch (const std::system_error& error) {
                scratch_.remove(step->backup);
                if (!step->backup.empty())
                    damage += fmt::format("{}{}: cannot restore it: {}; what it held is in {}",
                                          damage.empty() ? "" : "; ", step->path.string(),
                                          describe(error.code()), step->backup.string());
            }
        if (!damage.empty())
            fail("{}", damage);
    }

    // First, so that a signal takes effect after the clean-up.
    DeferredSignals signals_;
    /// The program's own would end it without the clean-up.
    std::new_handler new_handler_ = std::set_new_handler(nullptr);
    std::list<Step> steps_;
    std::list<fs::path> scratch_;
    /// Innermost first.
    std::list<fs::path> new_folders_;
};

/// A device or a pipe, such as /dev/null, has to be written in place.
bool write_if_stream(const fs::path& path, std::string_view content) {
    if (!fs::is_other(fs::status(path)))
        return false;
    OpenFile(path, Mode::write).write(content);
    return true;
}

} // namespace

std::string read_file(const fs::path& path, std::size_t most_bytes) {
    return attempt("read", path, [&] {
        const fs::file_status status = fs::status(path);
        if (fs::is_directory(status))
            throw std::system_error(std::make_error_code(std::errc::is_a_directory));
        // Opening a pipe would wait for its writer.
        if (fs::is_other(status))
            fail("{}: cannot read it: it is not a regular file", path.string());
        const OpenFile file(path, Mode::read);
        const std::size_t size = file.size();
        if (size > most_bytes)
            fail("{}: the file has {:.1f} MiB; the limit is {} MiB", path.string(),
                 static_cast<double>(size) / limits::mebibyte, most_bytes >> 20);
        return file.read(size);
    });
}

FileText text_of(const fs::path& path) {
    std::error_code unreadable;
    if (fs::status(path, unreadable).type() == fs::file_type::not_found)
        return std::nullopt;
    return read_file(path);
}

void write_file(const fs::path& path, std::string_view content) {
    attempt("write", path, [&] {
        if (write_if_stream(path, content))
            return;
        Transaction transaction;
        transaction.stage(path, content, false);
        transaction.commit();
    });
}

void write_files(const std::map<fs::path, std::string>& contents) {
    Transaction transaction;
    for (const auto& file : contents)
        attempt("write", file.first, [&] {
            transaction.make_folder(file.first.parent_path());
            if (!write_if_stream(file.first, file.second))
                transaction.stage(file.first, file.second, true);
        });
    transaction.commit();
}

void change_files(const std::vector<FileChange>& changes) {
    Transaction transaction;
    for (const FileChange& change : changes) {
        if (change.after)
            attempt("write", change.path, [&] {
                transaction.make_folder(change.path.parent_path());
                transaction.stage(change.path, *change.after, true);
            });
        else
            transaction.stage_removal(change.path);
        transaction.expect(change.before);
    }
    transaction.commit();
}

void make_folder(const fs::path& folder) {
    Transaction transaction;
    attempt("make", folder, [&] { transaction.make_folder(folder); });
    transaction.commit();
}

void remove_scratch_beside(const fs::path& path) {
    std::error_code ignored;
    const fs::path target =
        fs::is_symlink(path, ignored) ? fs::weakly_canonical(path, ignored) : path;
    for (const fs::path& named : {path, target})
        for (const auto& entry : fs::directory_iterator(named.parent_path() / ".", ignored))
            if (is_scratch(entry.path()))
                fs::remove(entry.path(), ignored);
}

fs::path unused_temporary_path() {
    return fs::temp_directory_path() / random_name();
}

} // namespace upshade
