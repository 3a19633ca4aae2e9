# Writes the ready-made mpv shaders into OUTPUT, with the upshade at PROGRAM.
file(GLOB models "${CMAKE_CURRENT_LIST_DIR}/../models/*.json")
list(TRANSFORM models REPLACE ".*/(.*)\\.json" "\\1")

function(export_models)
  execute_process(COMMAND "${PROGRAM}" export ${models} ${ARGN} -o "${OUTPUT}"
                  COMMAND_ERROR_IS_FATAL ANY)
endfunction()

export_models(--math fp32,fp16,dp4a,matrix,matrix-int8,fragment)
export_models(--math matrix,matrix-int8 --gpu amd)
export_models(--math fp16,matrix,matrix-int8 --gpu intel)
