upshade_part(tune upshade_compile upshade_gpu upshade_hook upshade_picture)
upshade_embed(upshade_tune blend_sources "${CMAKE_CURRENT_LIST_DIR}" blend.glsl)
