# Writes what generated/ holds into OUTPUT, with the upshade at PROGRAM.

# The old files go only once the new ones are there.
set(fresh "${OUTPUT}.new")
file(REMOVE_RECURSE "${fresh}")
block()
  set(OUTPUT "${fresh}/mpv")
  include("${CMAKE_CURRENT_LIST_DIR}/ExportShaders.cmake")
endblock()
execute_process(COMMAND "${PROGRAM}" export small --target webgpu -o "${fresh}/webgpu"
                COMMAND_ERROR_IS_FATAL ANY)

# Most shaders leave only a checksum and the lines that tell their plan.
set(plan_lines "^//!(DESC|COMPUTE) |^shared |// .*(convolution,|elementwise on| computes [0-9])")
file(GLOB shaders RELATIVE "${fresh}/mpv" "${fresh}/mpv/*.glsl")
list(FILTER shaders EXCLUDE REGEX "-(fp16|fragment)\\.glsl$|^small-(fp|dp4a|matrix)")
foreach(shader IN LISTS shaders)
  file(SHA256 "${fresh}/mpv/${shader}" checksum)
  file(STRINGS "${fresh}/mpv/${shader}" lines REGEX "${plan_lines}")
  set(listing "${checksum}  ${shader}\n")
  foreach(line IN LISTS lines)
    string(REGEX REPLACE "^//!DESC " "\n" line "${line}")
    string(REGEX REPLACE "^[\t/! ]+|: sum.*|;$" "" line "${line}")
    string(APPEND listing "${line}\n")
  endforeach()
  cmake_path(REPLACE_EXTENSION shader txt OUTPUT_VARIABLE name)
  file(WRITE "${fresh}/plans/${name}" "${listing}")
  file(REMOVE "${fresh}/mpv/${shader}")
endforeach()

file(REMOVE_RECURSE "${OUTPUT}")
file(RENAME "${fresh}" "${OUTPUT}")
