find_package(CLI11 CONFIG REQUIRED GLOBAL)

# All but main, so that the man page and completions can be made from the same definition.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
add_library(upshade_cli STATIC ${sources})
target_link_libraries(upshade_cli PUBLIC CLI11::CLI11 upshade_picture upshade_read upshade_compile
                                         upshade_gpu upshade_install)

add_executable(upshade main.cpp)
target_link_libraries(upshade PRIVATE upshade_cli)
set_target_properties(upshade PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")

# The limits on nesting assume Linux's 8 MiB of stack.
if(MSVC)
  target_sources(upshade PRIVATE upshade.manifest)
  target_link_options(upshade PRIVATE /STACK:8388608)
elseif(WIN32)
  enable_language(RC)
  target_sources(upshade PRIVATE upshade.rc)
  set_source_files_properties(upshade.rc PROPERTIES OBJECT_DEPENDS
                              "${CMAKE_CURRENT_LIST_DIR}/upshade.manifest")
  target_link_options(upshade PRIVATE LINKER:--stack,8388608)
endif()
