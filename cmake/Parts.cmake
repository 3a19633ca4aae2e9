# upshade_part(NAME LIBRARY...): the sources of the current folder as the library upshade_NAME.
function(upshade_part name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
  add_library(upshade_${name} STATIC ${sources})
  target_include_directories(upshade_${name} PUBLIC "${PROJECT_SOURCE_DIR}/src")
  target_link_libraries(upshade_${name} PUBLIC ${ARGN})
endfunction()

# upshade_embed(TARGET FUNCTION FOLDER GLOB...): compiles files into TARGET, where
# `std::span<const EmbeddedFile> upshade::FUNCTION()` lists them by their path below FOLDER.
function(upshade_embed target function folder)
  list(TRANSFORM ARGN PREPEND "${folder}/")
  file(GLOB files CONFIGURE_DEPENDS ${ARGN})
  set(output "${CMAKE_CURRENT_BINARY_DIR}/${function}.cpp")
  set(script "${PROJECT_SOURCE_DIR}/cmake/Embed.cmake")
  add_custom_command(
    OUTPUT "${output}"
    COMMAND "${CMAKE_COMMAND}" "-DFUNCTION=${function}" "-DFOLDER=${folder}" "-DFILES=${files}"
            "-DOUTPUT=${output}" -P "${script}"
    DEPENDS ${files} "${script}"
    VERBATIM)
  target_sources(${target} PRIVATE "${output}")
  # So that clang-tidy can read every batch before anything is built.
  set_source_files_properties("${output}" PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endfunction()

# upshade_tests(NAME LIBRARY...): the sources of the current folder as the program test_NAME.
function(upshade_tests name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
  add_executable(test_${name} ${sources})
  target_link_libraries(test_${name} PRIVATE upshade_test_support Catch2::Catch2WithMain ${ARGN})
  # The sanitizers' build cannot use a GPU.
  if(UPSHADE_SANITIZE)
    set(selection TEST_SPEC "~[gpu]")
  endif()
  # lavapipe spends longer optimising a test's shader than running it.
  catch_discover_tests(test_${name} ${selection} TEST_PREFIX "${name}: " PROPERTIES LABELS ${name}
                       SKIP_REGULAR_EXPRESSION "SKIPPED:" ENVIRONMENT GALLIVM_PERF=nopt)
endfunction()
