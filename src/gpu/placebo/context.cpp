#include "gpu/placebo/context.h"

#include "core/error.h"
#include "core/text.h"

#include <utility>

namespace upshade {
namespace placebo {
namespace {

class VulkanGpu final : public Gpu {
public:
    explicit VulkanGpu(std::string_view wanted)
        : info_(choose_device(instance_.devices(), wanted)), vulkan_(instance_.open(info_, log_)) {}

    const DeviceInfo& info() const override { return info_; }

    std::unique_ptr<GpuShader> load(std::string_view text) override {
        return load_shader(vulkan_->gpu, log_, text);
    }

private:
    Log log_;
    Instance instance_{log_};
    DeviceInfo info_;
    Owned<pl_vulkan, pl_vulkan_destroy> vulkan_;
};

} // namespace

Log::Log() {
    pl_log_params params{};
    params.log_level = PL_LOG_ERR;
    params.log_priv = this;
    params.log_cb = [](void* self, pl_log_level, const char* message) {
        static_cast<Log*>(self)->add_error(message);
    };
    log_.reset(pl_log_create(PL_API_VER, &params));
}

void Log::add_error(std::string_view message) {
    constexpr std::size_t longest = 400;
    if (error_.empty())
        error_ = shortened(message, longest);
}

std::string Log::take_error() {
    return std::exchange(error_, {});
}

void Log::check(bool succeeded, std::string_view step) {
    const std::string error = take_error();
    if (!succeeded || !error.empty())
        fail("{} failed{}{}", step, error.empty() ? "" : ": ", error);
}

} // namespace placebo

std::vector<DeviceInfo> list_devices() {
    placebo::Log log;
    return placebo::Instance(log).devices();
}

std::unique_ptr<Gpu> open_gpu(std::string_view wanted) {
    return std::make_unique<placebo::VulkanGpu>(wanted);
}

} // namespace upshade
