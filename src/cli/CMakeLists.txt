find_package(CLI11 CONFIG REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(upshade ${sources})
target_link_libraries(upshade PRIVATE CLI11::CLI11 upshade_picture upshade_read upshade_compile
                                      upshade_gpu upshade_player)
if(MSVC)
  target_sources(upshade PRIVATE upshade.manifest)
endif()
set_target_properties(upshade PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
