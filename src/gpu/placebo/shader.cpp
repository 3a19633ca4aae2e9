// Calls a shader's hooks directly, so that none of the renderer's scaling, colour conversion or
// dithering gets into the picture or the time.

#include "check/user_shader.h"
#include "core/error.h"
#include "gpu/placebo/context.h"
#include "gpu/placebo/textures.h"
#include "graph/colour.h"
#include "hook/walk.h"
#include "picture/recombine.h"

#include <libplacebo/dispatch.h>
#include <libplacebo/shaders/custom.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <utility>

namespace upshade::placebo {
namespace {

using Clock = std::chrono::steady_clock;

constexpr double brief_measuring_ms = 20;
constexpr int fewest_frames = 3;
/// libplacebo drops timestamps when a pass has eight runs outstanding.
constexpr int most_queued_frames = 6;

double ms_since(Clock::time_point start) {
    return std::chrono::duration<double, std::milli>(Clock::now() - start).count();
}

/// From the pass's latest `count` timestamps.
PassTiming summarise(const pl_dispatch_info& pass, int count) {
    const auto* end = pass.samples + pass.num_samples;
    std::vector<std::uint64_t> nanoseconds(end - std::min(count, pass.num_samples), end);
    std::ranges::sort(nanoseconds);
    const auto percentile = [&](std::size_t rank) {
        return nanoseconds.empty()
                   ? 0
                   : nanoseconds[((nanoseconds.size() - 1) * rank + 50) / 100] / 1e6;
    };
    const char* name = pass.shader->description;
    return {name ? name : "", {percentile(50), percentile(10), percentile(90)}};
}

/// libplacebo does not know a pass's shared memory, and too much of it can lose the device. Of too
/// many threads it says only that the pass failed.
void check_fits(const hook::UserShader& shader, const pl_glsl_version& limits) {
    for (const hook::Pass& pass : shader.passes) {
        if (!pass.compute)
            continue;
        const auto [width, height] = pass.compute->threads;
        if (std::int64_t{width} * height > limits.max_group_threads ||
            std::cmp_greater(width, limits.max_group_size[0]) ||
            std::cmp_greater(height, limits.max_group_size[1]))
            fail_missing("line {}: the pass needs {}x{} threads; the GPU allows {} in all, and at "
                         "most {} across and {} down",
                         pass.compute->line, width, height, limits.max_group_threads,
                         limits.max_group_size[0], limits.max_group_size[1]);
        const double bytes = shared_bytes_of(shader, pass);
        if (bytes > static_cast<double>(limits.max_shmem_size))
            fail_missing(
                "line {}: the pass needs {:.0f} bytes of shared memory; the GPU has {} KiB",
                pass.compute->line, bytes, limits.max_shmem_size / 1024);
    }
}

/// A texture, and the part of it that the picture fills.
struct Plane {
    pl_tex texture = nullptr;
    pl_rect2df part{};
};

Plane all_of(pl_tex texture) {
    return {texture,
            {0, 0, static_cast<float>(texture->params.w), static_cast<float>(texture->params.h)}};
}

/// What a shader gets: luma or RGB, and chroma if it works on that.
struct Frame {
    pl_tex picture = nullptr;
    Plane chroma;
};

Frame upload(Textures& textures, const Subsampled& planes) {
    const Spacing across = planes.across();
    const Spacing down = planes.down();
    const auto end = [](Spacing axis) {
        return static_cast<float>(axis.start + axis.count * axis.step);
    };
    return {textures.upload(planes.luma),
            {textures.upload(planes.chroma),
             {static_cast<float>(across.start), static_cast<float>(down.start), end(across),
              end(down)}}};
}

Image download(const Textures& textures, const Plane& plane, int channels, const Image& like) {
    const pl_rect2df& part = plane.part;
    return resampled(
        textures.download(plane.texture, channels), lanczos3_filter(),
        {like.width, part.x0, (part.x1 - part.x0) / static_cast<double>(like.width)},
        {like.height, part.y0, (part.y1 - part.y0) / static_cast<double>(like.height)});
}

class HookedShader final : public GpuShader {
public:
    HookedShader(pl_gpu gpu, Log& log, std::string_view text, bool makes_chroma)
        : gpu_(gpu), log_(log), dispatch_(pl_dispatch_create(log.get(), gpu)),
          makes_chroma_(makes_chroma) {
        std::string lines(text);
        std::erase(lines, '\r');
        const auto start = Clock::now();
        hook_.reset(pl_mpv_user_shader_parse(gpu, lines.c_str(), lines.size()));
        log_.check(hook_ != nullptr, "loading the shader");
        loading_ms_ = ms_since(start);

        // The source is grey video for a shader that knows luma, and RGB video for any other.
        for (const pl_hook_stage stage : {PL_HOOK_RGB_INPUT, PL_HOOK_NATIVE, PL_HOOK_RGB})
            if (hooks(stage) && !(stage == PL_HOOK_RGB_INPUT && hooks(PL_HOOK_LUMA_INPUT)))
                colour_stages_.push_back(stage);
    }

