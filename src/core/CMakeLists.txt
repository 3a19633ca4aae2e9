pkg_check_modules(libuv REQUIRED IMPORTED_TARGET GLOBAL libuv)

upshade_part(core fmt::fmt nlohmann_json::nlohmann_json Threads::Threads)
target_link_libraries(upshade_core PRIVATE PkgConfig::libuv)
set_source_files_properties(version.cpp PROPERTIES
                            COMPILE_DEFINITIONS "UPSHADE_VERSION=\"${PROJECT_VERSION}\"")
if(MINGW)
  target_compile_options(upshade_core PUBLIC "-include${CMAKE_CURRENT_SOURCE_DIR}/utf8_paths.h")
endif()

pkg_check_modules(highway REQUIRED IMPORTED_TARGET GLOBAL libhwy>=1.0.3)
target_link_libraries(upshade_core PUBLIC PkgConfig::highway)

# upshade_simd(SOURCE...): files that Highway compiles once for each instruction set.
function(upshade_simd)
  set_source_files_properties(${ARGN} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
  if(NOT MSVC)
    # Tests and calibration spend their time here, in debug builds too.
    set_property(SOURCE ${ARGN} APPEND PROPERTY COMPILE_OPTIONS -O3 -fno-sanitize=all)
  endif()
  if(MINGW AND CMAKE_CXX_COMPILER_ID STREQUAL GNU)
    # It spills wide vectors to a stack that is aligned to 16 bytes only.
    set_property(SOURCE ${ARGN} APPEND PROPERTY COMPILE_OPTIONS -Wa,-muse-unaligned-vector-move)
  endif()
endfunction()

upshade_simd(vector_math.cpp)
