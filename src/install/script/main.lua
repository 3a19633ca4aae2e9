-- Keeps upshade's shaders where they run in mpv's list, steps through them on a key, and says
-- whether they are running. Without it a model still loads, and the user's shaders run themselves.

local blending = require "upshade.blending"
local installed = require "upshade.installed"
local keys = require "upshade.keys"
local lists = require "upshade.lists"
local ordered = require "upshade.ordering"
local show_split_labels = require "upshade.split_labels"
local stand_ins = require "upshade.stand_ins"
local utils = require "mp.utils"
local verdict = require "upshade.verdict"

lists.to_mpv, lists.from_mpv = blending.copy_of, blending.entry_of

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

local function ours_in(list)
    return lists.filtered(list, function(entry) return installed.shaders[entry] end)
end

local function has_ours(list)
    return ours_in(list)[1] ~= nil
end

-- The choice's first model, or else the first stand-in.
local function main_shader()
    local choice = installed.choices[state]
    local first = ours_in(settled)[1]
    return choice and first and installed.shaders[choice.main or first]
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
    local shader = blending.split and main_shader()
    show_split_labels(shader and (#ours_in(settled) > 1 and "upshade" or shader.model) or nil)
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

local function status()
    local choice = installed.choices[state]
    if not choice then
        return next(broken) and "off: mpv could not load a shader; see `upshade status`" or "off"
    elseif emptied then
        return choice.label .. "\nnot running: all shaders are switched off"
    end
    local shader = main_shader()
    local strength = shader and (blending.strength or shader.strength) or 1
    return choice.label .. (strength == 1 and "" or (", strength %g"):format(strength)) .. "\n"
        .. verdict(choice, settled)
end

local function show_status()
    if settled then
        say(status())
    end
end

local function show_status_and_keys()
    if settled then
        say(status() .. (state == off and "" or keys.listed()))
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

-- `change` gives the words for what it has done.
local function adjust(change)
    follow_up:kill()
    catch_up()
    local shader = main_shader()
    if not shader then
        return show_status()
    end
    local strength, split = blending.strength, blending.split
    local words = change(strength or shader.strength)
    blending.failure = nil
    catch_up()
    if blending.failure then
        blending.strength, blending.split = strength, split
        catch_up()
        return say("could not change the picture: " .. blending.failure)
    end
    say(words .. (status():match("\nnot running.*") or ""))
end

local function toggle_split()
    blending.split = not blending.split
    return blending.split and "side by side" or "whole picture"
end

local function stronger_by(tenths)
    return function(strength)
        blending.strength = math.max(0, math.min(20, math.floor(strength * 10 + 0.5) + tenths)) / 10
        return ("strength %g"):format(blending.strength)
    end
end

local function bind_keys()
    for _, binding in ipairs(mp.get_property_native("input-bindings", {})) do
        local command = binding.cmd
        if binding.section == "default" and not binding.is_weak
            and command:find("cycle%-values.*glsl%-shaders") then
            mp.add_forced_key_binding(binding.key, function() run_on_their_list(command) end)
        end
    end
    keys.bind("status", show_status_and_keys)
    for name, change in pairs({ split = toggle_split, weaker = stronger_by(-1),
                                stronger = stronger_by(1) }) do
        keys.bind(name, function() return settled and adjust(change) end)
    end
end

mp.observe_property("glsl-shaders", "native", on_list_changed)
for _, property in ipairs(stand_ins.any and stand_ins.properties or {}) do
    mp.observe_property(property, "native", catch_up_soon)
end
mp.observe_property("video-out-params/rotate", "number", function()
    if blending.split then
        catch_up_soon()
    end
end)
mp.register_script_message("upshade-next", step)
mp.add_hook("on_unload", 50, hand_back)
mp.register_event("playback-restart", take_over)
bind_keys()
mp.enable_messages(stand_ins.any and "debug" or "error")
mp.register_event("log-message", on_log)
