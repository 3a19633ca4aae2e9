#include "read/published/published.h"

#include "base/error.h"
#include "base/limits.h"
#include "base/text.h"
#include "read/published/interpreter.h"
#include "read/published/layers.h"
#include "read/published/notice.h"

#include <algorithm>
#include <cmath>

namespace upshade {
namespace published {
namespace {

constexpr int largest_block = 16;

template <typename... Args>
[[noreturn]] void fail_at(int line, fmt::format_string<Args...> format, Args&&... args) {
    fail("line {}: {}", line, fmt::format(format, std::forward<Args>(args)...));
}

bool same_condition(const hook::Pass& a, const hook::Pass& b) {
    if (!a.when || !b.when)
        return !a.when && !b.when;
    return std::ranges::equal(a.when->terms, b.when->terms, [](const auto& x, const auto& y) {
        return x.kind == y.kind && x.name == y.name && x.number == y.number;
    });
}

/// The passes must run together, on one picture, and only the last may replace it.
void check_structure(const hook::UserShader& shader) {
    if (shader.passes.empty())
        fail("it has no passes");
    const hook::Pass& first = shader.passes.front();
    for (const hook::Pass& pass : shader.passes) {
        if (pass.hooks.size() != 1 || pass.hooks[0].text != first.hooks[0].text ||
            (pass.hooks[0].text != "LUMA" && pass.hooks[0].text != "MAIN"))
            fail_at(pass.line, "expected every pass to hook LUMA, or every pass MAIN");
        const std::string& stage = pass.hooks[0].text;
        if (!pass.compute)
            fail_at(pass.line, "this pass has no COMPUTE line");
        if (pass.offset_x != 0 || pass.offset_y != 0 || pass.aligned)
            fail_at(pass.line, "this pass has an OFFSET");
        if (!same_condition(pass, first))
            fail_at(pass.line, "this pass runs under another WHEN than the first");
        if ((pass.result_name(stage) == stage) != (&pass == &shader.passes.back()))
            fail_at(pass.line, "expected the last pass, and no other, to replace {}", stage);
    }
}

/// Reads pass after pass, knowing the textures that the earlier ones saved.
class Reader {
public:
    Reader(const std::string& stage, const ReadOptions& options, std::int64_t budget)
        : stage_(stage), picture_{.components = stage == "LUMA" ? 1 : 3},
          textures_{{stage, picture_}, {"HOOKED", picture_}},
          layers_(choose_colour(picture_.components, options), options.padding), budget_(budget) {}

    Network read(const std::vector<hook::Pass>& passes, Metadata metadata) && {
        for (int index = 1; index <= std::ssize(passes); ++index)
            read_pass(passes[index - 1], index, index == std::ssize(passes));
        for (int index = 1; index < std::ssize(passes); ++index)
            if (!layers_.is_read(index))
                fail_at(passes[index - 1].line, "nothing uses what this pass saves");
        return std::move(layers_).finish(std::move(metadata));
    }

private:
    void read_pass(const hook::Pass& pass, int index, bool is_last) {
        Program program{.tokens = tokens_of(pass.body, pass.body_line),
                        .threads = pass.compute->threads};
        for (const hook::Name& name : pass.binds)
            program.textures[name.text] = texture_named(name.text, name.line);
        Texture& output = program.output;
        output = {index,
                  {block_side(pass.width, traced_picture.width),
                   block_side(pass.height, traced_picture.height)},
                  pass.components > 0 ? pass.components : picture_.components};
        const hook::Size share = thread_share(*pass.compute, output.block);
        if (is_last &&
            (output.block.width != output.block.height || output.block.width > limits::scale ||
             output.components < picture_.components))
            fail_at(pass.line,
                    "expected the last pass to make all of the picture, 1 to {} times as "
                    "wide and as high",
                    limits::scale);

        std::vector<Trace> traces;
        for (const Point pixel : pixels_to_trace(program.threads)) {
            const std::vector<Value> texels = texels_of(pixel, program, share, pass.line);
            traces.push_back({pixel, is_last ? as_output(texels, pass.line)
                                             : as_features(texels, output.components)});
        }
        in_context(fmt::format("line {}", pass.line), [&] {
            if (is_last)
                layers_.add_output(traces, output.block.width);
            else
                layers_.add_pass(pass.save->text, traces);
        });
        if (!is_last)
            textures_[pass.save->text] = output;
    }

    const Texture& texture_named(const std::string& name, int line) const {
        const auto found = textures_.find(name);
        if (found == textures_.end())
            fail_at(line, "{} is neither {} nor saved by an earlier pass", quote(name), stage_);
        return found->second;
    }

