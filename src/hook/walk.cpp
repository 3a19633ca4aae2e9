#include "hook/walk.h"

#include "core/error.h"
#include "core/text.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>

namespace upshade::hook {
namespace {

constexpr auto stages = std::to_array<Stage>({
    {"LUMA", 0, true, 1},
    {"CHROMA", 0, true, 2},
    {"ALPHA", 0, true, 1},
    {"RGB", 0, true},
    {"XYZ", 0, true},
    {"CHROMA_SCALED", 1, false, 2},
    {"ALPHA_SCALED", 1, false, 1},
    {"NATIVE", 2, true},
    {"MAINPRESUB", 3, true},
    {"MAIN", 3, true},
    {"LINEAR", 4},
    {"SIGMOID", 5},
    {"PREKERNEL", 6},
    {"POSTKERNEL", 7},
    {"SCALED", 8},
    {"PREOUTPUT", 9},
    {"OUTPUT", 10},
});

class Walker {
public:
    Walker(const UserShader& shader, const Scene& scene) : shader_(shader), scene_(scene) {}

    Walk walk() {
        const Size video = scene_.video;
        Size size = visit(scene_.source == Source::rgb ? "RGB" : "LUMA", video);
        if (scene_.source == Source::yuv) {
            visit("CHROMA", {(video.width + 1) / 2, (video.height + 1) / 2});
            visit("CHROMA_SCALED", size);
        }
        for (const char* stage : {"NATIVE", "MAINPRESUB", "MAIN", "LINEAR", "SIGMOID", "PREKERNEL"})
            size = visit(stage, size);
        walk_.result = size;
        for (const char* stage : {"POSTKERNEL", "SCALED", "PREOUTPUT", "OUTPUT"})
            visit(stage, scene_.window);
        return std::move(walk_);
    }

private:
    Size visit(std::string_view stage, Size size) {
        images_[stage] = images_["HOOKED"] = size;
        for (int index = 0; index < std::ssize(shader_.passes); ++index) {
            const Pass& pass = shader_.passes[index];
            if (std::ranges::find(pass.hooks, stage, &Name::text) == pass.hooks.end())
                continue;
            if (const auto output = output_of(pass, size)) {
                walk_.runs.push_back({index, find_stage(stage), size, *output});
                images_[pass.result_name(stage)] = *output;
                size = images_["HOOKED"] = images_[stage];
            }
        }
        return size;
    }

    std::optional<Size> output_of(const Pass& pass, Size hooked) {
        if (value_of(pass.when, 1).value_or(0) == 0)
            return std::nullopt;
        for (const Name& bind : pass.binds)
            if (!images_.contains(bind.text) && !shader_.texture(bind.text) &&
                !shader_.buffer(bind.text))
                return std::nullopt;
        const auto width = value_of(pass.width, hooked.width);
        const auto height = value_of(pass.height, hooked.height);
        if (!width || !height)
            return std::nullopt;
        const auto texels = [](float extent) {
            return static_cast<int>(std::lround(std::clamp(extent, -1e9F, 1e9F)));
        };
        return Size{texels(*width), texels(*height)};
    }

    std::optional<float> value_of(const std::optional<Expression>& expression, float otherwise) {
        if (!expression)
            return otherwise;
        try {
            return evaluate(*expression, [&](const Term& term) { return look_up(term); });
        } catch (const Error& error) {
            walk_.problems.push_back({expression->line, error.what()});
            return std::nullopt;
        }
    }

    float look_up(const Term& term) const {
        if (term.kind != Term::Kind::parameter) {
            const Size size = size_of(term.name);
            return term.kind == Term::Kind::width ? size.width : size.height;
        }
        const auto value = shader_.value(term.name);
        if (!value || !(std::abs(*value) < 1e38))
            fail("{} is not a number, a PARAM or a size such as LUMA.w", quote(term.name));
        return static_cast<float>(*value);
    }

    Size size_of(std::string_view image) const {
        if (image == "OUTPUT")
            return scene_.window;
        if (image == "NATIVE_CROPPED")
            return scene_.video;
        const auto found = images_.find(image);
        if (found == images_.end())
            fail("the expression needs the size of {}, which does not exist", quote(image));
        return found->second;
    }

    const UserShader& shader_;
    Scene scene_;
    std::map<std::string_view, Size> images_;
    Walk walk_;
};

} // namespace

const Stage* find_stage(std::string_view name) {
    const auto found = std::ranges::find(stages, name, &Stage::name);
    return found == stages.end() ? nullptr : &*found;
}

Walk walk(const UserShader& shader, const Scene& scene) {
    return Walker(shader, scene).walk();
}

std::set<std::string> replaced_stages(const UserShader& shader) {
    std::set<std::string> replaced;
    for (const Pass& pass : shader.passes)
        for (const Name& stage : pass.hooks)
            if (pass.result_name(stage.text) == stage.text)
                replaced.insert(stage.text);
    return replaced;
}

bool makes_chroma(const UserShader& shader) {
    return replaced_stages(shader) == std::set<std::string>{"CHROMA"};
}

} // namespace upshade::hook
