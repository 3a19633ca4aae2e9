upshade_tests(graph)
