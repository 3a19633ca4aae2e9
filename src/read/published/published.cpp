#include "read/published/published.h"

#include "core/error.h"
#include "core/limits.h"
#include "core/text.h"
#include "read/hook_point.h"
#include "read/published/layers.h"
#include "read/published/notice.h"
#include "read/published/sizes.h"
#include "read/published/structure.h"
#include "read/published/thread.h"
#include "read/published/traces.h"

#include <algorithm>
#include <cmath>
#include <deque>

namespace upshade {
namespace published {
namespace {

constexpr int largest_block = 16;

template <typename... Args>
[[noreturn]] void fail_at(int line, fmt::format_string<Args...> format, Args&&... args) {
    fail("line {}: {}", line, fmt::format(format, std::forward<Args>(args)...));
}

/// The threads for each pixel. Each is to store the texels of one pixel, or an even part of them.
hook::Size threads_per_pixel(const hook::Compute& compute, hook::Size block) {
    const auto [across, down] = compute.threads;
    if (across < 1 || down < 1 || across > limits::workgroup_threads / down)
        fail_at(compute.line, "expected 1 to {} threads", limits::workgroup_threads);
    const hook::Size share{compute.block.width / across, compute.block.height / down};
    if (compute.block != hook::Size{share.width * across, share.height * down} || share.width < 1 ||
        share.height < 1 || block.width % share.width != 0 || block.height % share.height != 0)
        fail_at(compute.line, "expected each thread to cover one pixel, or an even part of one");
    return {block.width / share.width, block.height / share.height};
}

/// Whether the alpha that a last pass stores is 1 or holds the picture's, which our shaders copy.
bool keeps_alpha(const Scalar& alpha) {
    if (alpha.constant == 0 && alpha.terms.size() == 1 && alpha.terms[0].weight == 1)
        if (const auto& clamped = alpha.terms[0].activated;
            clamped && clamped->function == Function{Function::Kind::clip, 0, 1})
            return keeps_alpha(clamped->argument);
    double share = 0;
    for (const Term& term : alpha.terms)
        share += term.channel == alpha_channel ? term.weight : 0;
    return alpha.terms.empty() ? alpha.constant == 1 : std::abs(share - 1) < 1e-6;
}

/// Reads pass after pass, knowing the textures that the earlier ones saved.
class Reader {
public:
    Reader(const hook::UserShader& shader, const std::string& stage, std::int64_t steps)
        : shader_(shader), parameters_(parameters_of(shader)), stage_(stage),
          colours_(channels_at(stage)), channels_(colours_), budget_(steps) {
        std::vector<ChannelId> picture{0, 1, 2, alpha_channel};
        if (colours_ < 3)
            std::fill(picture.begin() + colours_, picture.end(), no_channel);
        textures_["HOOKED"].channels = textures_[stage].channels = picture;
    }

    Network read(const ReadOptions& options, Metadata metadata) && {
        const Colour colour = choose_colour(colours_, options);
        if (result_channels(colour) != colours_)
            fail("--colour chroma needs a shader that hooks CHROMA, and this one hooks {}", stage_);
        for (const hook::Pass& pass : std::span(shader_.passes).first(shader_.passes.size() - 1))
            read_features(pass);
        const Ending ending = read_output(shader_.passes.back());
        return network_of(channels_, ending, origins_.back(), colour, options.padding,
                          std::move(metadata));
    }

private:
    /// Picks the values that matter from the texels of a pixel.
    using Picker = std::function<std::vector<Scalar>(std::vector<Value>)>;

    int components_of(const hook::Pass& pass) const {
        return pass.components > 0 ? pass.components : colours_;
    }

    void read_features(const hook::Pass& pass) {
        const Dispatch dispatch = dispatch_of(pass);
        const int components = components_of(pass);
        const auto made = trace(pass, pass.save->text, dispatch, [&](std::vector<Value> texels) {
            std::vector<Scalar> values;
            for (Value& texel : texels)
                std::move(texel.items.begin(), texel.items.begin() + components,
                          std::back_inserter(values));
            return values;
        });
        Texture saved{dispatch.block, std::vector(made.size() / components * 4, no_channel)};
        for (std::size_t i = 0; i < made.size(); ++i)
            saved.channels[i / components * 4 + i % components] = made[i];
        textures_[pass.save->text] = std::move(saved);
    }

    Ending read_output(const hook::Pass& pass) {
        const Dispatch dispatch = dispatch_of(pass);
        const int scale = dispatch.block.width;
        if (dispatch.block.height != scale || scale > limits::scale ||
            components_of(pass) < colours_)
            fail_at(pass.line,
                    "expected the last pass to make all of the picture, 1 to {} times as wide and "
                    "as high",
                    limits::scale);
        if (stage_ == "CHROMA" && scale != 2)
            fail_at(pass.line, "expected the last pass to double CHROMA");
        const auto made = trace(pass, "output", dispatch, [&](std::vector<Value> texels) {
            std::vector<Scalar> values;
            for (int colour = 0; colour < colours_; ++colour)
                for (Value& texel : texels)
                    values.push_back(std::move(texel.items[colour]));
            for (const Value& texel : texels)
                if (colours_ == 3 && pass.components == 4 && !keeps_alpha(texel.items.back()))
                    fail_at(pass.line,
                            "expected the last pass to store an alpha of 1, or the picture's");
            return values;
        });
        return ending_of(channels_, made, scale);
    }

    std::vector<ChannelId> trace(const hook::Pass& pass, const std::string& name,
                                 const Dispatch& dispatch, const Picker& pick) {
        budget_.begin_pixel();
        const std::vector<Token> tokens = tokens_of(pass, parameters_, budget_);
        const auto tracer = [&](const Probe& probe) {
            return pick(texels_of(probe, tokens, dispatch, pass.line));
        };
        origins_.push_back({name, pass.line});
        return add_pass(channels_, origins_.back(), dispatch.threads, tracer, budget_);
    }

