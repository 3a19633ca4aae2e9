find_package(JPEG REQUIRED)
find_package(PNG REQUIRED)

upshade_part(picture upshade_graph upshade_system)
target_link_libraries(upshade_picture PRIVATE JPEG::JPEG PNG::PNG ZLIB::ZLIB)

# Not by pkg-config, whose files for Debian's static libraries name the system's folders.
foreach(library webpdemux webpmux webp exif lcms2)
  find_library(${library}_LIBRARY ${library} REQUIRED)
  target_link_libraries(upshade_picture PRIVATE "${${library}_LIBRARY}")
endforeach()
foreach(header webp/mux.h libexif/exif-data.h lcms2.h)
  string(MAKE_C_IDENTIFIER "${header}_FOLDER" folder)
  find_path(${folder} ${header} REQUIRED)
  target_include_directories(upshade_picture SYSTEM PRIVATE "${${folder}}")
endforeach()
