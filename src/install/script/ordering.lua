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
    local function must_follow(entry)
        local use = facts.theirs[entry]
        if not use then
            return not old_place
        end
        return lists.filtered(choice, function(ours)
            return use.enlarges == facts.ours[ours] or lists.index_of(use.reads, facts.ours[ours])
        end)[1]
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
