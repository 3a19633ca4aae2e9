add_library(upshade_fit STATIC errors.cpp fit.cpp measurements.cpp)
target_link_libraries(upshade_fit PUBLIC upshade_gpu upshade_read upshade_test_support)
target_include_directories(upshade_fit PUBLIC ..)

add_executable(fit_costs main.cpp)
target_link_libraries(fit_costs PRIVATE upshade_fit)
