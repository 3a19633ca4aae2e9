upshade_tests(export)
