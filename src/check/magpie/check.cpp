#include "check/magpie/check.h"

#include "check/glslang.h"
#include "check/magpie/sizes.h"
#include "check/magpie/wrap.h"
#include "core/limits.h"
#include "core/parallel.h"

#include <algorithm>
#include <atomic>
#include <cmath>
#include <set>

namespace upshade::magpie {
namespace {

constexpr std::size_t most_samplers = 16;
constexpr int most_threads_deep = 64;

/// The first texture whose size Direct3D refuses for such a window.
std::optional<Diagnostic> misfit_for(const Effect& effect, int width, int height) {
    Names names{{"INPUT_WIDTH", width}, {"INPUT_HEIGHT", height}};
    for (const Texture& texture : effect.textures) {
        std::array<double, 2> size{names.at("INPUT_WIDTH"), names.at("INPUT_HEIGHT")};
        for (int axis = 0; texture.size && axis < 2; ++axis)
            size.at(axis) = std::round(evaluate_size(texture.size->at(axis), names));
        if (!std::ranges::all_of(
                size, [](double side) { return side >= 1 && side <= limits::texture_side; }))
            return Diagnostic{Rule::texture_size, texture.line, Severity::error,
                              fmt::format("{} would be {}x{} for a window of {}x{}; expected sides "
                                          "from 1 to {}",
                                          quote(texture.name), size[0], size[1], width, height,
                                          limits::texture_side)};
        if (texture.name == "OUTPUT")
            names.insert({{"OUTPUT_WIDTH", size[0]}, {"OUTPUT_HEIGHT", size[1]}});
    }
    return std::nullopt;
}

/// An effect that fits small windows is still of use.
void check_texture_sizes(const Effect& effect, std::vector<Diagnostic>& found) {
    if (const std::optional<Diagnostic> small = misfit_for(effect, 640, 360))
        found.push_back(*small);
    else if (const std::optional<Diagnostic> usual = misfit_for(effect, 1920, 1080))
        found.emplace_back(*usual).severity = Severity::warning;
}

void check_source(const Line& source, const Format* format, const FilesBeside& beside) {
    constexpr std::array endings{".dds", ".bmp", ".jpg", ".jpeg", ".png", ".tif", ".tiff"};
    if (std::ranges::none_of(endings, [&](const char* end) { return source.text.ends_with(end); }))
        refuse(Rule::unreadable, source.number,
               "SOURCE: expected a name that ends in .dds, .bmp, .jpg, .png or .tif, found {}",
               quote(source.text));
    const FileText bytes = beside(source.text);
    if (!bytes)
        refuse(Rule::unreadable, source.number, "SOURCE: {} is not beside the effect",
               quote(source.text));
    if (source.text.ends_with(".dds"))
        check_dds(*bytes, format, source.number);
}

void check_limits(const Effect& effect, std::vector<Diagnostic>& found) {
    if (effect.samplers.size() > most_samplers)
        found.push_back({Rule::too_many_names, effect.samplers[most_samplers].number,
                         Severity::error,
                         fmt::format("expected at most {} samplers", most_samplers)});
    // A pass may read what a later one wrote for the frame before.
    std::set<int> written{Effect::input};
    for (const Pass& pass : effect.passes)
        written.insert(pass.outputs.begin(), pass.outputs.end());
    for (const Pass& pass : effect.passes) {
        const auto [x, y, z] = pass.threads;
        if (1.0 * x * y * z > limits::workgroup_threads || z > most_threads_deep)
            found.push_back({Rule::threads, pass.threads_line, Severity::error,
                             fmt::format("expected at most {} threads, and {} in z; found {}x{}x{}",
                                         limits::workgroup_threads, most_threads_deep, x, y, z)});
        for (const int index : pass.inputs)
            if (const Texture& texture = effect.textures[index];
                !texture.source && !written.contains(index))
                found.push_back({Rule::missing_bind, pass.line, Severity::warning,
                                 fmt::format("no pass writes {}", quote(texture.name))});
    }
}

/// It says these of sound HLSL too: of matrices with one row or column, of `*` between two that are
/// not square, and of a function that a global's initialiser calls.
bool may_be_glslangs_fault(std::string_view message) {
    constexpr std::array doubtful{"cannot construct this type",
                                  "Could not perform requested binary operation",
                                  "Recursion detected"};
    return std::ranges::any_of(
        doubtful, [&](const char* part) { return message.find(part) != message.npos; });
}

void compile_pass(const Effect& effect, const Pass& pass, bool fp16, const FilesBeside& beside) {
    const WrappedPass wrapped = wrap_pass(effect, pass, fp16, beside);
    const GlslangResult result = compile_hlsl(wrapped.text);
    // The other way is tried first.
    const char* when = fp16 ? ", with FP16 on" : "";
    if (const std::optional<GlslMessage>& error = result.error) {
        const bool has_line = error->line >= 1 && error->line <= std::ssize(wrapped.file_lines);
        const int line = has_line ? wrapped.file_lines[error->line - 1] : pass.line;
        const std::string message = single_line(error->text) + when;
        if (may_be_glslangs_fault(message))
            throw Fault({Rule::hlsl, line, Severity::warning,
                         "glslang stops here, though Microsoft's compiler may not: " + message});
        refuse(Rule::hlsl, line, "{}", message);
    }
    if (result.shared_memory.widened_bytes > d3d11_shared_kib * 1024)
        refuse(Rule::shared_memory, pass.line,
               "the pass needs {:.0f} bytes of shared memory{}, where a 16-bit value takes 4; "
               "expected at most {} KiB",
               result.shared_memory.widened_bytes, when, d3d11_shared_kib);
}

void compile_passes(const Effect& effect, const FilesBeside& beside,
                    std::vector<Diagnostic>& found) {
    std::vector<std::vector<Diagnostic>> of_pass(effect.passes.size());
    std::atomic<std::size_t> next = 0;
    parallel_for(compilations_at_once, [&](int) {
        for (auto index = next++; index < of_pass.size(); index = next++)
            attempt(of_pass[index], [&] {
                compile_pass(effect, effect.passes[index], false, beside);
                if (effect.may_use_fp16)
                    compile_pass(effect, effect.passes[index], true, beside);
            });
    });
    for (const std::vector<Diagnostic>& some : of_pass)
        found.insert(found.end(), some.begin(), some.end());
}

} // namespace

bool is_effect(std::string_view text) {
    return text.find("MAGPIE EFFECT") != text.npos;
}

std::vector<Diagnostic> check_effect(std::string_view text, const FilesBeside& beside) {
    std::vector<Diagnostic> found;
    if (const std::optional<Effect> effect = parse_effect(text, found)) {
        attempt(found, [&] { check_texture_sizes(*effect, found); });
        for (const Texture& texture : effect->textures)
            if (texture.source)
                attempt(found, [&] { check_source(*texture.source, texture.format, beside); });
        check_limits(*effect, found);
        compile_passes(*effect, beside, found);
    }
    // Every pass finds a fault in COMMON.
    const auto place = [](const Diagnostic& each) { return std::tie(each.line, each.message); };
    std::ranges::sort(found, {}, place);
    found.erase(std::ranges::unique(found, {}, place).begin(), found.end());
    return found;
}

} // namespace upshade::magpie
