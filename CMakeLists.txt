cmake_minimum_required(VERSION 3.25)
project(upshade VERSION 0.3.0 LANGUAGES C CXX
        DESCRIPTION "Compiles super-resolution networks to mpv and WebGPU shaders")

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()

option(UPSHADE_TESTS "Build the tests" ON)
# Headers take most of a file's time. The price is that a file's own names must differ in its part.
option(CMAKE_UNITY_BUILD "Compile several files as one" ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 16 CACHE STRING "Files compiled as one; 0 means a whole part")

if(MSVC)
  add_compile_options(/W3 /utf-8)
else()
  # Without contraction every machine rounds alike, so shaders reproduce byte for byte.
  add_compile_options(-Wall -Wextra -Wshadow -Wno-missing-field-initializers -ffp-contract=off)
  # Nothing reads the exception flags, and keeping them stops loops that compare from vectorising.
  add_compile_options(-fno-trapping-math)
endif()

find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)
find_package(fmt CONFIG REQUIRED)
find_package(nlohmann_json CONFIG REQUIRED)

include(cmake/Parts.cmake)
include(cmake/Sanitizers.cmake)

# Each part uses only those before it.
foreach(part core system graph picture hook read machine numerics emit kernels schedule codegen targets check compile gpu tune install cli)
  add_subdirectory(src/${part})
endforeach()
if(UPSHADE_SANITIZE)
  # These do little arithmetic, and optimising them would take longer than it saves.
  foreach(part tune install cli)
    target_compile_options(upshade_${part} PRIVATE -O0)
  endforeach()
endif()

add_custom_target(generated
  COMMAND "${CMAKE_COMMAND}" "-DPROGRAM=$<TARGET_FILE:upshade>"
          "-DOUTPUT=${PROJECT_SOURCE_DIR}/generated" -P "${PROJECT_SOURCE_DIR}/cmake/Generate.cmake"
  VERBATIM)

add_subdirectory(packaging/manual)
include(cmake/Packaging.cmake)

if(UPSHADE_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
