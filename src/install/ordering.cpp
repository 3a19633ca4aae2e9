#include "install/ordering.h"

#include <algorithm>
#include <optional>

namespace upshade {

std::vector<std::string> ordered(const OrderingFacts& facts, const std::vector<std::string>& list,
                                 const std::vector<std::string>& choice) {
    std::vector<std::string> result;
    std::optional<std::size_t> old_place;
    for (const std::string& entry : list)
        if (!facts.ours.contains(entry))
            result.push_back(entry);
        else if (!old_place)
            old_place = result.size();
    if (choice.empty())
        return result;
    const auto must_follow = [&](const std::string& entry) {
        const auto use = facts.theirs.find(entry);
        if (use == facts.theirs.end())
            return !old_place;
        return std::ranges::any_of(choice, [&](const std::string& ours) {
            const std::string& stage = facts.ours.at(ours);
            return use->second.enlarges == stage || use->second.reads.contains(stage);
        });
    };
    const auto latest = result.begin() + old_place.value_or(result.size());
    result.insert(std::find_if(result.begin(), latest, must_follow), choice.begin(), choice.end());
    return result;
}

} // namespace upshade
