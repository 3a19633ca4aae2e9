const float strength = ${strength};
// The picture is plain on this side of its centre.
const vec2 plain_side = vec2(${side});

vec4 along_row(vec3 x, vec3 weights, float y) {
    return weights.x * HOOKED_tex(vec2(x.x, y)) + weights.y * HOOKED_tex(vec2(x.y, y)) +
           weights.z * HOOKED_tex(vec2(x.z, y));
}

vec4 hook() {
    // Catmull-Rom. Its two middle weights are positive, so one filtered sample serves for both.
    vec2 at = ${snap}(HOOKED_pos * HOOKED_size - 0.5);
    vec2 pixel = floor(at);
    vec2 f = at - pixel;
    vec2 before = -0.5 * f * (1.0 - f) * (1.0 - f);
    vec2 after = -0.5 * f * f * (1.0 - f);
    vec2 middle = 1.0 - before - after;
    vec2 share = f * (0.5 + f * (2.0 - 1.5 * f)) / middle;
    vec3 x = (pixel.x + vec3(-0.5, 0.5 + share.x, 2.5)) * HOOKED_pt.x;
    vec3 y = (pixel.y + vec3(-0.5, 0.5 + share.y, 2.5)) * HOOKED_pt.y;
    vec3 weights = vec3(before.x, middle.x, after.x);
    vec4 plain = before.y * along_row(x, weights, y.x) + middle.y * along_row(x, weights, y.y) +
                 after.y * along_row(x, weights, y.z);

    vec4 result = upshade_result_tex(upshade_result_pos);
    float amount = dot(upshade_result_pos - 0.5, plain_side) > 0.0 ? 0.0 : strength;
    result.${colours} = plain.${colours} + amount * (result.${colours} - plain.${colours});
    return result;
}
