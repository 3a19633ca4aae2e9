upshade_tests(player upshade_player)
add_dependencies(test_player upshade)
