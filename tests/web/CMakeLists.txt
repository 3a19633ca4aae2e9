upshade_tests(web upshade_check upshade_compile)

find_path(WGPU_INCLUDE_DIR wgpu.h)
find_library(WGPU_LIBRARY wgpu_native)
if(WGPU_INCLUDE_DIR AND WGPU_LIBRARY)
  target_include_directories(test_web SYSTEM PRIVATE "${WGPU_INCLUDE_DIR}")
  target_link_libraries(test_web PRIVATE "${WGPU_LIBRARY}")
  target_compile_definitions(test_web PRIVATE UPSHADE_HAVE_WGPU)
endif()

file(GLOB scripts CONFIGURE_DEPENDS *.test.js)
foreach(script IN LISTS scripts)
  cmake_path(GET script FILENAME name)
  add_test(NAME "web: ${name}"
           COMMAND "${CMAKE_COMMAND}" "-DSCRIPT=${script}" -P "${CMAKE_CURRENT_SOURCE_DIR}/run.cmake")
  # Without LLVM's optimiser, lavapipe compiles a shader in a third of the time.
  set_tests_properties("web: ${name}" PROPERTIES LABELS web SKIP_REGULAR_EXPRESSION "SKIPPED:"
                       ENVIRONMENT "UPSHADE=$<TARGET_FILE:upshade>;GALLIVM_PERF=nopt")
endforeach()
