#include "read/published/host.h"

namespace upshade::published {
namespace {

/// Of a texture that has `block` texels for each pixel of the picture.
Value size_of(hook::Size picture, hook::Size block) {
    return {{.rows = 2},
            {{1.0 * picture.width * block.width, {}, Gradient{{0, 0, 1.0 * block.width, 0}}},
             {1.0 * picture.height * block.height, {}, Gradient{{0, 0, 0, 1.0 * block.height}}}}};
}

Value id(Point point, Gradient of_x, Gradient of_y) {
    return {{Base::unsigned_integer, 3},
            {{1.0 * point.x, {}, of_x}, {1.0 * point.y, {}, of_y}, {0}}};
}

Value global_id(const Host& host) {
    const auto [across, down] = host.dispatch.threads;
    const auto [step_x, step_y] = host.dispatch.threads_per_pixel;
    return id({host.group.x * across + host.thread.x, host.group.y * down + host.thread.y},
              {{1.0 * step_x, 0}}, {{0, 1.0 * step_y}});
}

Value position(const Host& host) {
    const Value centre = combine("+", construct({.rows = 2}, {global_id(host)}), Value::of({0.5}));
    return combine("/", centre, size_of(host.picture, host.dispatch.block));
}

Value texel_size(const Sampler& sampler) {
    return combine("/", Value::of({1}), size_of(sampler.picture, sampler.texture.block));
}

} // namespace

std::optional<Sampler> Host::sampler_of(std::string_view name, std::string_view suffix) const {
    if (!name.ends_with(suffix))
        return std::nullopt;
    const auto found = dispatch.textures.find(name.substr(0, name.size() - suffix.size()));
    if (found == dispatch.textures.end())
        return std::nullopt;
    return Sampler{*found->second, picture};
}

std::optional<Value> Host::value_of(std::string_view name) const {
    if (const auto sampler = sampler_of(name, "_size"))
        return size_of(picture, sampler->texture.block);
    if (const auto sampler = sampler_of(name, "_pt"))
        return texel_size(*sampler);
    if (sampler_of(name, "_pos"))
        return position(*this);
    if (sampler_of(name, "_mul"))
        return Value::of({1});
    if (!dispatch.is_compute)
        return std::nullopt;
    if (name == "gl_WorkGroupSize")
        return Value{{Base::unsigned_integer, 3},
                     {{1.0 * dispatch.threads.width}, {1.0 * dispatch.threads.height}, {1}}};
    if (name == "gl_GlobalInvocationID")
        return global_id(*this);
    if (name == "gl_WorkGroupID" || name == "gl_LocalInvocationID")
        return id(name == "gl_WorkGroupID" ? group : thread, Gradient::uneven(),
                  Gradient::uneven());
    return std::nullopt;
}

std::optional<Value> Host::call(std::string_view name, const std::vector<Value>& arguments) const {
    if (const auto sampler = sampler_of(name, "_tex"); sampler && arguments.size() == 1)
        return sampler->sample(arguments[0]);
    if (const auto sampler = sampler_of(name, "_texOff"); sampler && arguments.size() == 1) {
        const Value offset = combine("*", texel_size(*sampler), construct({.rows = 2}, arguments));
        return sampler->sample(combine("+", position(*this), offset));
    }
    if (const auto sampler = sampler_of(name, "_gather"); sampler && arguments.size() == 2)
        return sampler->gather(arguments[0], arguments[1].scalar().whole());
    return std::nullopt;
}

} // namespace upshade::published
