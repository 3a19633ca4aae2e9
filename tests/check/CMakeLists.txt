upshade_tests(check upshade_check)
add_dependencies(test_check upshade)
