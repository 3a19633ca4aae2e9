upshade_tests(commands upshade_read)
add_dependencies(test_commands upshade)
