-- Written by `upshade install`.

package.preload["upshade.installed"] = function()
return (require("mp.utils").parse_json("{\"at_front\":false,\"choices\":[{\"entries\":[],\"label\":\"net\",\"most_pixels\":0}],\"had_shaders\":true,\"ordering\":{\"ours\":{},\"theirs\":{\"~~/net.glsl\":{\"enlarges\":\"LUMA\",\"reads\":[\"OUTPUT\"]}}},\"shaders\":{\"~~/upshade-shader/net-fp16.glsl\":{\"model\":\"net\",\"passes\":[\"net fp16: pass 1 of 1\"],\"stage\":\"LUMA\",\"zoom\":1.2}},\"stand_ins\":{\"~~/net.glsl\":{\"digest\":44445160245,\"entry\":\"~~/upshade-shader/net-fp16.glsl\",\"options\":{}}},\"status_key\":\"Alt+u\"}"))
end

package.preload["upshade.lists"] = function()
-- mpv's list of shaders, and lists in general.

local lists = {}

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

function lists.current()
    local list = mp.get_property_native("glsl-shaders", {})
    return lists.filtered(list, function(entry) return entry ~= "" end)
end

function lists.set(list)
    if not lists.same(list, lists.current()) then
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
end

package.preload["upshade.main"] = function()
-- Keeps upshade's shaders where they run in mpv's list, steps through them on a key, and says
-- whether they are running. Without it a model still loads, and the user's shaders run themselves.

local installed = require "upshade.installed"
local lists = require "upshade.lists"
local ordered = require "upshade.ordering"
local stand_ins = require "upshade.stand_ins"
local utils = require "mp.utils"
local verdict = require "upshade.verdict"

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

local function has_ours(list)
    return lists.filtered(list, function(entry) return installed.shaders[entry] end)[1] ~= nil
end

local function their_part(list)
    return ordered(installed.ordering, lists.mapped(list, stand_ins.original_of), {})
end

local function arranged(list)
    local choice = not emptied and installed.choices[state]
    if not choice then
        return their_part(list)
    end
    list = ordered(installed.ordering, lists.mapped(list, stand_ins.original_of), choice.entries)
    return lists.mapped(list, stand_ins.substitute)
end

local function arrange(list)
    settled = arranged(list)
    lists.set(settled)
end

local replacing = { "glsl-shaders", "glsl-shaders-set", "glsl-shaders-clr" }
local adding = { "glsl-shader", "glsl-shaders-append", "glsl-shaders-add", "glsl-shaders-pre" }

local function a_profile_changes_the_list(fits)
    return lists.a_profile_has(replacing, fits) or lists.a_profile_has(adding, fits)
end

-- Someone who names shaders on the command line, or comments our line out, does not want ours.
local function is_unwanted(list)
    return not has_ours(list)
        and (mp.get_property_bool("option-info/glsl-shaders/set-from-commandline")
            or installed.choices[1].entries[1] and not lists.a_profile_has(replacing))
end

local function start(first_list)
    local list = lists.current()
    state = is_unwanted(first_list) and off or state
    emptied = #list == 0 and installed.had_shaders
    -- mpv.conf could put ours only at an end of the list, which says nothing about their place.
    if installed.at_front and has_ours(list) then
        arrange(their_part(list))
    else
        given = list
        arrange(list)
    end
end

local function catch_up()
    if between_files then
        return
    end
    local list = lists.current()
    if handed_back and lists.same(list, given) then
        list = settled
    elseif not lists.same(list, settled) then
        given, emptied = list, #list == 0
    end
    handed_back = false
    arrange(list)
end

-- What a profile does between our reading the list and our writing it is lost, and mpv has no lock.
-- Profiles act in bursts, so this waits for a lull.
local lull = mp.add_timeout(0.05, catch_up)
lull:kill()

local function catch_up_soon()
    lull:kill()
    if settled then
        lull:resume()
    end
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
    if settled and not between_files and a_profile_changes_the_list() then
        catch_up()
        if given then
            handed_back, between_files = true, true
            lists.set(given)
        end
    end
end

local function take_over()
    if between_files then
        between_files = false
        catch_up_soon()
    end
end

-- By profile, the list before and after it. For one that ends while a file plays, we do what mpv
-- would have done with a list that we had not touched.
local around_profile = {}

local function follow_profile(name, mode)
    local around = around_profile[name]
    around_profile[name] = nil
    if between_files or not a_profile_changes_the_list(function(_, own) return own == name end) then
        return
    elseif mode ~= "restore" then
        around_profile[name] = { before = around and around.before or settled,
                                 after = lists.current() }
    elseif around and lists.same(their_part(lists.current()), their_part(around.after)) then
        lists.set(around.before)
    end
