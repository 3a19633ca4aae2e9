upshade_tests(player upshade_player upshade_read)
add_dependencies(test_player upshade)
