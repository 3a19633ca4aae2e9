# The seeds come from the writers that the other tests use.
add_library(upshade_fuzz_targets STATIC targets.cpp seeds.cpp ../../tests/onnx/text_models.cpp
                                        ../../tests/read/file_writers.cpp)
target_include_directories(upshade_fuzz_targets PUBLIC ..)
target_link_libraries(
  upshade_fuzz_targets PUBLIC upshade_read upshade_compile upshade_install upshade_test_support
                              ONNX::onnx ONNX::onnx_proto protobuf::libprotobuf)

# Compiled in every build, so that it cannot rot.
add_library(upshade_fuzz_entry OBJECT fuzzer.cpp)
target_link_libraries(upshade_fuzz_entry PUBLIC upshade_fuzz_targets)

if(UPSHADE_FUZZ)
  add_executable(fuzzer)
  target_link_libraries(fuzzer PRIVATE upshade_fuzz_entry)
  target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)
endif()
