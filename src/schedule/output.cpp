#include "schedule/output.h"

namespace upshade {

BaseMethod base_method(const OutputStage& head, const InputStage& input_stage,
                       const Machine& machine) {
    if (!head.base)
        return BaseMethod::none;
    if (head.base->is_nearest())
        return BaseMethod::nearest;
    if (machine.math == Math::fragment)
        return BaseMethod::filter_per_pixel;
    if (!head.base->is_bilinear())
        return BaseMethod::filter_in_tile;
    // At these scales the weights fit a texture unit's 8 bits. It cannot clip before it blends.
    const bool exact = machine.gpu.filters_exactly && machine.target.deep_colour_pictures &&
                       input_stage.colour != Colour::luma && !input_stage.clips &&
                       (head.scale == 2 || head.scale == 4);
    return exact ? BaseMethod::texture_bilinear : BaseMethod::bilinear;
}

} // namespace upshade
