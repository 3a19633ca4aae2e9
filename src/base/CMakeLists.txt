upshade_part(base fmt::fmt nlohmann_json::nlohmann_json Threads::Threads)
set_source_files_properties(version.cpp PROPERTIES
                            COMPILE_DEFINITIONS "UPSHADE_VERSION=\"${PROJECT_VERSION}\"")
