-- mpv's list of shaders, and lists in general.

local function itself(entry)
    return entry
end

-- These two turn an entry into what mpv lists for it, and back.
local lists = { to_mpv = itself, from_mpv = itself }

function lists.index_of(list, wanted)
    for index, entry in ipairs(list) do
        if entry == wanted then
            return index
        end
    end
end

function lists.filtered(list, keep)
    local kept = {}
    for _, entry in ipairs(list) do
        kept[#kept + 1] = keep(entry) and entry or nil
    end
    return kept
end

function lists.mapped(list, change)
    local changed = {}
    for index, entry in ipairs(list) do
        changed[index] = change(entry)
    end
    return changed
end

function lists.same(first, second)
    return table.concat(first, "\n") == table.concat(second, "\n")
end

local function as_mpv_has_it()
    local list = mp.get_property_native("glsl-shaders", {})
    return lists.filtered(list, function(entry) return entry ~= "" end)
end

function lists.current()
    return lists.mapped(as_mpv_has_it(), lists.from_mpv)
end

function lists.set(list)
    list = lists.mapped(list, lists.to_mpv)
    if not lists.same(list, as_mpv_has_it()) then
        mp.set_property_native("glsl-shaders", list)
    end
end

-- Whether some profile has one of these options, with a value and a name that `fits` accepts.
function lists.a_profile_has(options, fits)
    for _, profile in ipairs(mp.get_property_native("profile-list", {})) do
        for _, option in ipairs(profile.options) do
            if lists.index_of(options, option.key)
                and (not fits or fits(option.value, profile.name)) then
                return true
            end
        end
    end
    return false
end

return lists
