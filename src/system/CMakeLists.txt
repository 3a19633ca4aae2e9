upshade_part(system upshade_core)
target_link_libraries(upshade_system PRIVATE PkgConfig::libuv)
# Otherwise windows.h brings the old sockets, which libuv refuses in the same batch.
target_compile_definitions(upshade_system PRIVATE WIN32_LEAN_AND_MEAN)
