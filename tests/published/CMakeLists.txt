upshade_tests(published upshade_read)
