upshade_tests(plan upshade_compile)
