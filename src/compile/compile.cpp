#include "compile/compile.h"

#include "base/error.h"

namespace upshade {

MpvShader compile_for_mpv(const Network&, const CompileOptions&) {
    fail_missing("the mpv printer is not written yet");
}

WebGpuFolder compile_for_webgpu(const Network&, const CompileOptions&) {
    fail_missing("the WebGPU printer is not written yet");
}

} // namespace upshade
