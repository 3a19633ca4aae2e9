-- The line down the middle of a split picture, and the name of each side.

local overlay = mp.create_osd_overlay("ass-events")
local label = nil

local function draw(_, window)
    if not label or not window or window.w == 0 then
        return
    end
    local middle = (window.ml + window.w - window.mr) / 2
    local size = math.max(window.h / 24, 10)
    local function text(corner, x, words)
        return ("{\\an%d\\fs%d\\pos(%d,%d)}%s"):format(corner, size, x, window.h * 0.15, words)
    end
    overlay.res_x, overlay.res_y = window.w, window.h
    local line = "{\\an7\\bord0\\pos(%d,0)\\p1}m 0 0 l 2 0 2 %d 0 %d"
    overlay.data = table.concat({
        line:format(middle - 1, window.h, window.h),
        text(9, middle - size / 2, (label:gsub("[{}\\]", " "))),
        text(7, middle + size / 2, "plain"),
    }, "\n")
    overlay:update()
end

-- `left` names the side with the model. Without it the labels go.
return function(left)
    if left == label then
        return
    end
    label = left
    mp.unobserve_property(draw)
    if label then
        mp.observe_property("osd-dimensions", "native", draw)
    else
        overlay:remove()
    end
end
