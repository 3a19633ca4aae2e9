find_package(glslang CONFIG REQUIRED)

upshade_part(check upshade_hook upshade_system)
target_link_libraries(upshade_check PRIVATE glslang::glslang glslang::SPIRV
                                            glslang::glslang-default-resource-limits)
upshade_embed(upshade_check dawn_script "${CMAKE_CURRENT_LIST_DIR}" dawn.js)

# SPIRV-Cross is optional because conda-forge has no package of it. Debian's build, which ./dev then
# brings in, may need a newer C library than conda's compiler has, so it must prove that it links.
find_path(SPIRV_CROSS_INCLUDE_DIR spirv_hlsl.hpp PATH_SUFFIXES spirv_cross)
set(spirv_cross "")
foreach(library hlsl glsl core)
  find_library(SPIRV_CROSS_${library} spirv-cross-${library})
  list(APPEND spirv_cross "${SPIRV_CROSS_${library}}")
endforeach()
if(SPIRV_CROSS_INCLUDE_DIR AND NOT spirv_cross MATCHES NOTFOUND)
  include(CheckCXXSourceCompiles)
  block()
    set(CMAKE_REQUIRED_INCLUDES "${SPIRV_CROSS_INCLUDE_DIR}")
    set(CMAKE_REQUIRED_LIBRARIES ${spirv_cross})
    check_cxx_source_compiles("#include <spirv_hlsl.hpp>
      int main() { spirv_cross::CompilerHLSL(nullptr, 0).compile(); }" SPIRV_CROSS_LINKS)
  endblock()
endif()
if(SPIRV_CROSS_LINKS)
  target_include_directories(upshade_check SYSTEM PRIVATE "${SPIRV_CROSS_INCLUDE_DIR}")
  target_link_libraries(upshade_check PRIVATE ${spirv_cross})
  target_compile_definitions(upshade_check PRIVATE UPSHADE_HAS_SPIRV_CROSS)
else()
  message(STATUS "Building without SPIRV-Cross: Direct3D 11 is checked only in part")
endif()
