-- Holds the script to ordering.json. mpv runs it, in the project's root.

for _, name in ipairs({ "lists", "ordering" }) do
    package.preload["upshade." .. name] = loadfile("src/install/script/" .. name .. ".lua")
end

local function check()
    local ordered = require "upshade.ordering"
    local file = assert(io.open("tests/install/ordering.json"))
    local facts = require("mp.utils").parse_json(file:read("*a"))
    file:close()
    for number, case in ipairs(facts.cases) do
        local result = table.concat(ordered(facts, case.list, case.choice), " ")
        assert(result == table.concat(case.result, " "), ("case %d gave %s"):format(number, result))
    end
    return #facts.cases .. " cases passed"
end

local passed, message = pcall(check)
print(message)
mp.commandv("quit", passed and 0 or 1)