    /// How many texels a WIDTH or a HEIGHT gives to each of the picture's `pixels`.
    int block_side(const std::optional<hook::Expression>& size, int pixels) const {
        if (!size)
            return 1;
        const float texels = hook::evaluate(*size, [&](const hook::Term& term) {
            const auto [width, height] = texture_named(term.name, size->line).size();
            return static_cast<float>(term.kind == hook::Term::Kind::width ? width : height);
        });
        for (int side = 1; side <= largest_block; ++side)
            if (texels == static_cast<float>(side * pixels))
                return side;
        fail_at(size->line, "expected 1 to {} times the size of {}", largest_block, stage_);
    }

    /// The texels that each thread is to store: those of one pixel, or an even part of them.
    static hook::Size thread_share(const hook::Compute& compute, hook::Size block) {
        const auto [across, down] = compute.threads;
        if (across < 1 || down < 1 || across > limits::workgroup_threads / down)
            fail_at(compute.line, "expected 1 to {} threads", limits::workgroup_threads);
        const hook::Size share{compute.block.width / across, compute.block.height / down};
        if (compute.block != hook::Size{share.width * across, share.height * down} ||
            share.width < 1 || share.height < 1 || block.width % share.width != 0 ||
            block.height % share.height != 0)
            fail_at(compute.line,
                    "expected each thread to cover one pixel, or an even part of one");
        return share;
    }

    /// Those of a workgroup's first and last thread, and two corners.
    static std::vector<Point> pixels_to_trace(hook::Size threads) {
        const auto group_start = [&](int near) {
            return Point{near / threads.width * threads.width,
                         near / threads.height * threads.height};
        };
        const Point next_group = group_start(11'000);
        return {group_start(3'000),
                {next_group.x - 1, next_group.y - 1},
                {0, 0},
                {traced_picture.width - 1, traced_picture.height - 1}};
    }

    /// Row by row.
    std::vector<Value> texels_of(Point pixel, const Program& program, hook::Size share, int line) {
        const auto [across, down] = program.output.block;
        const hook::Size threads = program.threads;
        std::vector<Value> texels(std::size_t{1} * across * down);
        for (int top = 0; top < down; top += share.height) {
            for (int left = 0; left < across; left += share.width) {
                const Point first{pixel.x * across + left, pixel.y * down + top};
                const Point id{first.x / share.width, first.y / share.height};
                auto stores = run_thread(program, {id.x / threads.width, id.y / threads.height},
                                         {id.x % threads.width, id.y % threads.height}, budget_);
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

    static std::vector<Scalar> as_features(const std::vector<Value>& texels, int components) {
        std::vector<Scalar> channels;
        for (const Value& texel : texels)
            channels.insert(channels.end(), texel.items.begin(), texel.items.begin() + components);
        return channels;
    }

    std::vector<Scalar> as_output(const std::vector<Value>& texels, int line) const {
        std::vector<Scalar> channels;
        for (int component = 0; component < picture_.components; ++component)
            for (const Value& texel : texels)
                channels.push_back(texel.items[component]);
        for (const Value& texel : texels)
            if (const Scalar& alpha = texel.items.back();
                stage_ == "MAIN" && (alpha.constant != 1 || !alpha.terms.empty()))
                fail_at(line, "expected the last pass to store an alpha of 1");
        return channels;
    }

    std::string stage_;
    Texture picture_;
    std::map<std::string, Texture> textures_;
    LayerFinder layers_;
    std::int64_t budget_;
};

Network network_of(std::string_view text, const ReadOptions& options) {
    const hook::UserShader shader = hook::parse(text);
    check_structure(shader);
    // Real shaders take up to 25 steps a byte.
    const std::int64_t budget = 1'000'000 + 50 * std::ssize(text);
    return Reader(shader.passes.front().hooks.front().text, options, budget)
        .read(shader.passes, metadata_of(text));
}

} // namespace
} // namespace published

Network read_published_shader(std::string_view text, const ReadOptions& options) {
    if (const std::size_t at = text.find("SPV_KHR_integer_dot_product"); at != text.npos)
        fail("line {}: this is a dp4a shader, whose weights are rounded to int8; use its fp16 twin "
             "(for CuNNy, the file without -Q, outside the dp4a folder) with --math dp4a",
             std::ranges::count(text.substr(0, at), '\n') + 1);
    try {
        return published::network_of(text, options);
    } catch (const Error& error) {
        throw Error(error.failure(),
                    fmt::format("{}; a shader is read as a model only if all of it is understood, "
                                "as CuNNy's fp16 and ArtCNN's compute shaders are",
                                error.what()));
    }
}

} // namespace upshade
