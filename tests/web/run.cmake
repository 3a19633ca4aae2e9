# Runs the test file SCRIPT with node, or skips it visibly.
find_program(node node)
if(node AND EXISTS "${CMAKE_CURRENT_LIST_DIR}/../../node_modules")
  execute_process(COMMAND "${node}" --expose-gc "${SCRIPT}" COMMAND_ERROR_IS_FATAL ANY)
elseif("$ENV{CI}" STREQUAL "true")
  message(FATAL_ERROR "CI needs node and `npm ci`")
else()
  message("SKIPPED: needs node and `npm ci`")
endif()