    int channels() const override { return colour_stages_.empty() && !makes_chroma_ ? 1 : 3; }
    bool makes_chroma() const override { return makes_chroma_; }

    Image restore_chroma(const Subsampled& planes) override {
        Textures textures(gpu_, log_, Textures::Purpose::checking);
        const Frame frame = upload(textures, planes);
        start_frame(textures, planes.luma.width, planes.luma.height);
        const Plane result = run_planes(frame);
        if (result.texture == frame.chroma.texture)
            fail("none of the shader's passes replaced CHROMA; expected a chroma shader");
        Image chroma = download(textures, result, 2, planes.luma);
        if (!hooks(PL_HOOK_NATIVE))
            return chroma;
        const Plane native = all_of(textures.upload(joined(planes.luma, chroma)));
        return channels_of(download(textures, run_stage(PL_HOOK_NATIVE, native, 3), 3, planes.luma),
                           1, 2);
    }

    Image run(const Image& picture) override {
        if (makes_chroma_)
            return restore_chroma(subsampled(picture));
        Textures textures(gpu_, log_, Textures::Purpose::checking);
        start_frame(textures, picture.width, picture.height);
        std::optional<Image> result;
        const auto apply = [&](std::span<const pl_hook_stage> stages, int channels) {
            const Image& source = result ? *result : picture;
            pl_tex input =
                textures.upload(channels == 4 ? source : with_channels(source, channels));
            pl_tex output = input;
            for (const pl_hook_stage stage : stages)
                output = run_stage(stage, all_of(output), channels).texture;
            if (output != input)
                result = recombine(source, textures.download(output, channels));
        };
        if (hooks(PL_HOOK_LUMA_INPUT))
            apply(std::array{PL_HOOK_LUMA_INPUT}, 1);
        if (!colour_stages_.empty())
            apply(colour_stages_, std::max(picture.channels, 3));
        check_changed(result.has_value());
        return std::move(*result);
    }

    Timing time(std::span<const Image> frames, TimingSpans spans) override {
        Textures textures(gpu_, log_, Textures::Purpose::timing);
        const auto upload_frame = [&](const Image& frame) {
            if (makes_chroma_)
                return upload(textures, subsampled(frame));
            return Frame{textures.upload(with_channels(frame, hooks(PL_HOOK_LUMA_INPUT) ? 1 : 3))};
        };
        // All at once, since the GPU would slow down while it waits for the next.
        std::vector<Frame> inputs(frames.size());
        std::ranges::transform(frames, inputs.begin(), upload_frame);
        const Frame& input = inputs.front();
        pl_gpu_finish(gpu_);

        Timing timing;
        auto start = Clock::now();
        timing.intermediate_bytes = textures.output_bytes_except(run_frames(textures, input, 1));
        timing.first_frame_ms = loading_ms_ + ms_since(start);

        int batch = 0;
        for (start = Clock::now(); ms_since(start) < spans.warm_up_ms;) {
            batch = std::min(batch + 1, most_queued_frames);
            run_frames(textures, input, batch);
        }
        measure(textures, input, batch, spans.measuring_ms, timing);
        for (const Frame& other : std::span(inputs).subspan(1)) {
            Timing its;
            measure(textures, other, batch, brief_measuring_ms, its);
            timing.others_ms.push_back(its.frame.median);
        }
        return timing;
    }

private:
    bool hooks(pl_hook_stage stage) const { return (hook_->stages & stage) != 0; }

    static void check_changed(bool changed) {
        if (!changed)
            fail("none of the shader's passes ran to a result; expected one that replaces LUMA, "
                 "CHROMA, RGB, NATIVE or MAIN in a window twice the input's size");
    }

