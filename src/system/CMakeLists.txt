upshade_part(system upshade_core)
target_link_libraries(upshade_system PRIVATE PkgConfig::libuv)