end

-- mpv tells a script of the commands of keys, menus and other scripts only in its log.
local function follow_command(line)
    local command, rest = line:match("^Run command: ([%w-]+), .-args=%[(.*)%]")
    if command ~= "change-list" and command ~= "apply-profile" then
        return
    end
    local arguments = {}
    while rest:find("=") do
        local value, _, trail = utils.parse_json(rest:match("=(.*)"), true)
        arguments[#arguments + 1], rest = value, trail
    end
    if command == "apply-profile" then
        follow_profile(arguments[1], arguments[2])
    elseif arguments[1] == "glsl-shaders" then
        stand_ins.follow(arguments[2], arguments[3])
    end
end

-- cycle-values compares the whole list with its values, so it gets to see only the user's.
local function run_on_their_list(command)
    lists.set(their_part(lists.current()))
    mp.command(command)
    given, handed_back, emptied = nil, false, false
    arrange(lists.current())
end

local function say(text)
    mp.msg.info((text:gsub("\n", ": ")))
    mp.osd_message("upshade: " .. text, 4)
end

local function show_status()
    local choice = installed.choices[state]
    if not choice then
        say(next(broken) and "off: mpv could not compile a shader; see `upshade status`" or "off")
    elseif emptied then
        say(choice.label .. "\nnot running: the list of shaders was emptied")
    elseif settled then
        say(choice.label .. "\n" .. verdict(choice, settled))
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
    arrange(settled and lists.current() or their_part(lists.current()))
    follow_up:kill()
    if state == off then
        show_status()
    else
        say(installed.choices[state].label)
        follow_up:resume()
    end
end

-- gpu-next drops a shader that does not compile. The other outputs log its numbered lines and paint
-- the window blue. They log them only once, so the key must not return to that choice.
local function on_error(message)
    local from_output = (message.prefix .. "/"):find("^vo/gpu/") or message.prefix:find("^libmpv")
    if from_output and message.text:find("^%[ *%d+%] ") and has_ours(settled) then
        broken[state], state = true, off
        arrange(lists.current())
        show_status()
    elseif message.text:find("^Failed executing hook") then
        stand_ins.distrusted = true
        catch_up_soon()
    end
end

local function on_log(message)
    if settled and message.level == "error" then
        on_error(message)
    elseif settled then
        follow_command(message.text)
    end
end

local function bind_keys()
    -- With input-default-bindings=no, mpv ignores a script's key unless it is forced.
    local force = not mp.get_property_bool("input-default-bindings")
    for _, binding in ipairs(mp.get_property_native("input-bindings", {})) do
        local command = binding.cmd
        if binding.section == "default" and not binding.is_weak then
            force = force and binding.key ~= installed.status_key
            if command:find("cycle%-values.*glsl%-shaders") then
                mp.add_forced_key_binding(binding.key, function() run_on_their_list(command) end)
            end
        end
    end
    local add_binding = force and mp.add_forced_key_binding or mp.add_key_binding
    add_binding(installed.status_key, "status", show_status)
end

mp.observe_property("glsl-shaders", "native", on_list_changed)
for _, property in ipairs(stand_ins.any and stand_ins.properties or {}) do
    mp.observe_property(property, "native", catch_up_soon)
end
mp.register_script_message("upshade-next", step)
mp.register_script_message("upshade-status", show_status)
mp.add_hook("on_unload", 50, hand_back)
mp.register_event("playback-restart", take_over)
bind_keys()
mp.enable_messages(stand_ins.any and "debug" or "error")
mp.register_event("log-message", on_log)
end

package.preload["upshade.ordering"] = function()
-- Where our shaders go in mpv's list: `ordered` of ordering.h, which has the rule.

local lists = require "upshade.lists"

return function(facts, list, choice)
    local result, old_place = {}, nil
    for _, entry in ipairs(list) do
        if not facts.ours[entry] then
            result[#result + 1] = entry
        else
            old_place = old_place or #result + 1
        end
    end
    local stage = facts.ours[choice[1]]
    local function must_follow(entry)
        local use = facts.theirs[entry]
        if not use then
            return not old_place
        end
        return use.enlarges == stage or lists.index_of(use.reads, stage)
    end
    local place, latest = 1, old_place or #result + 1
    while place < latest and not must_follow(result[place]) do
        place = place + 1
    end
    for index, entry in ipairs(choice) do
        table.insert(result, place + index - 1, entry)
    end
    return result
end
end

package.preload["upshade.stand_ins"] = function()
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
        return "its faster copy could not be loaded"
    elseif not is_unchanged(entry) then
        return "it has changed since `upshade install`, or cannot be read"
    elseif next(stand_in.options) and not takes_parameters() then
        return "it has parameters, which need vo=gpu-next and mpv 0.37"
    elseif has_other_values(stand_in) then
        return "glsl-shader-opts has changed since `upshade install`"
    elseif has_coarse_textures() then
        return "its faster copy needs textures of floats"
    elseif is_taken_out_by_a_profile(entry) then
        return "a profile looks for it in the list"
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
        mp.commandv("change-list", "glsl-shaders", "remove", stand_in.entry)
        if operation == "toggle" then
            mp.commandv("change-list", "glsl-shaders", "toggle", entry)
        end
    end
end

return stand_ins
end

package.preload["upshade.verdict"] = function()
-- Whether our shader is running, or why not, in words for the screen.

local installed = require "upshade.installed"
local lists = require "upshade.lists"
local stand_ins = require "upshade.stand_ins"

local rgb_decoders = { "mediacodec", "dxva2", "vdpau" }

local function name_of(entry)
    return entry:match("[^/\\]*$")
end

local function passes_drawn()
    return mp.get_property_native("vo-passes", {}).fresh or {}
end

-- The models that ran in the last new frame, and their time in ms.
local function measured(list)
    local models, nanoseconds = {}, 0
    for _, pass in ipairs(passes_drawn()) do
        for _, entry in ipairs(list) do
            local shader = installed.shaders[entry]
            local found = shader and lists.filtered(shader.passes, function(name)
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

local function obstacle_to(shader, video, most_pixels)
    local output, decoder = mp.get_property("current-vo"), mp.get_property("hwdec-current")
    if not lists.index_of({ "gpu", "gpu-next", "libmpv" }, output) then
        return ("vo=%s runs no shaders"):format(tostring(output))
    elseif shader.stage == "LUMA" and video.colormatrix == "rgb" then
        return "this is an RGB source, which a luma model skips"
    elseif shader.stage == "LUMA" and lists.index_of(rgb_decoders, decoder) then
        return ("hwdec=%s delivers RGB, which a luma model skips; use hwdec=%s-copy"):format(
            decoder, decoder)
    elseif zoom_of(video) > 0 and zoom_of(video) <= shader.zoom then
        return ("the window is too small: %.2f times the video's size, not over %g"):format(
            zoom_of(video), shader.zoom)
    elseif most_pixels > 0 and video.w * video.h > most_pixels then
        return "no model is fast enough for a video this large"
    end
end

-- A shader that enlarges the picture before ours does, or else one that might.
local function rival_to(entry, list)
    local stage, possible = installed.shaders[entry].stage, nil
    for index, other in ipairs(list) do
        local enlarged = (installed.ordering.theirs[stand_ins.original_of(other)] or {}).enlarges
        local earlier = index < lists.index_of(list, entry)
        if (earlier and enlarged == stage) or (stage ~= "LUMA" and enlarged == "LUMA") then
            return other, true
        end
        possible = earlier and not enlarged and other or possible
    end
    return possible, false
end

local function without_stand_in(list)
    local original = lists.filtered(list, function(entry) return installed.stand_ins[entry] end)[1]
    if not original then
        return "not running: the shader that it stands in for is not in the list"
    end
    return ("not running: %s runs itself, because %s"):format(name_of(original),
        stand_ins.obstacle_to(original) or "the list has only just changed")
end

return function(choice, list)
    local video = mp.get_property_native("video-out-params")
    local entry = choice.entries[1]
        or lists.filtered(list, function(listed) return installed.shaders[listed] end)[1]
    if not entry then
        return without_stand_in(list)
    elseif not video then
        return "not running: there is no video"
    end
    local obstacle = obstacle_to(installed.shaders[entry], video, choice.most_pixels)
    if obstacle then
        return "not running: " .. obstacle
    end
    local models, ms = measured(list)
    local rival, certain = rival_to(entry, list)
    -- While it is paused, mpv may still list the passes of an earlier frame.
    local paused = mp.get_property_bool("pause")
    if models[1] and not (paused and certain) then
        return ("running %s, %s"):format(table.concat(models, " and then "),
            ms > 0 and ("%.1f ms a frame"):format(ms) or "at a cost that this driver does not tell")
    elseif rival then
        return ((certain and "not running: %s enlarges" or "not seen running: %s may enlarge")
            .. " the picture first"):format(name_of(rival))
    elseif not passes_drawn()[1] then
        return "nothing keeps it from running, but this player does not list what it draws"
    end
    return paused and "play the video to see whether it runs"
        or "not running: mpv has dropped it; `upshade status` may say why"
end
end

require "upshade.main"
