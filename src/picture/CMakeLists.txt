find_package(JPEG REQUIRED)
# FindPNG would insist on zlib's headers, which nothing here includes.
find_path(PNG_INCLUDE_DIR png.h REQUIRED)
find_library(PNG_LIBRARY NAMES png libpng REQUIRED)

upshade_part(picture upshade_graph upshade_system)
target_include_directories(upshade_picture SYSTEM PRIVATE "${PNG_INCLUDE_DIR}")
target_link_libraries(upshade_picture PRIVATE "${PNG_LIBRARY}" JPEG::JPEG)
