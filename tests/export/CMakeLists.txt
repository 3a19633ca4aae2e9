upshade_tests(export upshade_check)
set_source_files_properties(generated_test.cpp PROPERTIES
                            COMPILE_DEFINITIONS "UPSHADE_CMAKE=\"${CMAKE_COMMAND}\"")
