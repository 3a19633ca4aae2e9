find_package(glslang CONFIG REQUIRED)

upshade_part(check upshade_hook)
target_link_libraries(upshade_check PRIVATE glslang::glslang glslang::SPIRV
                                            glslang::glslang-default-resource-limits)
upshade_embed(upshade_check dawn_script "${CMAKE_CURRENT_LIST_DIR}" dawn.js)
