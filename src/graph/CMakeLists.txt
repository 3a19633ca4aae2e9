upshade_part(graph upshade_core)
if(NOT MSVC)
  # Tests and calibration spend their time here, in debug builds too.
  set_source_files_properties(convolve.cpp PROPERTIES
                              COMPILE_OPTIONS "-O3;-fopenmp-simd;-fno-sanitize=all")
endif()
