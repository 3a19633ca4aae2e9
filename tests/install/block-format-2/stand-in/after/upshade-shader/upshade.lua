-- Written by `upshade install`. It keeps upshade's shaders where they run in mpv's list, steps
-- through them on a key, and says whether they are running. They load without it too.

local utils = require "mp.utils"

local installed = utils.parse_json("{\"at_front\":false,\"choices\":[{\"entries\":[],\"label\":\"net\",\"most_pixels\":0}],\"enlarged_stages\":{\"~~/net.glsl\":\"LUMA\"},\"shaders\":{\"~~/upshade-shader/net-fp16.glsl\":{\"model\":\"net\",\"passes\":[\"net fp16: pass 1 of 1\"],\"stage\":\"LUMA\",\"zoom\":1.2}},\"stand_ins\":{\"~~/net.glsl\":\"~~/upshade-shader/net-fp16.glsl\"},\"status_key\":\"Alt+u\",\"their_list\":[\"~~/net.glsl\"]}")
local off = #installed.choices + 1

local state = 1
-- An emptied list means "no shaders", so ours stay out until it has one again or the key is used.
local emptied = false
-- The list as this script last left it.
local settled = nil
-- The list as a profile or a key last left it, and whether it is back in place for a while.
local given, handed_back = nil, false
local between_files = false
local broken = {}
local stood_in_for = {}
for theirs, ours in pairs(installed.stand_ins) do
    stood_in_for[ours] = theirs
end

local function index_of(list, wanted)
    for index, entry in ipairs(list) do
        if entry == wanted then
            return index
        end
    end
end

