find_package(Catch2 CONFIG REQUIRED)
include(Catch)

# Optimising the tests' own code would take longer than it saves.
if(NOT MSVC)
  add_compile_options(-O0)
endif()

file(GLOB lists CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(list IN LISTS lists)
  cmake_path(GET list PARENT_PATH folder)
  add_subdirectory("${folder}")
endforeach()

# These tools share the tests' networks and file writers.
foreach(tool benchmarks fit fuzz)
  add_subdirectory("${PROJECT_SOURCE_DIR}/tools/${tool}" "${PROJECT_BINARY_DIR}/tools/${tool}")
endforeach()
