#include "read/hook_point.h"

#include "core/error.h"
#include "core/text.h"
#include "hook/walk.h"

namespace upshade {

int channels_at(std::string_view stage) {
    if (stage != "LUMA" && stage != "CHROMA" && stage != "NATIVE" && stage != "MAIN")
        fail("expected the stage LUMA, CHROMA, NATIVE or MAIN, found {}", quote(stage));
    return stage == "LUMA" ? 1 : stage == "CHROMA" ? 2 : 3;
}

std::string condition_text(const hook::Expression& when) {
    using Kind = hook::Term::Kind;
    std::string text;
    for (const auto& [kind, name, number] : when.terms) {
        text += text.empty() ? "" : " ";
        if (kind == Kind::number)
            text += fmt::format("{}", number);
        else if (kind == Kind::operation)
            text += name;
        else if (kind != Kind::parameter &&
                 (hook::find_stage(name) || name == "HOOKED" || name == "NATIVE_CROPPED"))
            text += name + (kind == Kind::width ? ".w" : ".h");
        else
            fail("the condition reads {}; expected only the sizes of mpv's own pictures",
                 quote(name));
    }
    return text;
}

} // namespace upshade
