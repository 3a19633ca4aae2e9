-- The strength, and the picture split side by side. vo=gpu has no parameters for shaders, so mpv
-- gets temporary copies of ours with one more pass, as tune/strength.h describes.

local installed = require "upshade.installed"
local utils = require "mp.utils"

local blending = {
    -- Nothing while each shader has the strength that it was installed with.
    strength = nil,
    split = false,
    -- Why a copy could not be made.
    failure = nil,
}

-- mpv reads a path only once, so each setting has a copy of its own.
local copies, entries = {}, {}

-- gpu-next rotates the picture after the shaders have run, and the other outputs before.
local function plain_side()
    local sides = { [90] = "0.0, -1.0", [180] = "-1.0, 0.0", [270] = "0.0, 1.0" }
    return mp.get_property("current-vo") == "gpu-next"
        and sides[mp.get_property_number("video-out-params/rotate")] or "1.0, 0.0"
end

local function last_place_of(part, text)
    local last, found = nil, text:find(part, 1, true)
    while found do
        last, found = found, text:find(part, found + 1, true)
    end
    return last
end

local function blended(text, how, values)
    text = text:gsub("\r", "")
    text = text:sub(1, (text:find(how.mark, 1, true) or 0) - 1):gsub(how.save, "")
    if values.strength == 1 and values.side == "0.0" then
        return text
    end
    local place = assert(last_place_of(how.last_pass, text), "the shader has been edited")
    local pass = how.pass:gsub("%${(%a+)}",
        { strength = ("%.6f"):format(values.strength), side = values.side })
    return text:sub(1, place - 1) .. how.save .. text:sub(place) .. pass
end

local count = 0

-- On Windows, os.tmpname may give a name in the drive's root.
local function new_path()
    count = count + 1
    local folder = package.config:sub(1, 1) == "\\" and os.getenv("TEMP")
    return folder and utils.join_path(folder, ("upshade-%d-%d.glsl"):format(utils.getpid(), count))
        or os.tmpname()
end

local function make_copy(entry, values)
    local original = assert(io.open(mp.command_native({ "expand-path", entry }), "rb"))
    local text = original:read("*a")
    original:close()
    text = blended(text, installed.shaders[entry].blending, values)
    local path = new_path()
    entries[path] = entry
    local copy = assert(io.open(path, "wb"))
    assert(copy:write(text))
    assert(copy:close())
    return path
end

-- What mpv is given for an entry of the list.
function blending.copy_of(entry)
    local shader = installed.shaders[entry]
    if not shader or not shader.blending then
        return entry
    end
    local values = { strength = blending.strength or shader.strength,
                     side = blending.split and plain_side() or "0.0" }
    if values.strength == shader.strength and not blending.split then
        return entry
    end
    local key = table.concat({ entry, values.strength, values.side }, "\n")
    if not copies[key] then
        local made, result = pcall(make_copy, entry, values)
        copies[key] = made and result or nil
        blending.failure = not made and result:gsub("^.-:%d+: ", "") or blending.failure
    end
    return copies[key] or entry
end

function blending.entry_of(path)
    return entries[path] or path
end

mp.register_event("shutdown", function()
    for path in pairs(entries) do
        os.remove(path)
    end
end)

return blending
