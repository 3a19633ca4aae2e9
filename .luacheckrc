-- mpv may be built with Lua 5.1, 5.2 or LuaJIT.
std = "min"
read_globals = { "mp" }
max_line_length = 100
-- As a release wrote them.
exclude_files = { "tests/install/block-format-*" }
