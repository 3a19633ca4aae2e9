#pragma once

#include "gpu/gpu.h"

#include <libplacebo/vulkan.h>

#include <memory>
#include <string>
#include <type_traits>

namespace upshade::placebo {

template <typename Handle, void (*destroy)(Handle*)>
struct Destroyer {
    void operator()(Handle handle) const { destroy(&handle); }
};

/// Owns one of libplacebo's handles.
template <typename Handle, void (*destroy)(Handle*)>
using Owned = std::unique_ptr<std::remove_pointer_t<Handle>, Destroyer<Handle, destroy>>;

/// Keeps the first error, which is the cause of those that follow.
class Log {
public:
    Log();
    Log(const Log&) = delete;
    Log& operator=(const Log&) = delete;

    pl_log get() const { return log_.get(); }
    void add_error(std::string_view message);
    /// Empty if there was none since the last call.
    std::string take_error();
    /// Throws the error, if there is one or `succeeded` is false.
    void check(bool succeeded, std::string_view step);

private:
    std::string error_;
    Owned<pl_log, pl_log_destroy> log_;
};

/// Vulkan, and the devices that it lists.
class Instance {
public:
    explicit Instance(Log& log);

    const std::vector<DeviceInfo>& devices() const { return devices_; }
    Owned<pl_vulkan, pl_vulkan_destroy> open(const DeviceInfo& device, Log& log) const;

private:
    Owned<pl_vk_inst, pl_vk_inst_destroy> instance_;
    std::vector<VkPhysicalDevice> handles_;
    std::vector<DeviceInfo> devices_;
};

std::unique_ptr<GpuShader> load_shader(pl_gpu gpu, Log& log, std::string_view text);

} // namespace upshade::placebo