    void start_frame(Textures& textures, int width, int height) {
        textures.start_frame();
        pl_dispatch_reset_frame(dispatch_.get());
        hook_->reset(hook_->priv);
        frame_.gpu = gpu_;
        frame_.dispatch = dispatch_.get();
        frame_.priv = &textures;
        frame_.get_tex = [](void* owner, int columns, int rows) {
            return static_cast<Textures*>(owner)->next_output(columns, rows);
        };
        frame_.repr = pl_color_repr_rgb;
        frame_.color = pl_color_space_srgb;
        frame_.orig_repr = &pl_color_repr_rgb;
        frame_.orig_color = &pl_color_space_srgb;
        frame_.src_rect = {0, 0, static_cast<float>(width), static_cast<float>(height)};
        frame_.dst_rect = {0, 0, 2 * width, 2 * height};
    }

    /// What replaces `input`, or `input`.
    Plane run_stage(pl_hook_stage stage, const Plane& input, int components) {
        if (!hooks(stage))
            return input;
        frame_.stage = stage;
        frame_.tex = input.texture;
        frame_.rect = input.part;
        frame_.components = components;
        const pl_hook_res result = hook_->hook(hook_->priv, &frame_);
        log_.check(!result.failed, "running the shader");
        return result.output == PL_HOOK_SIG_TEX ? Plane{result.tex, result.rect} : input;
    }

    /// Gives chroma, whose passes may read luma.
    Plane run_planes(const Frame& frame) {
        run_stage(PL_HOOK_LUMA_INPUT, all_of(frame.picture), 1);
        return run_stage(PL_HOOK_CHROMA_INPUT, frame.chroma, 2);
    }

    pl_tex run_frame(const Frame& frame) {
        if (makes_chroma_)
            return run_planes(frame).texture;
        pl_tex output = run_stage(PL_HOOK_LUMA_INPUT, all_of(frame.picture), 1).texture;
        for (const pl_hook_stage stage : colour_stages_)
            output = run_stage(stage, all_of(output), 3).texture;
        return output;
    }

    /// Queues the frames, waits for them, and returns the last result.
    pl_tex run_frames(Textures& textures, const Frame& input, int count) {
        pl_tex output = nullptr;
        for (int frame = 0; frame < count; ++frame) {
            start_frame(textures, input.picture->params.w, input.picture->params.h);
            output = run_frame(input);
            pl_gpu_flush(gpu_);
        }
        pl_gpu_finish(gpu_);
        log_.check(!pl_gpu_is_failed(gpu_), "running the shader");
        check_changed(output != input.picture && output != input.chroma.texture);
        return output;
    }

    void measure(Textures& textures, const Frame& input, int batch, double ms, Timing& timing) {
        const auto start = Clock::now();
        for (; ms_since(start) < ms || timing.frames < fewest_frames; timing.frames += batch)
            run_frames(textures, input, batch);
        timing.wall_ms = ms_since(start) / timing.frames;
        read_timestamps(textures, input, timing);
    }

    /// libplacebo hands over a pass's timestamps when it runs again, so this takes one more frame.
    void read_timestamps(Textures& textures, const Frame& input, Timing& timing) {
        pl_dispatch_callback(dispatch_.get(), &timing, [](void* to, const pl_dispatch_info* pass) {
            auto& wanted = *static_cast<Timing*>(to);
            wanted.passes.push_back(summarise(*pass, wanted.frames));
        });
        const auto stop = [](pl_dispatch dispatch) {
            pl_dispatch_callback(dispatch, nullptr, nullptr);
        };
        const std::unique_ptr<std::remove_pointer_t<pl_dispatch>, decltype(stop)> listening(
            dispatch_.get());
        run_frames(textures, input, 1);
        for (const PassTiming& pass : timing.passes) {
            timing.frame.median += pass.time.median;
            timing.frame.low += pass.time.low;
            timing.frame.high += pass.time.high;
        }
        if (timing.frame.high == 0)
            fail_missing("this GPU's driver gives no timestamps");
    }

    pl_gpu gpu_;
    Log& log_;
    Owned<pl_dispatch, pl_dispatch_destroy> dispatch_;
    Owned<const pl_hook*, pl_mpv_user_shader_destroy> hook_;
    bool makes_chroma_;
    std::vector<pl_hook_stage> colour_stages_;
    pl_hook_params frame_{};
    double loading_ms_ = 0;
};

} // namespace

std::unique_ptr<GpuShader> load_shader(pl_gpu gpu, Log& log, std::string_view text) {
    // libplacebo asserts on some malformed files, and names no line for the others.
    const hook::UserShader shader = hook::parse(text);
    check_fits(shader, gpu->glsl);
    return std::make_unique<HookedShader>(gpu, log, text, hook::makes_chroma(shader));
}

} // namespace upshade::placebo
