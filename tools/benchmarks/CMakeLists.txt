add_executable(time_pages EXCLUDE_FROM_ALL time_pages.cpp)
target_link_libraries(time_pages PRIVATE upshade_cli upshade_test_support)
add_dependencies(time_pages upshade)

find_package(Vulkan QUIET)
if(Vulkan_FOUND)
  add_executable(time_dispatches EXCLUDE_FROM_ALL time_dispatches.cpp)
  target_link_libraries(time_dispatches PRIVATE Vulkan::Vulkan)
endif()
