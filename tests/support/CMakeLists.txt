file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(upshade_test_support STATIC ${sources})
target_include_directories(upshade_test_support PUBLIC "${PROJECT_SOURCE_DIR}/tests")
target_link_libraries(upshade_test_support PUBLIC upshade_picture upshade_read Catch2::Catch2)
set_source_files_properties(
  places.cpp PROPERTIES COMPILE_DEFINITIONS
  "UPSHADE_SOURCE_DIR=\"${PROJECT_SOURCE_DIR}\";UPSHADE_PROGRAM=\"$<TARGET_FILE:upshade>\"")
