-- The keys of this script. It takes none that the user or another script has.

local installed = require "upshade.installed"

local keys = {}

local meanings = { { "split", "side by side" }, { "weaker", "weaker" }, { "stronger", "stronger" } }
local bound = {}

local function is_taken(key)
    for _, binding in ipairs(mp.get_property_native("input-bindings", {})) do
        if binding.key == key then
            return true
        end
    end
    return key == ""
end

function keys.bind(name, action)
    -- With input-default-bindings=no, mpv ignores a script's key unless it is forced.
    local add_binding = mp.get_property_bool("input-default-bindings") and mp.add_key_binding
        or mp.add_forced_key_binding
    bound[name] = not is_taken(installed.keys[name]) and installed.keys[name] or nil
    add_binding(bound[name], name, action)
    mp.register_script_message("upshade-" .. name, action)
end

-- A line for the screen, with its line break.
function keys.listed()
    local parts = {}
    for _, meaning in ipairs(meanings) do
        parts[#parts + 1] = bound[meaning[1]] and bound[meaning[1]] .. " " .. meaning[2] or nil
    end
    parts[#parts + 1] = installed.next_key ~= "" and installed.next_key .. " next or off" or nil
    return parts[1] and "\n" .. table.concat(parts, ", ") or ""
end

return keys
