# Debian's CMake file for libzip needs programs that are packaged apart from it.
pkg_check_modules(libzip REQUIRED IMPORTED_TARGET GLOBAL libzip)

upshade_part(read upshade_graph upshade_hook upshade_system PkgConfig::libzip)
upshade_embed(upshade_read model_files "${PROJECT_SOURCE_DIR}/models" *.json)
