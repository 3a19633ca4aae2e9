upshade_part(install upshade_check upshade_read upshade_tune)
upshade_embed(upshade_install player_scripts "${CMAKE_CURRENT_LIST_DIR}/script" *.lua)
