# Debian's CMake file for libzip needs programs that are packaged apart from it.
pkg_check_modules(libzip REQUIRED IMPORTED_TARGET GLOBAL libzip)

find_path(PROTOZERO_INCLUDE_DIR protozero/pbf_reader.hpp REQUIRED)

upshade_part(read upshade_graph upshade_hook upshade_system PkgConfig::libzip)
target_include_directories(upshade_read SYSTEM PRIVATE "${PROTOZERO_INCLUDE_DIR}")
upshade_embed(upshade_read model_files "${PROJECT_SOURCE_DIR}/models" *.json)
