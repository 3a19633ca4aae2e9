pkg_check_modules(libuv REQUIRED IMPORTED_TARGET GLOBAL libuv)

upshade_part(system upshade_core)
target_link_libraries(upshade_system PRIVATE PkgConfig::libuv)
