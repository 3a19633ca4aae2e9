#pragma once

// MinGW compiles this ahead of every source. GCC 12.2's library writes a path's name as UTF-8 but
// reads one as Latin-1 (its bug 95048), which would garble each name that passes through a string.

#include <filesystem>

#if _GLIBCXX_RELEASE == 12
template <>
inline auto std::filesystem::path::_S_convert(const char* first, const char* last) {
    return __detail::__wstr_from_utf8(std::string_view(first, last - first));
}
#endif
