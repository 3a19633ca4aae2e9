upshade_part(core fmt::fmt nlohmann_json::nlohmann_json Threads::Threads)
set_source_files_properties(version.cpp PROPERTIES
                            COMPILE_DEFINITIONS "UPSHADE_VERSION=\"${PROJECT_VERSION}\"")
if(MINGW)
  target_compile_options(upshade_core PUBLIC "-include${CMAKE_CURRENT_SOURCE_DIR}/utf8_paths.h")
endif()
