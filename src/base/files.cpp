#include "base/files.h"

#include "base/error.h"

#include <atomic>
#include <csignal>
#include <cstdio>
#include <fstream>
#include <random>
#include <vector>

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

namespace upshade {
namespace {

namespace fs = std::filesystem;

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

[[noreturn]] void throw_errno() {
    throw std::system_error(errno, std::generic_category());
}

template <typename Work>
void writing(const fs::path& path, const Work& work) {
    try {
        work();
    } catch (const std::system_error& error) {
        fail("{}: cannot write it: {}", path.string(), error.code().message());
    }
}

class OutputFile {
public:
    OutputFile(const fs::path& path, const char* mode)
        : file_(std::fopen(path.string().c_str(), mode)) {
        if (file_ == nullptr)
            throw_errno();
    }
    ~OutputFile() { std::fclose(file_); }
    OutputFile(const OutputFile&) = delete;
    OutputFile& operator=(const OutputFile&) = delete;

    void write(std::string_view content) {
        if (std::fwrite(content.data(), 1, content.size(), file_) != content.size() ||
            std::fflush(file_) != 0)
            throw_errno();
    }

    /// Some file systems admit that they are full only here. Others cannot sync at all.
    void sync() {
#ifdef _WIN32
        const int result = _commit(_fileno(file_));
#else
        const int result = fsync(fileno(file_));
#endif
        if (result != 0 && errno != EINVAL)
            throw_errno();
    }

private:
    std::FILE* file_;
};

/// Where a chain of links ends, whether or not a file is there yet.
fs::path follow_links(fs::path path) {
    while (fs::is_symlink(path))
        path = path.parent_path() / fs::read_symlink(path);
    return path;
}

/// Writes files under temporary names, then renames them. Until then, destroying it undoes all.
class Transaction {
public:
    ~Transaction() {
        std::error_code ignored;
        for (const fs::path& path : scratch_)
            fs::remove(path, ignored);
        for (const fs::path& folder : new_folders_)
            fs::remove(folder, ignored);
    }

    void make_folder(const fs::path& folder) {
        if (!folder.has_relative_path() || fs::exists(folder))
            return;
        make_folder(folder.parent_path());
        if (fs::create_directory(folder))
            new_folders_.insert(new_folders_.begin(), folder);
    }

    void stage(const fs::path& path, std::string_view content) {
        // This also throws on a loop of links.
        const fs::file_status old = fs::status(path);
        const fs::path target = follow_links(path);
        // A rename would replace a file that the user has protected.
        if (fs::exists(old))
            const OutputFile writable(target, "r+b");

        const fs::path temporary = scratch_beside(target);
        OutputFile file(temporary, "wbx");
        if (fs::exists(old))
            fs::permissions(temporary, old.permissions());
        file.write(content);
        file.sync();
        staged_.push_back({path, target, temporary});
    }

    void commit() {
        // Nothing can fail after the last rename, so the last file needs no way back.
        for (Staged& file : staged_)
            if (&file != &staged_.back() && fs::exists(file.target))
                writing(file.path, [&] {
                    file.backup = scratch_beside(file.target);
                    fs::copy_file(file.target, file.backup);
                });
        if (DeferredSignals::any())
            fail("interrupted; nothing was written");
        for (std::size_t i = 0; i < staged_.size(); ++i) {
            std::error_code error;
            fs::rename(staged_[i].temporary, staged_[i].target, error);
            if (error) {
                restore_first(i);
                writing(staged_[i].path, [&] { throw std::system_error(error); });
            }
        }
        new_folders_.clear();
    }

private:
    struct Staged {
        fs::path path, target, temporary, backup;
    };

    fs::path scratch_beside(const fs::path& target) {
        std::random_device random;
        return scratch_.emplace_back(target.parent_path() /
                                     fmt::format(".upshade-{:08x}{:08x}", random(), random()));
    }

    void restore_first(std::size_t count) const {
        std::error_code ignored;
        for (std::size_t i = 0; i < count; ++i)
            if (staged_[i].backup.empty())
                fs::remove(staged_[i].target, ignored);
            else
                fs::rename(staged_[i].backup, staged_[i].target, ignored);
    }

    // First, so that a signal takes effect after the clean-up.
    DeferredSignals signals_;
    std::vector<Staged> staged_;
    std::vector<fs::path> scratch_;
    /// Innermost first.
    std::vector<fs::path> new_folders_;
};

/// A device or a pipe, such as /dev/null, has to be written in place.
bool write_if_stream(const fs::path& path, std::string_view content) {
    if (!fs::is_other(fs::status(path)))
        return false;
    OutputFile(path, "wb").write(content);
    return true;
}

} // namespace

std::string read_file(const fs::path& path, std::size_t most_bytes) {
    std::error_code error;
    const auto size = fs::file_size(path, error);
    if (error)
        fail("{}: cannot read it: {}", path.string(),
             error == std::errc::not_supported ? "it is not a regular file" : error.message());
    if (size > most_bytes)
        fail("{}: the file has {:.1f} MiB; the limit is {} MiB", path.string(),
             static_cast<double>(size) / limits::mebibyte, most_bytes >> 20);
    std::string content(size, '\0');
    if (!std::ifstream(path, std::ios::binary).read(content.data(), size))
        fail("{}: cannot read it: {}", path.string(), std::generic_category().message(errno));
    return content;
}

void write_file(const fs::path& path, std::string_view content) {
    writing(path, [&] {
        if (write_if_stream(path, content))
            return;
        Transaction transaction;
        transaction.stage(path, content);
        transaction.commit();
    });
}

void write_files(const std::map<fs::path, std::string>& contents) {
    Transaction transaction;
    for (const auto& file : contents)
        writing(file.first, [&] {
            transaction.make_folder(file.first.parent_path());
            if (!write_if_stream(file.first, file.second))
                transaction.stage(file.first, file.second);
        });
    transaction.commit();
}

} // namespace upshade
