#include "core/error.h"
#include "gpu/placebo/context.h"
#include "system/process.h"

#include <algorithm>
#include <map>

/// A Vulkan function, from the loader that libplacebo found.
#define VULKAN_FUNCTION(owner, name)                                                               \
    reinterpret_cast<PFN_##name>((owner)->get_proc_addr((owner)->instance, #name))

namespace upshade::placebo {
namespace {

/// Vulkan's way of listing: one call for the count and one for the items.
template <typename Item, typename Function, typename... Arguments>
std::vector<Item> enumerate(Item blank, Function function, Arguments... arguments) {
    std::uint32_t count = 0;
    if (function == nullptr || function(arguments..., &count, nullptr) < 0)
        return {};
    std::vector<Item> items(count, blank);
    items.resize(function(arguments..., &count, items.data()) < 0 ? 0 : count);
    return items;
}

DeviceKind kind_of(VkPhysicalDeviceType type) {
    switch (type) {
    case VK_PHYSICAL_DEVICE_TYPE_DISCRETE_GPU:
        return DeviceKind::discrete;
    case VK_PHYSICAL_DEVICE_TYPE_INTEGRATED_GPU:
        return DeviceKind::integrated;
    case VK_PHYSICAL_DEVICE_TYPE_VIRTUAL_GPU:
        return DeviceKind::virtualised;
    case VK_PHYSICAL_DEVICE_TYPE_CPU:
        return DeviceKind::software;
    default:
        return DeviceKind::other;
    }
}

bool has_extension(pl_vk_inst instance, VkPhysicalDevice device, std::string_view name) {
    return std::ranges::any_of(
        enumerate(VkExtensionProperties{},
                  VULKAN_FUNCTION(instance, vkEnumerateDeviceExtensionProperties), device, nullptr),
        [&](const VkExtensionProperties& extension) { return +extension.extensionName == name; });
}

/// Vulkan has no common way to ask, and only NVIDIA's profile streams.
int count_cores(pl_vk_inst instance, VkPhysicalDevice device) {
    if (!has_extension(instance, device, VK_NV_SHADER_SM_BUILTINS_EXTENSION_NAME))
        return 0;
    VkPhysicalDeviceShaderSMBuiltinsPropertiesNV cores{
        VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_SHADER_SM_BUILTINS_PROPERTIES_NV};
    VkPhysicalDeviceProperties2 general{VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_PROPERTIES_2, &cores};
    VULKAN_FUNCTION(instance, vkGetPhysicalDeviceProperties2)(device, &general);
    return static_cast<int>(cores.shaderSMCount);
}

/// Those on one of the plain types, without saturation, that a subgroup computes.
std::vector<MatrixProduct> matrix_products([[maybe_unused]] pl_vk_inst instance,
                                           [[maybe_unused]] VkPhysicalDevice device) {
    std::vector<MatrixProduct> products;
#ifdef VK_KHR_cooperative_matrix
    if (!has_extension(instance, device, VK_KHR_COOPERATIVE_MATRIX_EXTENSION_NAME))
        return {};
    const std::map<VkComponentTypeKHR, std::string> types{
        {VK_COMPONENT_TYPE_FLOAT16_KHR, "f16"}, {VK_COMPONENT_TYPE_FLOAT32_KHR, "f32"},
        {VK_COMPONENT_TYPE_SINT8_KHR, "s8"},    {VK_COMPONENT_TYPE_SINT32_KHR, "s32"},
        {VK_COMPONENT_TYPE_UINT8_KHR, "u8"},    {VK_COMPONENT_TYPE_UINT32_KHR, "u32"}};
    for (const auto& offer : enumerate(
             VkCooperativeMatrixPropertiesKHR{VK_STRUCTURE_TYPE_COOPERATIVE_MATRIX_PROPERTIES_KHR},
             VULKAN_FUNCTION(instance, vkGetPhysicalDeviceCooperativeMatrixPropertiesKHR),
             device)) {
        if (offer.scope != VK_SCOPE_SUBGROUP_KHR || offer.saturatingAccumulation ||
            offer.AType != offer.BType || offer.CType != offer.ResultType ||
            !types.contains(offer.AType) || !types.contains(offer.CType))
            continue;
        const MatrixShape shape{static_cast<int>(offer.MSize), static_cast<int>(offer.NSize),
                                static_cast<int>(offer.KSize)};
        products.push_back({shape, types.at(offer.AType), types.at(offer.CType)});
    }
#endif
    return products;
}

int memory_mib(pl_vk_inst instance, VkPhysicalDevice device) {
    VkPhysicalDeviceMemoryProperties memory{};
    VULKAN_FUNCTION(instance, vkGetPhysicalDeviceMemoryProperties)(device, &memory);
    VkDeviceSize largest = 0;
    for (const VkMemoryHeap& heap : std::span(memory.memoryHeaps, memory.memoryHeapCount))
        if ((heap.flags & VK_MEMORY_HEAP_DEVICE_LOCAL_BIT) != 0)
            largest = std::max(largest, heap.size);
    return static_cast<int>(largest >> 20);
}

DeviceInfo describe(pl_vk_inst instance, VkPhysicalDevice device, int index) {
    VkPhysicalDeviceDriverProperties driver{VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_DRIVER_PROPERTIES};
    VkPhysicalDeviceSubgroupProperties subgroup{
        VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_SUBGROUP_PROPERTIES, &driver};
    VkPhysicalDeviceProperties2 general{VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_PROPERTIES_2, &subgroup};
    VULKAN_FUNCTION(instance, vkGetPhysicalDeviceProperties2)(device, &general);

    VkPhysicalDeviceShaderIntegerDotProductFeatures dot{
        VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_SHADER_INTEGER_DOT_PRODUCT_FEATURES};
    VkPhysicalDeviceShaderFloat16Int8Features narrow{
        VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_SHADER_FLOAT16_INT8_FEATURES, &dot};
    VkPhysicalDeviceFeatures2 features{VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_FEATURES_2, &narrow};
    VULKAN_FUNCTION(instance, vkGetPhysicalDeviceFeatures2)(device, &features);

    return {.index = index,
            .name = general.properties.deviceName,
            .driver = fmt::format("{} {}", +driver.driverName, +driver.driverInfo),
            .kind = kind_of(general.properties.deviceType),
            .shared_kib =
                static_cast<int>(general.properties.limits.maxComputeSharedMemorySize / 1024),
            .subgroup = static_cast<int>(subgroup.subgroupSize),
            .fp16 = narrow.shaderFloat16 == VK_TRUE,
            .dot_product = dot.shaderIntegerDotProduct == VK_TRUE,
            .matrices = matrix_products(instance, device),
            .memory_mib = memory_mib(instance, device),
            .vendor_id = general.properties.vendorID,
            .cores = count_cores(instance, device)};
}

/// Vulkan's loader comes with a GPU's driver. It is not linked, so that upshade starts without one.
pl_vk_inst create_instance(Log& log) {
#if defined(_WIN32)
    const char* const loader = "vulkan-1.dll";
#elif defined(__APPLE__)
    const char* const loader = "libvulkan.1.dylib";
#else
    const char* const loader = "libvulkan.so.1";
#endif
    pl_vk_inst_params params = pl_vk_inst_default_params;
    params.get_proc_addr = reinterpret_cast<PFN_vkGetInstanceProcAddr>(
        library_function(loader, "vkGetInstanceProcAddr"));
    if (params.get_proc_addr != nullptr)
        return pl_vk_inst_create(log.get(), &params);
    log.add_error(fmt::format("{} is missing", loader));
    return nullptr;
}

} // namespace

Instance::Instance(Log& log) : instance_(create_instance(log)) {
    if (instance_)
        handles_ =
            enumerate(VkPhysicalDevice{}, VULKAN_FUNCTION(instance_, vkEnumeratePhysicalDevices),
                      instance_->instance);
    for (int index = 0; index < std::ssize(handles_); ++index)
        devices_.push_back(describe(instance_.get(), handles_[index], index));
    const std::string error = log.take_error();
    if (devices_.empty())
        fail_missing("found no Vulkan GPU{}; install its driver, or Mesa's lavapipe to do without",
                     error.empty() ? "" : " (" + error + ")");
}

Owned<pl_vulkan, pl_vulkan_destroy> Instance::open(const DeviceInfo& device, Log& log) const {
    // What shaders can use of mpv 0.41's features. libplacebo drops those that the device lacks.
    // Like mpv, this leaves out integer dot products, so dp4a is tried as a player would run it.
    VkPhysicalDeviceScalarBlockLayoutFeatures layout{
        VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_SCALAR_BLOCK_LAYOUT_FEATURES, nullptr, VK_TRUE};
    VkPhysicalDevice16BitStorageFeatures storage{
        VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_16BIT_STORAGE_FEATURES, &layout, VK_TRUE, VK_TRUE};
    VkPhysicalDeviceShaderFloat16Int8Features narrow{
        VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_SHADER_FLOAT16_INT8_FEATURES, &storage, VK_TRUE, VK_TRUE};
    VkPhysicalDeviceFeatures2 features{VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_FEATURES_2, &narrow};
    features.features.shaderInt16 = VK_TRUE;

    pl_vulkan_params params = pl_vulkan_default_params;
    params.instance = instance_->instance;
    params.get_proc_addr = instance_->get_proc_addr;
    params.device = handles_.at(device.index);
    params.allow_software = true;
    params.features = &features;
#ifdef VK_KHR_cooperative_matrix
    VkPhysicalDeviceCooperativeMatrixFeaturesKHR matrices{
        VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_COOPERATIVE_MATRIX_FEATURES_KHR, nullptr, VK_TRUE};
    layout.pNext = &matrices;
    const char* const extension = VK_KHR_COOPERATIVE_MATRIX_EXTENSION_NAME;
    params.opt_extensions = &extension;
    params.num_opt_extensions = 1;
#endif

    Owned<pl_vulkan, pl_vulkan_destroy> vulkan(pl_vulkan_create(log.get(), &params));
    const std::string error = log.take_error();
    if (!vulkan)
        fail_missing("cannot use {}: {}", device.name, error);
    return vulkan;
}

} // namespace upshade::placebo
