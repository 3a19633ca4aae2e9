#include "gpu/gpu.h"

#include "base/error.h"

#include <cstdlib>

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

void disable_driver_caches() {
    for (const auto& [name, value] : {std::pair{"MESA_SHADER_CACHE_DISABLE", "true"},
                                      {"__GL_SHADER_DISK_CACHE", "0"},
                                      {"AMD_VK_USE_PIPELINE_CACHE", "false"}}) {
#ifdef _WIN32
        if (std::getenv(name) == nullptr)
            _putenv_s(name, value);
#else
        setenv(name, value, /*overwrite=*/0);
#endif
    }
}

} // namespace upshade
