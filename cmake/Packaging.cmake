# `cmake --install` and CPack. Libraries that do not come with the system, such as those of a conda
# environment, are copied along, so that the result outlives the environment.
include(GNUInstallDirs)

set(UPSHADE_LICENCES "" CACHE PATH "A folder with the licences of the libraries that are linked in")

if(WIN32)
  # One folder, with the program in plain sight.
  set(CMAKE_INSTALL_BINDIR .)
  set(CMAKE_INSTALL_DOCDIR .)
  set(private_libraries .)
else()
  set(private_libraries lib/upshade)
  file(RELATIVE_PATH way "/${CMAKE_INSTALL_BINDIR}" "/${private_libraries}")
  set_target_properties(upshade PROPERTIES
                        INSTALL_RPATH "$<IF:$<PLATFORM_ID:Darwin>,@loader_path,$ORIGIN>/${way}")
endif()

if(CMAKE_CROSSCOMPILING)
  install(TARGETS upshade RUNTIME DESTINATION "${CMAKE_INSTALL_BINDIR}")
else()
  if(POLICY CMP0207)
    install(CODE "cmake_policy(SET CMP0207 NEW)")
  endif()
  install(TARGETS upshade RUNTIME_DEPENDENCY_SET libraries
          RUNTIME DESTINATION "${CMAKE_INSTALL_BINDIR}")
  install(RUNTIME_DEPENDENCY_SET libraries
          PRE_EXCLUDE_REGEXES "^(api|ext)-ms-" "^ld-linux" "^lib(c|m|dl|rt|pthread|resolv)\\.so"
          POST_EXCLUDE_REGEXES "^/(usr/)?lib(64)?/" "^/System/" "[Ss]ystem32"
          DESTINATION "${private_libraries}")
endif()
install(FILES LICENSE README.md CHANGELOG.md DESTINATION "${CMAKE_INSTALL_DOCDIR}")
install(DIRECTORY docs DESTINATION "${CMAKE_INSTALL_DOCDIR}")
if(UPSHADE_LICENCES)
  install(DIRECTORY "${UPSHADE_LICENCES}/" DESTINATION "${CMAKE_INSTALL_DOCDIR}/licences")
endif()

if(WIN32)
  set(CPACK_GENERATOR ZIP)
elseif(APPLE)
  set(CPACK_GENERATOR TGZ)
else()
  set(CPACK_GENERATOR TGZ DEB)
endif()
set(CPACK_PACKAGE_CONTACT "the upshade authors")
set(CPACK_PACKAGE_VENDOR "the upshade authors")
set(CPACK_PACKAGE_DIRECTORY "${PROJECT_BINARY_DIR}")
set(CPACK_RESOURCE_FILE_LICENSE "${PROJECT_SOURCE_DIR}/LICENSE")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION video)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS libvulkan1)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS mpv)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
    "Exports trained networks as validated shaders, and installs the fastest into mpv.")
find_program(DPKG_SHLIBDEPS dpkg-shlibdeps)
if(DPKG_SHLIBDEPS)
  set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
endif()
include(CPack)