    Dispatch dispatch_of(const hook::Pass& pass) const {
        const hook::Size block{block_side(pass.width, &LinearSize::width),
                               block_side(pass.height, &LinearSize::height)};
        Dispatch dispatch{.block = block, .threads_per_pixel = block};
        for (const hook::Name& name : pass.binds)
            dispatch.textures[name.text] = &texture_named(name.text, name.line);
        if (pass.compute) {
            dispatch.is_compute = true;
            dispatch.threads = pass.compute->threads;
            dispatch.threads_per_pixel = threads_per_pixel(*pass.compute, block);
        }
        return dispatch;
    }

    const Texture& texture_named(const std::string& name, int line) const {
        const auto found = textures_.find(name);
        if (found == textures_.end())
            fail_at(line, "{} is neither {} nor saved by an earlier pass", quote(name), stage_);
        return found->second;
    }

    /// How many texels a WIDTH or a HEIGHT gives to each pixel of the picture's `side`.
    int block_side(const std::optional<hook::Expression>& size, double LinearSize::* side) const {
        if (!size)
            return 1;
        LinearSize rest = in_context(fmt::format("line {}", size->line), [&] {
            return linear_size(*size, [&](const hook::Term& term) { return value_of(term); });
        });
        const double texels = std::round(rest.*side);
        rest.*side -= texels;
        const double error = std::abs(rest.constant) + std::abs(rest.width) + std::abs(rest.height);
        if (!(texels >= 1 && texels <= largest_block && error < 1e-6))
            fail_at(size->line, "expected 1 to {} times the size of {}", largest_block, stage_);
        return static_cast<int>(texels);
    }

    LinearSize value_of(const hook::Term& term) const {
        if (term.kind == hook::Term::Kind::parameter && parameters_.contains(term.name))
            return {parameters_.at(term.name).number};
        const auto found = textures_.find(term.name);
        if (found == textures_.end() || term.kind == hook::Term::Kind::parameter)
            fail("{} is neither {} nor saved by an earlier pass", quote(term.name), stage_);
        const auto [across, down] = found->second.block;
        return term.kind == hook::Term::Kind::width ? LinearSize{.width = 1.0 * across}
                                                    : LinearSize{.height = 1.0 * down};
    }

    /// Row by row.
    std::vector<Value> texels_of(const Probe& probe, std::span<const Token> tokens,
                                 const Dispatch& dispatch, int line) {
        budget_.begin_pixel();
        const auto [across, down] = dispatch.block;
        const hook::Size threads = dispatch.threads;
        const hook::Size share{across / dispatch.threads_per_pixel.width,
                               down / dispatch.threads_per_pixel.height};
        std::vector<Value> texels(std::size_t{1} * across * down);
        for (int top = 0; top < down; top += share.height) {
            for (int left = 0; left < across; left += share.width) {
                const Point first{probe.pixel.x * across + left, probe.pixel.y * down + top};
                const Point id{first.x / share.width, first.y / share.height};
                const Host host{dispatch,
                                probe.picture,
                                {id.x / threads.width, id.y / threads.height},
                                {id.x % threads.width, id.y % threads.height}};
                auto stores = run_thread(tokens, host, budget_);
                bool all_its_own = std::ssize(stores) == share.width * share.height;
                for (auto& [texel, value] : stores) {
                    const int x = texel.x - first.x;
                    const int y = texel.y - first.y;
                    all_its_own =
                        all_its_own && x >= 0 && x < share.width && y >= 0 && y < share.height;
                    if (all_its_own)
                        texels[(top + y) * across + left + x] = std::move(value);
                }
                if (!all_its_own)
                    fail_at(line, "a thread of this pass does not store exactly its own texels");
            }
        }
        return texels;
    }

    const hook::UserShader& shader_;
    Parameters parameters_;
    std::string stage_;
    int colours_;
    std::map<std::string, Texture> textures_;
    /// Channels point to these.
    std::deque<hook::Name> origins_;
    Channels channels_;
    Budget budget_;
};

Network read(std::string_view text, const ReadOptions& options) {
    hook::UserShader shader = hook::parse(text);
    Metadata metadata = metadata_of(text);
    const std::optional<std::string> doubles_chroma = take_chroma_doubling(shader);
    HookPoint hook_point = hook_point_of(shader);
    hook_point.doubles_chroma = doubles_chroma;
    metadata.hook_point = hook_point;
    for (const hook::Parameter& parameter : shader.parameters)
        metadata.notice +=
            fmt::format("{}Read with the parameter {} fixed at its default, {}.",
                        metadata.notice.empty() ? "" : "\n", parameter.name.text, parameter.value);
    // Real shaders take up to 25 steps a byte.
    const std::int64_t steps = 1'000'000 + 50 * std::ssize(text);
    return Reader(shader, hook_point.stage, steps).read(options, std::move(metadata));
}

} // namespace
} // namespace published

Network read_published_shader(std::string_view text, const ReadOptions& options) {
    if (const std::size_t at = text.find("SPV_KHR_integer_dot_product"); at != text.npos)
        fail("line {}: this is a dp4a shader, whose weights are rounded to int8; use its fp16 twin "
             "(for CuNNy, the file without -Q, outside the dp4a folder) with --math dp4a",
             std::ranges::count(text.substr(0, at), '\n') + 1);
    try {
        return published::read(text, options);
    } catch (const Error& error) {
        throw Error(error.failure(),
                    fmt::format("{}; a shader is read as a model only if all of it is one "
                                "convolutional network",
                                error.what()));
    }
}

} // namespace upshade
