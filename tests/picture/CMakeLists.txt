find_package(JPEG REQUIRED)
find_package(PNG REQUIRED)

upshade_tests(picture upshade_picture JPEG::JPEG PNG::PNG)
add_dependencies(test_picture upshade)
