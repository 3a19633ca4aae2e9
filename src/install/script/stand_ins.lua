-- A stand-in takes its original's place in the list only while it would give the same picture.
-- Whenever that is in doubt, the original runs.

local installed = require "upshade.installed"
local lists = require "upshade.lists"
local utils = require "mp.utils"

local stand_ins = {
    any = next(installed.stand_ins) ~= nil,
    -- The properties on which `obstacle_to` depends.
    properties = { "glsl-shader-opts", "current-vo", "fbo-format", "libplacebo-opts" },
    -- Whether mpv has failed to run some shader, which may have been a stand-in.
    distrusted = false,
}

local originals = {}
for entry, stand_in in pairs(installed.stand_ins) do
    originals[stand_in.entry] = entry
end

function stand_ins.original_of(entry)
    return originals[entry] or entry
end

local function path_of(entry)
    return mp.command_native({ "expand-path", entry })
end

-- As in loading.cpp. Nothing if the file cannot be read.
local function digest_of(path)
    local file = io.open(path, "rb")
    if not file then
        return nil
    end
    local text, digest = (file:read("*a") or ""):gsub("\r", ""), 0
    file:close()
    for index = 1, #text do
        digest = (digest * 65599 + text:byte(index) + 1) % 68719476731
    end
    return digest
end

-- By entry. A file is read again only when its size or time has changed.
local digests = {}

local function is_unchanged(entry)
    local path = path_of(entry)
    local info = utils.file_info(path)
    local stamp = info and info.size .. " " .. info.mtime .. " " .. info.ctime
    if stamp and (digests[entry] or {}).stamp ~= stamp then
        digests[entry] = { stamp = stamp, digest = digest_of(path) }
    end
    return stamp and digests[entry].digest == installed.stand_ins[entry].digest
end

local function takes_parameters()
    local major, minor = mp.get_property("mpv-version"):match("^mpv v?(%d+)%.(%d+)")
    return mp.get_property("current-vo") == "gpu-next"
        and (not major or major * 1000 + minor >= 37)
end

local function has_other_values(stand_in)
    local options = mp.get_property_native("glsl-shader-opts") or {}
    for key, value in pairs(stand_in.options) do
        if (options[key] or false) ~= value then
            return true
        end
    end
    return false
end

-- Our passes hand each other bit patterns, which only textures of floats keep.
local function has_coarse_textures()
    if mp.get_property("current-vo") == "gpu-next" then
        local forced = (mp.get_property_native("libplacebo-opts") or {}).force_low_bit_depth_fbos
        return forced and not lists.index_of({ "no", "n", "off", "false", "disabled" }, forced)
    end
    local format = mp.get_property("fbo-format", "auto")
    return format ~= "auto" and not format:find("^rgba.*f$")
end

local function is_taken_out_by_a_profile(entry)
    return lists.a_profile_has({ "glsl-shaders-remove", "glsl-shaders-toggle", "glsl-shaders-del" },
        function(value) return value:find(entry, 1, true) end)
end

-- Why the user's shader runs itself. Nothing if its stand-in can.
function stand_ins.obstacle_to(entry)
    local stand_in = installed.stand_ins[entry]
    if stand_ins.distrusted or not utils.file_info(path_of(stand_in.entry)) then
        return "mpv could not load the copy"
    elseif not is_unchanged(entry) then
        return "it has changed since `upshade install`, or cannot be read"
    elseif next(stand_in.options) and not takes_parameters() then
        return "it has settings, which need vo=gpu-next and mpv 0.37"
    elseif has_other_values(stand_in) then
        return "glsl-shader-opts has changed since `upshade install`"
    elseif has_coarse_textures() then
        return "fbo-format or libplacebo-opts would spoil the copy's picture"
    elseif is_taken_out_by_a_profile(entry) then
        return "a profile could not switch the copy off"
    end
end

function stand_ins.substitute(entry)
    local stand_in = installed.stand_ins[entry]
    return stand_in and not stand_ins.obstacle_to(entry) and stand_in.entry or entry
end

-- Completes a `change-list glsl-shaders` that looked for an original and did not find it.
function stand_ins.follow(operation, entry)
    local stand_in = installed.stand_ins[entry]
    if stand_in and lists.index_of({ "toggle", "remove" }, operation)
        and lists.index_of(lists.current(), stand_in.entry) then
        mp.commandv("change-list", "glsl-shaders", "remove", lists.to_mpv(stand_in.entry))
        if operation == "toggle" then
            mp.commandv("change-list", "glsl-shaders", "toggle", entry)
        end
    end
end

return stand_ins
