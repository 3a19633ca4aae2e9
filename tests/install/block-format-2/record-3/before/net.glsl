//!HOOK LUMA
//!BIND LUMA
//!SAVE features
//!COMPONENTS 4
//!COMPUTE 8 8
//!WHEN OUTPUT.w LUMA.w / 1.2 >
void hook() {
    ivec2 at = ivec2(gl_GlobalInvocationID.xy);
    float luma = LUMA_mul * texelFetch(LUMA_raw, clamp(at, ivec2(0), ivec2(LUMA_size) - 1), 0).r;
    imageStore(out_image, at, max(vec4(0.9, 0.8, 0.7, 0.6) * luma - 0.1, vec4(0.0)));
}

//!HOOK LUMA
//!BIND features
//!WIDTH LUMA.w 2 *
//!HEIGHT LUMA.h 2 *
//!COMPONENTS 1
//!COMPUTE 16 16 8 8
//!WHEN OUTPUT.w LUMA.w / 1.2 >
void hook() {
    ivec2 at = ivec2(gl_GlobalInvocationID.xy);
    vec4 sum = 0.75 * texelFetch(features_raw, clamp(at, ivec2(0), ivec2(features_size) - 1), 0);
    imageStore(out_image, at * 2, vec4(sum.x, 0.0, 0.0, 1.0));
    imageStore(out_image, at * 2 + ivec2(1, 0), vec4(sum.y, 0.0, 0.0, 1.0));
    imageStore(out_image, at * 2 + ivec2(0, 1), vec4(sum.z, 0.0, 0.0, 1.0));
    imageStore(out_image, at * 2 + ivec2(1, 1), vec4(sum.w, 0.0, 0.0, 1.0));
}
