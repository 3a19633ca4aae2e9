-- Runs the commands that viewing.cpp gives it, and notes what mpv shows after each.

local utils = require "mp.utils"

local folder = mp.get_opt("viewer-folder")
local file = assert(io.open(folder .. "/plan.json"))
local plan = utils.parse_json(file:read("*a"))
file:close()

local sitting, awaited
local said = {}

local function happened(event)
    if awaited == event then
        awaited = nil
        assert(coroutine.resume(sitting))
    end
end

local function wait_for(event)
    awaited = event
    coroutine.yield()
end

local function pause(seconds)
    mp.add_timeout(seconds, function() happened("timeout") end)
    wait_for("timeout")
end

-- The answer also shows that the script has dealt with all that came before.
local function ask()
    if not plan.scripted then
        return ""
    end
    mp.command("keypress Alt+u")
    wait_for("message")
    pause(0.05)
    return table.remove(said)
end

local function view(number)
    pause(0.1)
    ask()
    -- Drawing compiles the shaders, to which the script may react.
    for _ = 1, 2 do
        mp.commandv("screenshot-to-file", ("%s/%d.png"):format(folder, number), "window")
        pause(0.05)
    end
    local status = ask()
    local noted = { said = table.concat(said, "|"), status = status, shaders = "" }
    noted.paths = mp.get_property_native("glsl-shaders")
    for _, entry in ipairs(noted.paths) do
        noted.shaders = noted.shaders .. entry:match("[^/]*$") .. " "
    end
    said = {}
    return noted
end

sitting = coroutine.create(function()
    wait_for("video")
    local views = { view(0) }
    for number, command in ipairs(plan.commands) do
        mp.command(command)
        if command == "playlist-next" then
            wait_for("video")
        end
        views[#views + 1] = view(number)
    end
    local result = assert(io.open(folder .. "/views.json", "w"))
    result:write((utils.format_json(views)))
    result:close()
    mp.command("quit")
end)
assert(coroutine.resume(sitting))

mp.register_event("playback-restart", function() happened("video") end)
mp.enable_messages("info")
mp.register_event("log-message", function(message)
    if message.prefix == "upshade" then
        said[#said + 1] = message.text:match("^(.-)%s*$")
        happened("message")
    end
end)
