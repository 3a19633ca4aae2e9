upshade_tests(network)
