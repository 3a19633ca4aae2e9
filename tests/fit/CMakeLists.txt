upshade_tests(fit upshade_fit)
