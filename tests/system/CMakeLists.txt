upshade_tests(system upshade_base)
