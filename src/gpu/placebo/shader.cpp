// Calls a shader's hooks directly, so that none of the renderer's scaling, colour conversion or
// dithering gets into the picture or the time.

#include "check/user_shader.h"
#include "core/error.h"
#include "gpu/placebo/context.h"
#include "gpu/placebo/textures.h"
#include "graph/colour.h"
#include "hook/user_shader.h"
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

class HookedShader final : public GpuShader {
public:
    HookedShader(pl_gpu gpu, Log& log, std::string_view text)
        : gpu_(gpu), log_(log), dispatch_(pl_dispatch_create(log.get(), gpu)) {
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

    int channels() const override { return colour_stages_.empty() ? 1 : 3; }

    Image run(const Image& picture) override {
        Textures textures(gpu_, log_, Textures::Purpose::checking);
        start_frame(textures, picture.width, picture.height);
        std::optional<Image> result;
        const auto apply = [&](std::span<const pl_hook_stage> stages, int channels) {
            const Image& source = result ? *result : picture;
            pl_tex input =
                textures.upload(channels == 4 ? source : with_channels(source, channels));
            pl_tex output = input;
            for (const pl_hook_stage stage : stages)
                output = run_stage(stage, output, channels);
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
        const auto upload = [&](const Image& frame) {
            return textures.upload(with_channels(frame, hooks(PL_HOOK_LUMA_INPUT) ? 1 : 3));
        };
        // All at once, since the GPU would slow down while it waits for the next.
        std::vector<pl_tex> inputs(frames.size());
        std::ranges::transform(frames, inputs.begin(), upload);
        pl_tex input = inputs.front();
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
        for (pl_tex other : std::span(inputs).subspan(1)) {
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
                 "RGB, NATIVE or MAIN in a window twice the input's size");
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

    /// The texture that replaces `input`, or `input`.
    pl_tex run_stage(pl_hook_stage stage, pl_tex input, int components) {
        frame_.stage = stage;
        frame_.tex = input;
        frame_.rect = {0, 0, static_cast<float>(input->params.w),
                       static_cast<float>(input->params.h)};
        frame_.components = components;
        const pl_hook_res result = hook_->hook(hook_->priv, &frame_);
        log_.check(!result.failed, "running the shader");
        return result.output == PL_HOOK_SIG_TEX ? result.tex : input;
    }

    /// Queues the frames, waits for them, and returns the last result.
    pl_tex run_frames(Textures& textures, pl_tex input, int count) {
        pl_tex output = input;
        for (int frame = 0; frame < count; ++frame) {
            start_frame(textures, input->params.w, input->params.h);
            output = hooks(PL_HOOK_LUMA_INPUT) ? run_stage(PL_HOOK_LUMA_INPUT, input, 1) : input;
            for (const pl_hook_stage stage : colour_stages_)
                output = run_stage(stage, output, 3);
            pl_gpu_flush(gpu_);
        }
        pl_gpu_finish(gpu_);
        log_.check(!pl_gpu_is_failed(gpu_), "running the shader");
        check_changed(output != input);
        return output;
    }

    void measure(Textures& textures, pl_tex input, int batch, double ms, Timing& timing) {
        const auto start = Clock::now();
        for (; ms_since(start) < ms || timing.frames < fewest_frames; timing.frames += batch)
            run_frames(textures, input, batch);
        timing.wall_ms = ms_since(start) / timing.frames;
        read_timestamps(textures, input, timing);
    }

    /// libplacebo hands over a pass's timestamps when it runs again, so this takes one more frame.
    void read_timestamps(Textures& textures, pl_tex input, Timing& timing) {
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
    std::vector<pl_hook_stage> colour_stages_;
    pl_hook_params frame_{};
    double loading_ms_ = 0;
};

} // namespace

std::unique_ptr<GpuShader> load_shader(pl_gpu gpu, Log& log, std::string_view text) {
    // libplacebo asserts on some malformed files, and names no line for the others.
    check_fits(hook::parse(text), gpu->glsl);
    return std::make_unique<HookedShader>(gpu, log, text);
}

} // namespace upshade::placebo
