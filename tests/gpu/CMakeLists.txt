upshade_tests(gpu upshade_gpu)
