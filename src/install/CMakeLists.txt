upshade_part(install upshade_gpu upshade_hook upshade_picture)
upshade_embed(upshade_install player_scripts "${CMAKE_CURRENT_LIST_DIR}" upshade.lua)
