upshade_tests(system upshade_system)
