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

local function has_halved_chroma(video)
    local format = video["hw-pixelformat"] or video.pixelformat or ""
    local has_more = format:find("4[24][024]p") and not format:find("420")
    return video.colormatrix ~= "rgb" and not has_more and not format:find("gray")
end

local function obstacle_to(shader, video, most_pixels)
    local output, decoder = mp.get_property("current-vo"), mp.get_property("hwdec-current")
    if not lists.index_of({ "gpu", "gpu-next", "libmpv" }, output) then
        return ("vo=%s runs no shaders; use vo=gpu-next"):format(tostring(output))
    elseif shader.stage == "LUMA" and video.colormatrix == "rgb" then
        return "this model skips RGB files; the model small-rgb takes them"
    elseif shader.stage == "LUMA" and lists.index_of(rgb_decoders, decoder) then
        return ("it cannot work with hwdec=%s; use hwdec=%s-copy"):format(decoder, decoder)
    elseif shader.stage == "CHROMA" and not has_halved_chroma(video) then
        return "this video's colour is not at half the size (4:2:0), so it needs no chroma model"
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
        local is_plane = stage == "LUMA" or stage == "CHROMA"
        if (earlier and enlarged == stage) or (not is_plane and enlarged == "LUMA") then
            return other, true
        end
        possible = earlier and not enlarged and other or possible
    end
    return possible, false
end

local function without_stand_in(list)
    local original = lists.filtered(list, function(entry) return installed.stand_ins[entry] end)[1]
    if not original then
        return "not running: your own shader is switched off, so its faster copy is too"
    end
    return ("your own %s runs, and not its faster copy, because %s"):format(name_of(original),
        stand_ins.obstacle_to(original) or "the shaders have only just changed")
end

return function(choice, list)
    local video = mp.get_property_native("video-out-params")
    local entry = choice.main
        or lists.filtered(list, function(listed) return installed.shaders[listed] end)[1]
    if not entry then
        return without_stand_in(list)
    elseif not video then
        return "not running: there is no video"
    end
    local obstacle = obstacle_to(installed.shaders[entry], video, choice.most_pixels)
    local models, ms = measured(list)
    if obstacle then
        local chroma = measured(lists.filtered(choice.entries, function(ours)
            return ours ~= entry and installed.shaders[ours].stage == "CHROMA"
        end))[1]
        return "not running: " .. obstacle .. (chroma and ("\nonly %s runs"):format(chroma) or "")
    end
    local rival, certain = rival_to(entry, list)
    -- While it is paused, mpv may still list the passes of an earlier frame.
    local paused = mp.get_property_bool("pause")
    if models[1] and not (paused and certain) then
        return "running " .. table.concat(models, " and then ")
            .. (ms > 0 and (", %.1f ms a frame"):format(ms) or "")
    elseif rival then
        return ((certain and "not running: %s enlarges" or "may not be running: %s may enlarge")
            .. " the picture first"):format(name_of(rival))
    elseif not passes_drawn()[1] then
        return "it should be running, but this player does not tell"
    end
    return paused and "play the video to see whether it runs"
        or "not running: mpv has left it out; `upshade status` may say why"
end
