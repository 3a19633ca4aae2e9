upshade_tests(ffmpeg nlohmann_json::nlohmann_json)
