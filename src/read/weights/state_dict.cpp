#include "read/weights/state_dict.h"

#include "core/error.h"
#include "core/limits.h"
#include "core/text.h"

#include <fmt/ranges.h>

#include <algorithm>
#include <array>

namespace upshade {
namespace {

std::string without_wrappers(std::string_view name) {
    // The last three are how a module that was saved whole holds its parts.
    constexpr std::array<std::string_view, 5> wrappers{"module", "_orig_mod", "_modules",
                                                       "_parameters", "_buffers"};
    if (name.size() > limits::name_bytes)
        fail("the name {} is longer than the limit of {} bytes", quote(name), limits::name_bytes);
    auto parts = split(name, '.');
    std::erase_if(parts, [&](auto part) { return std::ranges::count(wrappers, part) > 0; });
    return fmt::format("{}", fmt::join(parts, "."));
}

/// Lower is better: averaged weights before raw ones, and shallow names before deep ones.
std::pair<std::ptrdiff_t, std::ptrdiff_t> rank(std::string_view prefix) {
    constexpr std::array<std::string_view, 6> usual{"",           "params_ema", "params",
                                                    "state_dict", "model",      "model_state_dict"};
    auto parts = split(prefix, '.');
    const auto depth = std::ssize(parts);
    if (depth > 1)
        parts.pop_back();
    const auto best = std::ranges::find_first_of(usual, parts);
    return {best - usual.begin(), depth};
}

} // namespace

void StateDict::add_tensor(std::string_view name, std::function<Tensor()> decode) {
    if (tensors_.size() == limits::state_dict_entries)
        fail("it holds more than the limit of {} tensors", limits::state_dict_entries);
    const auto [entry, is_new] = tensors_.try_emplace(without_wrappers(name), Entry{});
    // A clash matters only to whoever wants that tensor.
    entry->second.decode = is_new ? std::move(decode) : []() -> Tensor {
        fail("the file holds two tensors of this name");
    };
}

void StateDict::add_number(std::string_view name, std::int64_t number) {
    numbers_[without_wrappers(name)] = number;
}

bool StateDict::focus_on(std::string_view name) {
    const std::string wanted = without_wrappers(name);
    std::multimap<decltype(rank("")), std::string> prefixes;
    for (const auto& [key, entry] : tensors_) {
        if (!key.ends_with(wanted))
            continue;
        const std::string prefix = key.substr(0, key.size() - wanted.size());
        if (prefix.empty() || prefix.ends_with('.'))
            prefixes.emplace(rank(prefix), prefix);
    }
    if (prefixes.empty())
        return false;
    const auto best = prefixes.begin();
    if (prefixes.count(best->first) > 1)
        fail("it holds both {} and {}; save the weights of one network alone, or name them in "
             "full in a model file (docs/models.md)",
             quote(best->second + wanted), quote(std::next(best)->second + wanted));
    prefix_ = best->second;
    return true;
}

bool StateDict::has(std::string_view name) const {
    return tensors_.contains(prefix_ + without_wrappers(name));
}

Tensor StateDict::take(std::string_view name) {
    const auto found = tensors_.find(prefix_ + without_wrappers(name));
    if (found == tensors_.end())
        fail("tensor {} is missing; the file holds {}", quote(name), summary());
    found->second.taken = true;
    return in_context("tensor " + quote(name), found->second.decode);
}

std::vector<float> StateDict::take_list(std::string_view name) {
    Tensor tensor = take(name);
    return in_context("tensor " + quote(name), [&] { return as_list(std::move(tensor)); });
}

void StateDict::ignore(std::string_view name) {
    if (const auto found = tensors_.find(prefix_ + without_wrappers(name)); found != tensors_.end())
        found->second.taken = true;
}

std::optional<std::int64_t> StateDict::number(std::string_view name) const {
    for (std::string prefix = prefix_;; prefix.erase(prefix.rfind('.') + 1)) {
        if (const auto found = numbers_.find(prefix + std::string(name)); found != numbers_.end())
            return found->second;
        if (prefix.empty())
            return std::nullopt;
        prefix.pop_back();
    }
}

std::vector<std::string> StateDict::untaken() const {
    std::vector<std::string> names;
    for (const auto& [key, entry] : tensors_)
        if (!entry.taken && key.starts_with(prefix_))
            names.push_back(key.substr(prefix_.size()));
    return names;
}

std::string StateDict::summary() const {
    constexpr std::size_t shown = 4;
    if (tensors_.empty())
        return "no tensors";
    std::vector<std::string> names;
    for (auto entry = tensors_.begin(); entry != tensors_.end() && names.size() < shown; ++entry)
        names.push_back(quote(entry->first));
    const auto more = tensors_.size() - names.size();
    return fmt::format("{}{}", fmt::join(names, ", "),
                       more > 0 ? fmt::format(" and {} more", more) : "");
}

std::vector<float> as_list(Tensor tensor) {
    const auto count = std::ssize(tensor.values);
    if (count == 0 || (count > 1 && std::ranges::count(tensor.shape, count) == 0))
        fail("its shape is {}; expected one value for each channel", shape_text(tensor.shape));
    if (count > limits::channels)
        fail("it has values for {} channels; the limit is {}", count, limits::channels);
    return std::move(tensor.values);
}

} // namespace upshade
