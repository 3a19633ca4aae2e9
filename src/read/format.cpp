#include "read/format.h"

#include "core/ascii.h"
#include "core/error.h"
#include "read/json.h"
#include "read/onnx/onnx.h"
#include "system/mishaps.h"

#include <array>

namespace upshade {
namespace {

using namespace std::string_view_literals;

/// A 64-bit length, then JSON. The length's low bytes may look like the start of any other format;
/// its high bytes, even in a damaged file, do not look like text.
bool is_safetensors(std::string_view bytes) {
    return bytes.size() > 8 && bytes[8] == '{' &&
           bytes.substr(3, 5).find_first_of("\0\xFF"sv) != bytes.npos;
}

bool is_pickle(std::string_view bytes) {
    return bytes.starts_with('\x80') && (bytes.size() == 1 || (bytes[1] >= 2 && bytes[1] <= 9));
}

bool has_hook_directive(std::string_view text) {
    constexpr std::string_view directive = "//!HOOK";
    if (text.find('\0') != text.npos)
        return false;
    for (auto at = text.find(directive); at != text.npos; at = text.find(directive, at + 1))
        if (at == 0 || "\r\n"sv.find(text[text.find_last_not_of(" \t", at - 1)]) != text.npos)
            return true;
    return false;
}

bool looks_like_json(std::string_view text) {
    // A shader's directives look like comments.
    while (starts_with_comment(text) && !text.starts_with("//!")) {
        const std::string_view closing = text.starts_with("/*") ? "*/" : "\n";
        const std::size_t end = text.find(closing);
        text = end == text.npos ? "" : trimmed(text.substr(end + closing.size()));
    }
    return text.starts_with('{') || text.starts_with('[');
}

struct Signature {
    std::string_view start;
    std::string_view explanation;
};

constexpr std::string_view packed =
    "it is a compressed archive; unpack it and name the model inside";
constexpr std::string_view a_picture = "it is a picture, not a model";
constexpr std::string_view old_pickle =
    "it is a pickle of protocol 0 or 1; save it again with protocol 2 or newer";

constexpr std::array other_files{
    Signature{"\x1F\x8B", packed},
    Signature{"7z\xBC\xAF", packed},
    Signature{"Rar!", packed},
    Signature{"\xFD"
              "7zXZ",
              packed},
    Signature{"\x89PNG", a_picture},
    Signature{"\xFF\xD8\xFF", a_picture},
    Signature{"ccollections\n", old_pickle},
    Signature{"(dp0\n", old_pickle},
    Signature{"}q\0"sv, old_pickle},
    Signature{"\x89HDF", "it is an HDF5 file, as Keras writes; export the model to ONNX"},
    Signature{"7767517", "it is an ncnn model; use the ONNX or PyTorch file that it was made from"},
};

} // namespace

Format format_of(std::string_view bytes) {
    if (is_safetensors(bytes))
        return Format::safetensors;
    if (is_pickle(bytes) || bytes.starts_with("PK\3\4") || bytes.starts_with("PK\5\6"))
        return Format::checkpoint;
    const auto text = trimmed(without_byte_order_mark(bytes));
    if (looks_like_json(text))
        return Format::json;
    if (failed_download(bytes))
        return Format::unknown;
    if (has_hook_directive(text))
        return Format::user_shader;
    return looks_like_onnx(bytes) ? Format::onnx : Format::unknown;
}

void refuse_unknown_format(std::string_view bytes) {
    if (const auto found = failed_download(bytes))
        fail("expected a model, found {}", *found);
    if (is_utf16(bytes))
        fail("it is text in UTF-16; save it as UTF-8");
    for (const Signature& signature : other_files)
        if (bytes.starts_with(signature.start))
            fail("{}", signature.explanation);
    fail("it is {}not a model that upshade knows; expected ONNX, a PyTorch file, safetensors, a "
         "CuNNy pickle, JSON (a model file, a kernel or Framecast's manifest) or an mpv shader",
         bytes.size() < 10 ? "truncated, or " : "");
}

} // namespace upshade
