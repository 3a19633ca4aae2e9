#include "gpu/gpu.h"

#include "core/error.h"
#include "system/process.h"

namespace upshade {

#ifndef UPSHADE_HAS_PLACEBO

std::vector<DeviceInfo> list_devices() {
    fail_missing("this upshade was built without libplacebo, so it cannot use a GPU");
}

std::unique_ptr<Gpu> open_gpu(std::string_view /*wanted*/) {
    list_devices();
    return nullptr;
}

#endif

void use_driver_caches(bool use) {
    set_default_variable("MESA_SHADER_CACHE_DISABLE", use ? "false" : "true");
    set_default_variable("__GL_SHADER_DISK_CACHE", use ? "1" : "0");
    set_default_variable("AMD_VK_USE_PIPELINE_CACHE", use ? "true" : "false");
}

} // namespace upshade
