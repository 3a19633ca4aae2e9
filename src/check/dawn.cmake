upshade_embed(upshade_check dawn_script "${CMAKE_CURRENT_LIST_DIR}" dawn.js)
