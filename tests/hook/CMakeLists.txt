upshade_tests(hook upshade_hook)