local function filtered(list, keep)
    local kept = {}
    for _, entry in ipairs(list) do
        kept[#kept + 1] = keep(entry) and entry or nil
    end
    return kept
end

local function same(first, second)
    return table.concat(first, "\n") == table.concat(second, "\n")
end

local function is_ours(entry)
    return installed.shaders[entry] ~= nil
end

local function current_list()
    local list = mp.get_property_native("glsl-shaders", {})
    return filtered(list, function(entry) return entry ~= "" end)
end

local function set_list(list)
    if not same(list, current_list()) then
        mp.set_property_native("glsl-shaders", list)
    end
end

-- The list of the user's own shaders, and how many of them come before our choice.
local function their_part(list)
    local theirs, before = {}, nil
    for _, entry in ipairs(list) do
        if stood_in_for[entry] or not is_ours(entry) then
            theirs[#theirs + 1] = stood_in_for[entry] or entry
        else
            before = before or #theirs
        end
    end
    return theirs, before
end

-- Ahead of the first shader that enlarges the same planes, or that install did not see and that
-- is not already before ours.
local function place_among(theirs, stage, before)
    for index, entry in ipairs(theirs) do
        local enlarged = installed.enlarged_stages[entry]
        if enlarged == stage or (before and index > before) or not (enlarged or before) then
            return index
        end
    end
    return #theirs + 1
end

local function arrange(theirs, before)
    local list = {}
    local choice = not emptied and installed.choices[state]
    for index, entry in ipairs(theirs) do
        list[index] = choice and installed.stand_ins[entry] or entry
    end
    if choice and choice.entries[1] then
        local place = place_among(theirs, installed.shaders[choice.entries[1]].stage, before)
        for index, entry in ipairs(choice.entries) do
            table.insert(list, place + index - 1, entry)
        end
    end
    settled = list
    set_list(list)
end

-- mpv.conf could only put the stand-ins at an end of the list. Each goes back behind the shaders
-- that came before the one it stands in for.
local function their_starting_part(list)
    local theirs = filtered(list, function(entry) return not is_ours(entry) end)
    local earlier = {}
    for _, entry in ipairs(installed.their_list) do
        if installed.stand_ins[entry] and index_of(list, installed.stand_ins[entry]) then
            local place = #theirs
            while place > 0 and not earlier[theirs[place]] do
                place = place - 1
            end
            table.insert(theirs, place + 1, entry)
        end
        earlier[entry] = true
    end
    return theirs
end

local replacing = { "glsl-shaders", "glsl-shaders-set", "glsl-shaders-clr" }
local adding = { "glsl-shader", "glsl-shaders-append", "glsl-shaders-add", "glsl-shaders-pre" }

local function a_profile_has(names)
    for _, profile in ipairs(mp.get_property_native("profile-list", {})) do
        for _, option in ipairs(profile.options) do
            if index_of(names, option.key) then
                return true
            end
        end
    end
    return false
end

-- Someone who names shaders on the command line, or comments our line out, does not want ours.
local function is_unwanted(list)
    local starts_listed = installed.choices[1].entries[1]
        or filtered(installed.their_list, function(entry) return installed.stand_ins[entry] end)[1]
    return not filtered(list, is_ours)[1]
        and (mp.get_property_bool("option-info/glsl-shaders/set-from-commandline")
            or starts_listed and not a_profile_has(replacing))
end

local function start(first_list)
    local list = current_list()
    state = is_unwanted(first_list) and off or state
    emptied = #list == 0 and #installed.their_list > 0
    local at_an_end = installed.at_front or next(stood_in_for)
    if at_an_end and filtered(list, is_ours)[1] then
        arrange(their_starting_part(list))
    else
        given = list
        arrange(their_part(list))
    end
end

local function catch_up()
    if between_files then
        return
    end
    local list = current_list()
    if handed_back and same(list, given) then
        set_list(settled)
    elseif not same(list, settled) then
        given, emptied = list, #list == 0
        arrange(their_part(list))
    end
    handed_back = false
end

-- What a profile does between our reading the list and our writing it is lost, and mpv has no lock.
-- Profiles act in bursts, so this waits for a lull.
local lull = mp.add_timeout(0.05, catch_up)
lull:kill()

local function catch_up_soon()
    lull:kill()
    lull:resume()
end

local function on_list_changed(_, list)
    if settled then
        catch_up_soon()
    else
        start(list or {})
    end
end

-- With profile-restore=copy-equal, mpv undoes a profile only if the list is as that profile left
-- it. Most profiles end between one file's last frame and the next one's first.
local function hand_back()
    if settled and not between_files and (a_profile_has(replacing) or a_profile_has(adding)) then
        catch_up()
        if given then
            handed_back, between_files = true, true
            set_list(given)
        end
    end
end

local function take_over()
    if between_files then
        between_files = false
        catch_up_soon()
    end
end

-- Some commands look for the user's entries in the list, so they get to see only those.
local function depends_on_their_list(command)
    return command:find("cycle%-values.*glsl%-shaders")
        or next(stood_in_for)
            and (command:find("glsl%-shaders%s+toggle") or command:find("glsl%-shaders%s+remove"))
end

local function run_on_their_list(command)
    set_list((their_part(current_list())))
    mp.command(command)
    given, handed_back, emptied = nil, false, false
    arrange(current_list())
end

local function passes_drawn()
    return mp.get_property_native("vo-passes", {}).fresh or {}
end

-- The models that ran in the last new frame, and their time in ms.
local function measured()
    local models, nanoseconds = {}, 0
    for _, pass in ipairs(passes_drawn()) do
        for _, entry in ipairs(settled) do
            local shader = installed.shaders[entry]
            local found = shader and filtered(shader.passes, function(name)
                return pass.desc:find(name, 1, true)
            end)[1]
            if found then
                nanoseconds = nanoseconds + pass.avg
                models[#models + 1] = found == shader.passes[#shader.passes] and shader.model or nil
                break
            end
        end
    end
    return models, nanoseconds / 1e6
end

-- 0 until a frame has been drawn.
local function zoom_of(video)
    local window = mp.get_property_native("osd-dimensions")
    -- A negative margin is a part that is cut off, which a shader's condition does not count.
    local width = window.w - math.max(window.ml, 0) - math.max(window.mr, 0)
    local height = window.h - math.max(window.mt, 0) - math.max(window.mb, 0)
    if (video.rotate or 0) % 180 == 90 then
        width, height = height, width
    end
    return math.min(width / video.w, height / video.h)
end

local function obstacle_to(shader, video)
    local output, most_pixels = mp.get_property("current-vo"), installed.choices[state].most_pixels
    if not index_of({ "gpu", "gpu-next", "libmpv" }, output) then
        return ("vo=%s runs no shaders"):format(tostring(output))
    elseif shader.stage == "LUMA" and video.colormatrix == "rgb" then
        return "this is an RGB source, which a luma model skips"
    elseif zoom_of(video) > 0 and zoom_of(video) <= shader.zoom then
        return ("the window is too small: %.2f times the video's size, not over %g"):format(
            zoom_of(video), shader.zoom)
    elseif most_pixels > 0 and video.w * video.h > most_pixels then
        return "no model is fast enough for a video this large"
    end
end

-- A shader that enlarges the picture before ours does, or else one that might.
local function rival_to(entry)
    local stage, possible = installed.shaders[entry].stage, nil
    for index, other in ipairs(settled) do
        local enlarged = installed.enlarged_stages[stood_in_for[other] or other]
        local earlier = index < index_of(settled, entry)
        if (earlier and enlarged == stage) or (stage ~= "LUMA" and enlarged == "LUMA") then
            return other, true
        end
        possible = earlier and not enlarged and other or possible
    end
    return possible, false
end

local function verdict()
    local video = mp.get_property_native("video-out-params")
    local entry = installed.choices[state].entries[1] or filtered(settled, is_ours)[1]
    if emptied then
        return "not running: the list of shaders was emptied"
    elseif not entry then
        return "not running: the shader that it stands in for is not in the list"
    elseif not video then
        return "not running: there is no video"
    end
    local obstacle = obstacle_to(installed.shaders[entry], video)
    if obstacle then
        return "not running: " .. obstacle
    end
    local models, ms = measured()
    local rival, certain = rival_to(entry)
    -- While it is paused, mpv may still list the passes of an earlier frame.
    local paused = mp.get_property_bool("pause")
    if models[1] and not (paused and certain) then
        return ("running %s, %s"):format(table.concat(models, " and then "),
            ms > 0 and ("%.1f ms a frame"):format(ms) or "at a cost that this driver does not tell")
    elseif rival then
        return ((certain and "not running: %s enlarges" or "not seen running: %s may enlarge")
            .. " the picture first"):format(rival:match("[^/\\]*$"))
    elseif not passes_drawn()[1] then
        return "nothing keeps it from running, but this player does not list what it draws"
    end
    return paused and "play the video to see whether it runs"
        or "not running: mpv has dropped it; `upshade status` may say why"
end

local function say(text)
    mp.msg.info((text:gsub("\n", ": ")))
    mp.osd_message("upshade: " .. text, 4)
end

local function show_status()
    if state == off then
        say(next(broken) and "off: mpv could not compile a shader; see `upshade status`" or "off")
    elseif settled then
        say(installed.choices[state].label .. "\n" .. verdict())
    end
end

-- By then mpv has drawn some frames with the new choice.
local follow_up = mp.add_timeout(1, show_status)
follow_up:kill()

local function step()
    if not emptied or state == off then
        state = state % off + 1
    end
    while broken[state] do
        state = state + 1
    end
    emptied = false
    local list = current_list()
    arrange(settled and (their_part(list)) or their_starting_part(list))
    follow_up:kill()
    if state == off then
        show_status()
    else
        say(installed.choices[state].label)
        follow_up:resume()
    end
end

-- Where gpu-next drops a shader that does not compile, the other outputs log its numbered lines and
-- paint the window blue. They log them only once, so the key must not return to that choice.
local function on_error(message)
    local from_output = (message.prefix .. "/"):find("^vo/gpu/") or message.prefix:find("^libmpv")
    if from_output and message.text:find("^%[ *%d+%] ") and filtered(settled or {}, is_ours)[1] then
        broken[state], state = true, off
        arrange(their_part(current_list()))
        show_status()
    end
end

local function bind_keys()
    -- With input-default-bindings=no, mpv ignores a script's key unless it is forced.
    local force = not mp.get_property_bool("input-default-bindings")
    for _, binding in ipairs(mp.get_property_native("input-bindings", {})) do
        local command = binding.cmd
        if binding.section == "default" and not binding.is_weak then
            force = force and binding.key ~= installed.status_key
            if depends_on_their_list(command) and not command:find("upshade%-next") then
                mp.add_forced_key_binding(binding.key, function() run_on_their_list(command) end)
            end
        end
    end
    local add_binding = force and mp.add_forced_key_binding or mp.add_key_binding
    add_binding(installed.status_key, "status", show_status)
end

mp.observe_property("glsl-shaders", "native", on_list_changed)
mp.register_script_message("upshade-next", step)
mp.register_script_message("upshade-status", show_status)
mp.add_hook("on_unload", 50, hand_back)
mp.register_event("playback-restart", take_over)
bind_keys()
mp.enable_messages("error")
mp.register_event("log-message", on_error)
