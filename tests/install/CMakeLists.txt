upshade_tests(install upshade_cli)
add_dependencies(test_install upshade)
