# Debian's CMake file for libzip needs programs that are packaged apart from it.
pkg_check_modules(libzip REQUIRED IMPORTED_TARGET GLOBAL libzip)

upshade_part(read upshade_network PkgConfig::libzip)
upshade_embed(upshade_read model_files "${PROJECT_SOURCE_DIR}/models" *.json)

if(TARGET upshade_hook)
  target_link_libraries(upshade_read PUBLIC upshade_hook)
endif()
foreach(reader onnx published)
  if(EXISTS "${CMAKE_CURRENT_SOURCE_DIR}/${reader}/CMakeLists.txt")
    add_subdirectory(${reader})
  endif()
endforeach()
