What an mpv shader does to CHROMA before its network. Its sections are as those of mpv.glsl.

//# luma_width
//!DESC ${description}
//!HOOK LUMA
//!BIND LUMA
//!SAVE upshade_luma_width
//!HEIGHT 1
// Keeps luma's width, which a later shader may enlarge.
vec4 hook() { return vec4(0.0); }

//# doubling
//!DESC ${check}
//!HOOK CHROMA
//!BIND LUMA
//!SAVE ${marker}
//!WIDTH ${condition} 1 +
//!HEIGHT 1
// Two texels wide if the passes below are to run.
vec4 hook() { return vec4(0.0); }

//!DESC ${description}
//!HOOK CHROMA
//!BIND HOOKED
//!BIND LUMA
${compute}
//!WIDTH CHROMA.w 2 * CHROMA.w 2 * LUMA.w > CHROMA.h 2 * LUMA.h > + 0.01 * +
//!HEIGHT CHROMA.h 2 *
//!OFFSET ALIGN
${when}
// vo=gpu moves chroma onto luma's grid only in a pass that replaces it, and only under the name HOOKED.
// Where chroma overhangs an odd side, it would squeeze it in, unless the width is off by a fraction.
precision highp float;
precision highp int;
${rounding}
// By hand: some texture units filter 8-bit video with 8-bit precision. This form keeps equal values exact.
#define between(a, b, f) ((a) + (f) * ((b) - (a)))
vec4 doubled() {
	vec2 at = HOOKED_pos * HOOKED_size - 0.5, f = at - floor(at);
	vec2 low = (floor(at) + 0.5) * HOOKED_pt, high = low + HOOKED_pt;
	vec2 above = between(HOOKED_tex(low).rg, HOOKED_tex(vec2(high.x, low.y)).rg, f.x);
	vec2 below = between(HOOKED_tex(vec2(low.x, high.y)).rg, HOOKED_tex(high).rg, f.x);
	return nearest_half(vec4(between(above, below, f.y), 0.0, 1.0));
}
${hook}

//# compute_hook
void hook() { imageStore(out_image, ivec2(gl_GlobalInvocationID), doubled()); }

//# fragment_hook
vec4 hook() { return doubled(); }

//# published_doubling
//!DESC ${description}
//!HOOK CHROMA
//!BIND CHROMA
//!WIDTH CHROMA.w 2 *
//!HEIGHT CHROMA.h 2 *
//!OFFSET ALIGN
${when}
vec4 hook() { return CHROMA_tex(CHROMA_pos); }

//# luma_ratio
// Luma's pixels for each of chroma's. Another shader may have enlarged luma, and chroma overhangs an odd side.
vec2 luma_ratio() {
	vec2 luma = abs(LUMA_rot * LUMA_size), chroma = abs(CHROMA_rot * CHROMA_size);
	vec2 whole = max(floor(luma / chroma + 0.5), 1.0);
	return mix(luma / chroma, whole, step(abs(whole * chroma - luma), whole));
}
