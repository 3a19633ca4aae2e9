#include "picture/batch.h"

#include "picture/picture_file.h"
#include "picture/recombine.h"
#include "picture/transparency.h"
#include "system/files.h"

#include <algorithm>
#include <deque>
#include <future>
#include <mutex>
#include <thread>

namespace upshade {
namespace {

/// A thread that the system refuses is deferred.
constexpr std::launch in_background = std::launch::async | std::launch::deferred;

struct Decoded {
    Image image;
    PictureFormat format;
    /// For the result.
    Tags tags;
    std::vector<std::string> losses;
};

/// An enlarged picture, as the means to its file's bytes.
struct Enlarged {
    std::function<std::string()> encode;
    std::size_t bytes = 0;
};

bool has_transparency(const Image& picture) {
    return picture.channels % 2 == 0 && std::ranges::min(picture.plane(picture.channels - 1)) < 1;
}

/// The input comes first, so that someone with a video hears about that and not about OUT's name.
Decoded decode_for(const PictureJob& job, const OutputGuard& guard, const BatchHooks& hooks) {
    TaggedPicture input = read_tagged_picture(job.input, hooks.restore_chroma);
    const PictureFormat format = format_for(job.output);
    guard.check_replaceable(job.output);
    Tags tags = in_context(job.output.string(),
                           [&] { return tags_for(format, input.tags, input.image.channels); });
    std::vector<std::string> losses;
    if (format == PictureFormat::jpeg && has_transparency(input.image))
        losses.emplace_back("JPEG has no transparency, so the picture is on white");
    if (format != PictureFormat::floats && tags.depth < input.tags.depth)
        losses.emplace_back("this format has no 16-bit depth, so the picture is rounded to 8 bits");
    return {without_hidden_colour(std::move(input.image)), format, std::move(tags), losses};
}

Enlarged enlarge_decoded(const Decoded& input, const Enlarger& enlarger, const Progress& progress) {
    if (input.format == PictureFormat::floats) {
        Image result = enlarge_in_pieces(input.image, enlarger, progress);
        const std::size_t bytes = result.values.size() * sizeof(float);
        return {[result = std::move(result)] { return encode_floats(result); }, bytes};
    }
    Samples result;
    enlarge_in_pieces(input.image, enlarger, progress,
                      [&](const Image& part, int left, int top, int width, int height) {
                          if (result.values.empty())
                              result = Samples(part.channels, width, height, input.tags.depth);
                          paste(part, result, left, top);
                      });
    // The picture keeps its size in print.
    Tags tags = input.tags;
    if (tags.density && tags.density->per_inch) {
        tags.density->x *= static_cast<double>(result.width) / input.image.width;
        tags.density->y *= static_cast<double>(result.height) / input.image.height;
    }
    const std::size_t bytes = result.values.size();
    return {[format = input.format, result = std::move(result), tags]() mutable {
                return encode_picture(format, std::move(result), tags);
            },
            bytes};
}

/// Encodes and writes results in the background, and reports on them in order.
class Writers {
public:
    Writers(OutputGuard& guard, const BatchHooks& hooks) : guard_(guard), hooks_(hooks) {}

    void start(const PictureJob& job, Enlarged result, std::vector<std::string> losses) {
        constexpr std::size_t most_bytes = std::size_t{512} << 20;
        bytes_ += result.bytes;
        pending_.push_back({std::async(in_background,
                                       [this, &job, encode = std::move(result.encode)] {
                                           write(job, in_context(job.output.string(), encode));
                                       }),
                            result.bytes, job.output.string(), std::move(losses)});
        while (pending_.size() > std::max(std::thread::hardware_concurrency(), 1U) ||
               bytes_ > most_bytes)
            finish_oldest();
    }

    /// Returns how many were written.
    std::size_t finish() {
        while (!pending_.empty())
            finish_oldest();
        return written_;
    }

private:
    struct Pending {
        std::future<void> done;
        std::size_t bytes;
        std::string name;
        std::vector<std::string> losses;
    };

    void write(const PictureJob& job, std::string file) {
        // One at a time, because writing takes over the process's signal handlers.
        const std::scoped_lock lock(writing_);
        // Two names may be one file, as on Windows when they differ only in case.
        guard_.check_unprotected(job.output);
        // A file may have appeared during the enlargement.
        guard_.check_replaceable(job.output);
        if (std::error_code missing; std::filesystem::exists(job.output, missing)) {
            write_file(job.output, file);
        } else {
            std::map<std::filesystem::path, std::string> with_folders;
            with_folders[job.output] = std::move(file);
            write_files(with_folders);
        }
        guard_.protect(job.output, "the result of " + job.input.string());
    }

    void finish_oldest() {
        Pending oldest = std::move(pending_.front());
        pending_.pop_front();
        bytes_ -= oldest.bytes;
        try {
            oldest.done.get();
        } catch (const Error& error) {
            return hooks_.failed(error);
        }
        ++written_;
        for (const std::string& loss : oldest.losses)
            hooks_.note(fmt::format("{}: {}; a PNG would keep it", oldest.name, loss));
    }

    OutputGuard& guard_;
    const BatchHooks& hooks_;
    std::mutex writing_;
    std::size_t bytes_ = 0;
    std::size_t written_ = 0;
    // Last, so that its threads end before the rest is destroyed.
    std::deque<Pending> pending_;
};

/// Nothing if `work` throws an Error, which `failed` then hears.
template <typename Work>
auto unless_failed(const FailureSink& failed, const Work& work) -> std::optional<decltype(work())> {
    try {
        return work();
    } catch (const Error& error) {
        failed(error);
        return std::nullopt;
    }
}

} // namespace

std::size_t enlarge_files(const std::vector<PictureJob>& jobs, OutputGuard guard,
                          const BatchHooks& hooks) {
    for (const PictureJob& job : jobs)
        guard.protect(job.input, "the input " + job.input.string());
    for (const PictureJob& job : jobs)
        guard.check_unprotected(job.output);

    Writers writers(guard, hooks);
    const auto start_decoding = [&](std::size_t i) {
        return i < jobs.size() ? std::async(in_background, decode_for, std::cref(jobs[i]),
                                            std::cref(guard), std::cref(hooks))
                               : std::future<Decoded>();
    };
    std::future<Decoded> next = start_decoding(0);
    for (std::size_t i = 0; i < jobs.size(); ++i) {
        const auto input = unless_failed(hooks.failed, [&] { return next.get(); });
        next = start_decoding(i + 1);
        if (!input)
            continue;
        const Enlarger enlarger = for_any_picture(hooks.enlarger_for(input->image));
        const auto progress = [&](std::string_view task, double done) {
            hooks.progress(jobs.size() == 1 ? std::string(task)
                                            : fmt::format("{} {} of {}", task, i + 1, jobs.size()),
                           (static_cast<double>(i) + done) / static_cast<double>(jobs.size()));
        };
        auto result = unless_failed(hooks.failed, [&] {
            return in_context(jobs[i].input.string(),
                              [&] { return enlarge_decoded(*input, enlarger, progress); });
        });
        if (i + 1 == jobs.size())
            hooks.progress("writing", 0);
        if (result)
            writers.start(jobs[i], std::move(*result), input->losses);
    }
    return writers.finish();
}

} // namespace upshade
