#include "targets/mpv/printer.h"

#include "targets/mpv/mpv.h"

#include <utility>

namespace upshade {
namespace {

/// For whoever found the file without the manual.
std::string needs(const Problem& problem) {
    const Machine& machine = problem.machine;
    using emit::comment_line;
    if (machine.math == Math::fragment)
        return comment_line(
            "Runs in every player that is built on mpv, on any GPU: Android and IINA too.");
    std::string host;
    if (uses_matrices(machine.math))
        host = fmt::format("0.41 or later with gpu-api=vulkan, and a GPU by {} with matrix units",
                           machine.gpu.maker);
    else if (needs_vulkan(machine.math))
        host = "with gpu-api=vulkan, and a GPU with integer dot products and 16-bit floats";
    else
        host = fmt::format("on Vulkan{} or OpenGL 4.3",
                           machine.shared_bytes <= 32 << 10 ? ", Direct3D 11" : "");
    const char* otherwise = needs_vulkan(machine.math) ? "Anywhere else, take the fp16 file."
                            : uses_halves(machine.math)
                                ? "On Vulkan, GPUs without 16-bit floats (such as GTX "
                                  "900 and RX 500) need the fp32 file."
                                : "Any GPU will do.";
    return comment_line(fmt::format("Needs mpv {}.", host)) + comment_line(otherwise) +
           comment_line("It does nothing on Android and ruins the picture in IINA: there, take "
                        "the fragment file.");
}

/// Chroma is smaller than luma both ways. After a doubler that holds for 4:4:4 too. Luma's width
/// before the doubler tells them apart, and on gpu-next so does the video's own size.
constexpr std::string_view is_subsampled =
    "CHROMA.w upshade_luma_width.w < CHROMA.h LUMA.h < * "
    "CHROMA.w CHROMA.h * NATIVE_CROPPED.w NATIVE_CROPPED.h * - ! ! *";

} // namespace

MpvPrinter::MpvPrinter(const Plan& plan, const Origin& origin, std::optional<double> when,
                       bool own_condition)
    : plan_(plan), origin_(origin) {
    if (own_condition && when && origin.metadata.hook_point) {
        when_ = origin.metadata.hook_point->condition;
        when_option_ = "and the model's own WHEN";
        if (chroma_ && scale_ == 1)
            when_ = fmt::format("{} {} ! ! *", is_subsampled, when_.empty() ? "1" : when_);
    } else if (chroma_) {
        when_ = is_subsampled;
        if (when && !own_condition) {
            when_ +=
                fmt::format(" OUTPUT.w CHROMA.w / {0} > OUTPUT.h CHROMA.h / {0} > * *", 2 * *when);
            when_option_ = fmt::format("--when {}", *when);
        }
    } else if (when && scale_ > 1) {
        when_ = fmt::format("OUTPUT.w {0}.w / {1} > OUTPUT.h {0}.h / {1} > *", hooked_, *when);
        when_option_ = fmt::format("--when {}", *when);
    }
    for (const unsigned char byte : plan.table.bytes)
        fmt::format_to(std::back_inserter(hex_), "{:02x}", byte);
    // --vo=gpu shares names among all loaded files, so ours depend on the table.
    std::uint32_t hash = 2166136261U;
    for (const char digit : hex_)
        hash = (hash ^ digit) * 16777619U;
    prefix_ = fmt::format("up{:08x}", hash);
    // The doubling changes the sizes that the condition reads, so a texture's width keeps it.
    if (chroma_ && scale_ == 1)
        when_to_double_ = std::exchange(when_, prefix_ + "_runs.w 1 >");
}

std::string MpvPrinter::header() const {
    std::string text = header_comment(plan_, origin_, when_option_);
    if (const auto& largest = plan_.storage.largest_source)
        text += emit::comment_line(
            fmt::format("Skips video larger than {}x{}, for which its textures would not fit.",
                        largest->width, largest->height));
    if (plan_.problem.graph.changes_size())
        text += emit::comment_line(whole_picture_note);
    return text + emit::comment_line("") + needs(plan_.problem);
}

std::string MpvPrinter::description(std::string_view part) const {
    return emit::comment_text(
        fmt::format("{} {}: {}", origin_.metadata.name, to_string(machine_.math), part));
}

std::string MpvPrinter::bind_line(std::string_view texture) {
    return fmt::format("//!BIND {}\n", texture);
}

void MpvPrinter::set_directives(Holes& holes, int index) const {
    const Pass& pass = plan_.passes[index];
    const Size grid = grid_of(plan_, pass);
    holes.set("hooked", hooked_)
        .set("description",
             description(fmt::format("pass {} of {}", index + 1, plan_.passes.size())))
        .set("when", condition())
        .set("save", pass.writes_output ? "" : "//!SAVE " + texture_of(index))
        .set("across", grid.width)
        .set("width", output_side(pass, 'w', grid.width))
        .set("height", output_side(pass, 'h', grid.height))
        // A video's plane keeps the channels that it has.
        .set("components", pass.writes_output && (luma_ || chroma_) ? "" : "//!COMPONENTS 4")
        .set("offset", "");
    if (const auto& point = origin_.metadata.hook_point;
        point && pass.writes_output && point->has_offset())
        holes.set("offset", fmt::format("//!OFFSET {} {}", point->offset_x, point->offset_y));
    // Without it, libplacebo before 6.338 goes back to the siting that chroma had before its
    // doubling.
    else if (pass.writes_output && !when_to_double_.empty())
        holes.set("offset", "//!OFFSET ALIGN");
    // The hosts cannot round up, so there may be a texel to spare.
    if (const DetailPass* detail = pass.detail())
        holes.set("width", fmt::format("{}.w {} / 1 +", hooked_, detail->pixels.width))
            .set("height", fmt::format("{}.h {} / 1 + {} *", hooked_, detail->pixels.height,
                                       detail->rows_each()));
}

void MpvPrinter::set_sampling(Holes& holes, const emit::Dialect& sections) const {
    holes.set("luma_ratio", chroma_passes_.fill("luma_ratio"));
    // The gathers read the hooked plane alone, and no base needs luma.
    holes.set("between", chroma_ ? "vec3(0.0, rgb.rg)" : holes.texts.at("from_rgb"));
    holes.set("sampling", sections.fill(chroma_ ? "two_planes" : "one_plane", holes));
}

std::string MpvPrinter::picture_bindings() const {
    return bind_line(hooked_) + (chroma_ ? bind_line("LUMA") : "");
}

std::string MpvPrinter::chroma_passes() const {
    Holes holes;
    holes.set("description", description("doubling chroma"));
    if (const auto& point = origin_.metadata.hook_point; point && point->doubles_chroma) {
        const std::string& when = *point->doubles_chroma;
        holes.set("when", when.empty() ? "" : "//!WHEN " + when);
        return "\n" + chroma_passes_.fill("published_doubling", holes);
    }
    if (!chroma_)
        return "";
    std::string first =
        "\n" +
        chroma_passes_.fill("luma_width", Holes().set("description", description("noting sizes")));
    if (when_to_double_.empty())
        return first;
    const bool fragments = machine_.math == Math::fragment;
    holes.set("check", description("checking sizes"))
        .set("marker", prefix_ + "_runs")
        .set("condition", when_to_double_)
        .set("when", "//!WHEN " + when_)
        .set("rounding", dialect_.fill("rounding"))
        .set("compute", fragments ? "" : "//!COMPUTE 32 8")
        .set("hook", chroma_passes_.fill(fragments ? "fragment_hook" : "compute_hook"));
    return first + "\n" + chroma_passes_.fill("doubling", holes);
}

std::string MpvPrinter::condition() const {
    std::string test = when_.empty() ? "" : " " + when_;
    if (const auto& largest = plan_.storage.largest_source)
        test += fmt::format(" {0}.w {1} < {0}.h {2} < *{3}", hooked_, largest->width + 1,
                            largest->height + 1, when_.empty() ? "" : " *");
    return test.empty() ? "" : "//!WHEN" + test;
}

std::string MpvPrinter::output_side(const Pass& pass, char side, int times) const {
    // Such a pass works out its exact size by itself.
    if (pass.size) {
        const Extent size = pass.size->upper_bound();
        return fmt::format("{}.{} {} + {} * {} / {} + {} *", hooked_, side, size.add, size.scale,
                           size.block, size.extra, times);
    }
    if (pass.writes_output || input_stage_.is_plain())
        return fmt::format("{}.{} {} *", hooked_, side, times);
    // The hosts round to nearest and have no floor. This leaves less than one texel a plane over,
    // which the shader's division drops.
    const int block = input_stage_.unshuffle;
    return fmt::format("{}.{} {} + {} * {} / 0.45 -", hooked_, side,
                       block - 1 + 2 * input_stage_.margin * block, times, block);
}

std::string print_mpv(const Plan& plan, const Origin& origin, std::optional<double> when,
                      bool own_condition) {
    const MpvPrinter printer(plan, origin, when, own_condition);
    return plan.passes.front().fragment() ? print_fragments(printer) : print_compute(printer);
}

} // namespace upshade
