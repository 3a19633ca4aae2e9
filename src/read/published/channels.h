#pragma once

// What a shader computes, one channel at a time and at the size of its input. How channels were
// packed into passes and textures is forgotten here; layers.h gathers them again.

#include "graph/operations.h"
#include "hook/user_shader.h"
#include "read/published/values.h"

#include <map>
#include <variant>

namespace upshade::published {

struct Tap {
    ChannelId channel = 0;
    Point offset;
    Padding padding = Padding::edge;

    auto operator<=>(const Tap&) const = default;
};

struct Sum {
    double bias = 0;
    /// With their weights. Those of zero stay, so that a layer's channels all read the same.
    std::vector<std::pair<Tap, double>> taps;

    static Sum of(Tap tap) { return {0, {{tap, 1}}}; }
    void add(const Sum& other, double factor);
    /// Sorts the taps, and joins equal ones.
    void merge_taps();

    auto operator<=>(const Sum&) const = default;
};

struct Activation {
    ChannelId source = 0;
    Function function;
    /// Of a rectifier, below zero. If it is not 0, nothing else reads the source.
    double slope = 0;

    auto operator<=>(const Activation&) const = default;
};

struct Channel {
    /// The picture's channels come first, and each follows those that it reads.
    std::variant<Input, Sum, Activation> definition;
    /// What its pass saves, and that pass's line. It points into the shader.
    const hook::Name* origin = nullptr;
};

class Channels {
public:
    explicit Channels(int colours) : all_(colours) {}

    int count() const { return static_cast<int>(all_.size()); }
    const Channel& operator[](ChannelId id) const { return all_[id]; }
    /// Null if the channel is of another kind.
    template <typename Kind>
    const Kind* as(ChannelId id) const {
        return std::get_if<Kind>(&all_[id].definition);
    }

    ChannelId add(Sum sum, const hook::Name& origin);
    /// Or the one that there is already.
    ChannelId add(const Activation& activation, const hook::Name& origin);

private:
    std::vector<Channel> all_;
    std::map<Activation, ChannelId> activations_;
    std::size_t tap_count_ = 0;
};

} // namespace upshade::published
