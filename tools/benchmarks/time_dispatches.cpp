// Runs a job of SPIR-V passes on Vulkan, for time_effects.py.
//
//   time_dispatches JOB RUNS FRAME...
//
// Each FRAME has texels for the job's first texture, and FRAME.result gets those of the result. It
// prints the device's name, and then a line for each frame with each run's milliseconds.

#include "dispatches.h"

#include <vulkan/vulkan.h>

#include <cstdio>
#include <cstring>
#include <span>

namespace {

// As time_effects.py has the compiler shift HLSL's registers. The constants are binding 0.
constexpr unsigned first_sampler = 1;
constexpr unsigned first_output = 17;
constexpr unsigned first_input = 25;

void check(VkResult result) {
    if (result != VK_SUCCESS)
        throw std::runtime_error("Vulkan fails with " + std::to_string(result));
}

/// Nothing is destroyed, since the process ends after one job.
template <typename Handle, typename Info>
Handle create(VkResult (*function)(VkDevice, const Info*, const VkAllocationCallbacks*, Handle*),
              VkDevice device, const std::type_identity_t<Info>& info) {
    Handle handle{};
    check(function(device, &info, nullptr, &handle));
    return handle;
}

/// A discrete GPU if there is one.
VkPhysicalDevice best_gpu() {
    const VkApplicationInfo application{.sType = VK_STRUCTURE_TYPE_APPLICATION_INFO,
                                        .apiVersion = VK_API_VERSION_1_2};
    const VkInstanceCreateInfo info{.sType = VK_STRUCTURE_TYPE_INSTANCE_CREATE_INFO,
                                    .pApplicationInfo = &application};
    VkInstance instance{};
    check(vkCreateInstance(&info, nullptr, &instance));
    std::vector<VkPhysicalDevice> all(16);
    unsigned count = all.size();
    check(vkEnumeratePhysicalDevices(instance, &count, all.data()));
    if (count == 0)
        throw std::runtime_error("Vulkan has no device");
    return *std::ranges::max_element(
        all.begin(), all.begin() + count, {}, [](VkPhysicalDevice gpu) {
            VkPhysicalDeviceProperties properties;
            vkGetPhysicalDeviceProperties(gpu, &properties);
            return properties.deviceType == VK_PHYSICAL_DEVICE_TYPE_DISCRETE_GPU ? 2
                   : properties.deviceType == VK_PHYSICAL_DEVICE_TYPE_CPU        ? 0
                                                                                 : 1;
        });
}

struct Buffer {
    VkBuffer handle{};
    char* bytes = nullptr;
};

/// With all its features, and its first family of queues, which can do everything.
class Device {
public:
    Device() {
        vkGetPhysicalDeviceProperties(gpu_, &properties);
        VkPhysicalDeviceVulkan12Features newer{
            VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_VULKAN_1_2_FEATURES};
        VkPhysicalDeviceFeatures2 features{VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_FEATURES_2, &newer};
        vkGetPhysicalDeviceFeatures2(gpu_, &features);
        const float priority = 1;
        const VkDeviceQueueCreateInfo queue{.sType = VK_STRUCTURE_TYPE_DEVICE_QUEUE_CREATE_INFO,
                                            .queueCount = 1,
                                            .pQueuePriorities = &priority};
        const VkDeviceCreateInfo info{VK_STRUCTURE_TYPE_DEVICE_CREATE_INFO, &features, 0, 1,
                                      &queue};
        check(vkCreateDevice(gpu_, &info, nullptr, &handle));
        vkGetDeviceQueue(handle, 0, 0, &queue_);
        VkCommandPool pool = create(vkCreateCommandPool, handle,
                                    {VK_STRUCTURE_TYPE_COMMAND_POOL_CREATE_INFO, nullptr,
                                     VK_COMMAND_POOL_CREATE_RESET_COMMAND_BUFFER_BIT});
        const VkCommandBufferAllocateInfo one{VK_STRUCTURE_TYPE_COMMAND_BUFFER_ALLOCATE_INFO,
                                              nullptr, pool, VK_COMMAND_BUFFER_LEVEL_PRIMARY, 1};
        check(vkAllocateCommandBuffers(handle, &one, &commands));
        begin_commands();
    }

    VkDeviceMemory allocate(const VkMemoryRequirements& needs, VkMemoryPropertyFlags flags) const {
        VkPhysicalDeviceMemoryProperties memory;
        vkGetPhysicalDeviceMemoryProperties(gpu_, &memory);
        for (unsigned type = 0; type < memory.memoryTypeCount; ++type)
            if ((needs.memoryTypeBits >> type & 1) != 0 &&
                (memory.memoryTypes[type].propertyFlags & flags) == flags)
                return create(vkAllocateMemory, handle,
                              {VK_STRUCTURE_TYPE_MEMORY_ALLOCATE_INFO, nullptr, needs.size, type});
        throw std::runtime_error("the device has no such memory");
    }

    /// One that the processor can reach.
    Buffer buffer(const std::string& content, VkBufferUsageFlags uses) const {
        Buffer made{
            create(vkCreateBuffer, handle,
                   {VK_STRUCTURE_TYPE_BUFFER_CREATE_INFO, nullptr, 0, content.size(), uses})};
        VkMemoryRequirements needs;
        vkGetBufferMemoryRequirements(handle, made.handle, &needs);
        VkDeviceMemory memory = allocate(needs, VK_MEMORY_PROPERTY_HOST_VISIBLE_BIT |
                                                    VK_MEMORY_PROPERTY_HOST_COHERENT_BIT);
        check(vkBindBufferMemory(handle, made.handle, memory, 0));
        check(vkMapMemory(handle, memory, 0, VK_WHOLE_SIZE, 0,
                          reinterpret_cast<void**>(&made.bytes)));
        std::ranges::copy(content, made.bytes);
        return made;
    }

    void barrier(VkPipelineStageFlags before = VK_PIPELINE_STAGE_ALL_COMMANDS_BIT) const {
        const VkMemoryBarrier all{VK_STRUCTURE_TYPE_MEMORY_BARRIER, nullptr,
                                  VK_ACCESS_MEMORY_WRITE_BIT,
                                  VK_ACCESS_MEMORY_READ_BIT | VK_ACCESS_MEMORY_WRITE_BIT};
        vkCmdPipelineBarrier(commands, VK_PIPELINE_STAGE_ALL_COMMANDS_BIT, before, 0, 1, &all, 0,
                             nullptr, 0, nullptr);
    }

    void run_commands() const {
        barrier(VK_PIPELINE_STAGE_HOST_BIT);
        check(vkEndCommandBuffer(commands));
        const VkSubmitInfo submit{.sType = VK_STRUCTURE_TYPE_SUBMIT_INFO,
                                  .commandBufferCount = 1,
                                  .pCommandBuffers = &commands};
        check(vkQueueSubmit(queue_, 1, &submit, VK_NULL_HANDLE));
        check(vkQueueWaitIdle(queue_));
        begin_commands();
    }

    VkDevice handle{};
    VkCommandBuffer commands{};
    VkPhysicalDeviceProperties properties{};

private:
    void begin_commands() const {
        const VkCommandBufferBeginInfo begin{VK_STRUCTURE_TYPE_COMMAND_BUFFER_BEGIN_INFO};
        check(vkBeginCommandBuffer(commands, &begin));
    }

    VkPhysicalDevice gpu_ = best_gpu();
    VkQueue queue_{};
};

struct Image {
    Image(const Device& device, const dispatches::Texture& given, bool is_written)
        : staging(device.buffer(given.texels, VK_BUFFER_USAGE_TRANSFER_SRC_BIT |
                                                  VK_BUFFER_USAGE_TRANSFER_DST_BIT)),
          whole{.imageSubresource = {VK_IMAGE_ASPECT_COLOR_BIT, 0, 0, 1},
                .imageExtent = {given.width, given.height, 1}} {
        const auto format = static_cast<VkFormat>(given.format);
        const VkImageUsageFlags uses = VK_IMAGE_USAGE_SAMPLED_BIT |
                                       VK_IMAGE_USAGE_TRANSFER_SRC_BIT |
                                       VK_IMAGE_USAGE_TRANSFER_DST_BIT;
        handle = create(vkCreateImage, device.handle,
                        {VK_STRUCTURE_TYPE_IMAGE_CREATE_INFO, nullptr, 0, VK_IMAGE_TYPE_2D, format,
                         whole.imageExtent, 1, 1, VK_SAMPLE_COUNT_1_BIT, VK_IMAGE_TILING_OPTIMAL,
                         is_written ? uses | VK_IMAGE_USAGE_STORAGE_BIT : uses});
        VkMemoryRequirements needs;
        vkGetImageMemoryRequirements(device.handle, handle, &needs);
        check(vkBindImageMemory(device.handle, handle,
                                device.allocate(needs, VK_MEMORY_PROPERTY_DEVICE_LOCAL_BIT), 0));
        const VkImageSubresourceRange range{VK_IMAGE_ASPECT_COLOR_BIT, 0, 1, 0, 1};
        view = create(vkCreateImageView, device.handle,
                      {VK_STRUCTURE_TYPE_IMAGE_VIEW_CREATE_INFO,
                       nullptr,
                       0,
                       handle,
                       VK_IMAGE_VIEW_TYPE_2D,
                       format,
                       {},
                       range});
        const VkImageMemoryBarrier layout{VK_STRUCTURE_TYPE_IMAGE_MEMORY_BARRIER,
                                          nullptr,
                                          0,
                                          VK_ACCESS_TRANSFER_WRITE_BIT,
                                          VK_IMAGE_LAYOUT_UNDEFINED,
                                          VK_IMAGE_LAYOUT_GENERAL,
                                          0,
                                          0,
                                          handle,
                                          range};
        vkCmdPipelineBarrier(device.commands, VK_PIPELINE_STAGE_TOP_OF_PIPE_BIT,
                             VK_PIPELINE_STAGE_TRANSFER_BIT, 0, 0, nullptr, 0, nullptr, 1, &layout);
        upload(device);
    }

    void upload(const Device& device) const {
        vkCmdCopyBufferToImage(device.commands, staging.handle, handle, VK_IMAGE_LAYOUT_GENERAL, 1,
                               &whole);
    }

    Buffer staging;
    VkBufferImageCopy whole;
    VkImage handle{};
    VkImageView view{};
};

struct Resources {
    Resources(const Device& device, const dispatches::Job& job) {
        // In the device's own memory, as a host would have them.
        constants = create(vkCreateBuffer, device.handle,
                           {VK_STRUCTURE_TYPE_BUFFER_CREATE_INFO, nullptr, 0, job.constants.size(),
                            VK_BUFFER_USAGE_UNIFORM_BUFFER_BIT | VK_BUFFER_USAGE_TRANSFER_DST_BIT});
        VkMemoryRequirements needs;
        vkGetBufferMemoryRequirements(device.handle, constants, &needs);
        check(vkBindBufferMemory(device.handle, constants,
                                 device.allocate(needs, VK_MEMORY_PROPERTY_DEVICE_LOCAL_BIT), 0));
        vkCmdUpdateBuffer(device.commands, constants, 0, job.constants.size(),
                          job.constants.data());
        for (const auto [is_linear, wraps] : job.samplers) {
            const VkFilter filter = is_linear ? VK_FILTER_LINEAR : VK_FILTER_NEAREST;
            const VkSamplerAddressMode outside =
                wraps ? VK_SAMPLER_ADDRESS_MODE_REPEAT : VK_SAMPLER_ADDRESS_MODE_CLAMP_TO_EDGE;
            samplers.push_back(create(vkCreateSampler, device.handle,
                                      {VK_STRUCTURE_TYPE_SAMPLER_CREATE_INFO, nullptr, 0, filter,
                                       filter, VK_SAMPLER_MIPMAP_MODE_NEAREST, outside, outside}));
        }
        for (unsigned index = 0; index < job.textures.size(); ++index)
            images.emplace_back(device, job.textures[index], job.writes(index));
    }

    VkBuffer constants{};
    std::vector<VkSampler> samplers;
    std::vector<Image> images;
};

class Pipeline {
public:
    Pipeline(const Device& device, const Resources& resources, const dispatches::Pass& pass)
        : pass_(&pass) {
        std::vector<VkDescriptorSetLayoutBinding> bindings;
        std::vector<VkDescriptorImageInfo> images;
        std::vector<VkDescriptorPoolSize> sizes;
        const auto add = [&](unsigned binding, VkDescriptorType type, VkSampler sampler,
                             VkImageView view) {
            bindings.push_back({binding, type, 1, VK_SHADER_STAGE_COMPUTE_BIT});
            images.push_back({sampler, view, VK_IMAGE_LAYOUT_GENERAL});
            sizes.push_back({type, 1});
        };
        add(0, VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER, {}, {});
        for (unsigned slot = 0; slot < resources.samplers.size(); ++slot)
            add(first_sampler + slot, VK_DESCRIPTOR_TYPE_SAMPLER, resources.samplers[slot], {});
        for (unsigned slot = 0; slot < pass.outputs.size(); ++slot)
            add(first_output + slot, VK_DESCRIPTOR_TYPE_STORAGE_IMAGE, {},
                resources.images.at(pass.outputs[slot]).view);
        for (unsigned slot = 0; slot < pass.inputs.size(); ++slot)
            add(first_input + slot, VK_DESCRIPTOR_TYPE_SAMPLED_IMAGE, {},
                resources.images.at(pass.inputs[slot]).view);

        const unsigned count = bindings.size();
        VkDescriptorSetLayout shape = create(vkCreateDescriptorSetLayout, device.handle,
                                             {VK_STRUCTURE_TYPE_DESCRIPTOR_SET_LAYOUT_CREATE_INFO,
                                              nullptr, 0, count, bindings.data()});
        VkDescriptorPool pool = create(
            vkCreateDescriptorPool, device.handle,
            {VK_STRUCTURE_TYPE_DESCRIPTOR_POOL_CREATE_INFO, nullptr, 0, 1, count, sizes.data()});
        const VkDescriptorSetAllocateInfo one{VK_STRUCTURE_TYPE_DESCRIPTOR_SET_ALLOCATE_INFO,
                                              nullptr, pool, 1, &shape};
        check(vkAllocateDescriptorSets(device.handle, &one, &set_));
        const VkDescriptorBufferInfo constants{resources.constants, 0, VK_WHOLE_SIZE};
        for (unsigned i = 0; i < count; ++i) {
            const VkWriteDescriptorSet write{VK_STRUCTURE_TYPE_WRITE_DESCRIPTOR_SET,
                                             nullptr,
                                             set_,
                                             bindings[i].binding,
                                             0,
                                             1,
                                             bindings[i].descriptorType,
                                             &images[i],
                                             &constants};
            vkUpdateDescriptorSets(device.handle, 1, &write, 0, nullptr);
        }

        layout_ = create(vkCreatePipelineLayout, device.handle,
                         {VK_STRUCTURE_TYPE_PIPELINE_LAYOUT_CREATE_INFO, nullptr, 0, 1, &shape});
        std::vector<std::uint32_t> words(pass.code.size() / 4);
        std::memcpy(words.data(), pass.code.data(), 4 * words.size());
        VkShaderModule code = create(vkCreateShaderModule, device.handle,
                                     {VK_STRUCTURE_TYPE_SHADER_MODULE_CREATE_INFO, nullptr, 0,
                                      4 * words.size(), words.data()});
        const VkComputePipelineCreateInfo info{VK_STRUCTURE_TYPE_COMPUTE_PIPELINE_CREATE_INFO,
                                               nullptr,
                                               0,
                                               {VK_STRUCTURE_TYPE_PIPELINE_SHADER_STAGE_CREATE_INFO,
                                                nullptr, 0, VK_SHADER_STAGE_COMPUTE_BIT, code,
                                                "main"},
                                               layout_};
        check(vkCreateComputePipelines(device.handle, VK_NULL_HANDLE, 1, &info, nullptr, &handle_));
    }

    void dispatch(VkCommandBuffer commands) const {
        vkCmdBindPipeline(commands, VK_PIPELINE_BIND_POINT_COMPUTE, handle_);
        vkCmdBindDescriptorSets(commands, VK_PIPELINE_BIND_POINT_COMPUTE, layout_, 0, 1, &set_, 0,
                                nullptr);
        vkCmdDispatch(commands, pass_->across, pass_->down, 1);
    }

private:
    const dispatches::Pass* pass_;
    VkDescriptorSet set_{};
    VkPipelineLayout layout_{};
    VkPipeline handle_{};
};

void print_times(const Device& device, const std::vector<Pipeline>& pipelines, unsigned runs) {
    VkQueryPool clock = create(
        vkCreateQueryPool, device.handle,
        {VK_STRUCTURE_TYPE_QUERY_POOL_CREATE_INFO, nullptr, 0, VK_QUERY_TYPE_TIMESTAMP, runs + 1});
    vkCmdResetQueryPool(device.commands, clock, 0, runs + 1);
    device.barrier();
    vkCmdWriteTimestamp(device.commands, VK_PIPELINE_STAGE_BOTTOM_OF_PIPE_BIT, clock, 0);
    for (unsigned run = 1; run <= runs; ++run) {
        for (const Pipeline& pipeline : pipelines) {
            pipeline.dispatch(device.commands);
            device.barrier();
        }
        vkCmdWriteTimestamp(device.commands, VK_PIPELINE_STAGE_BOTTOM_OF_PIPE_BIT, clock, run);
    }
    device.run_commands();

    std::vector<std::uint64_t> ticks(runs + 1);
    check(vkGetQueryPoolResults(device.handle, clock, 0, runs + 1, 8 * ticks.size(), ticks.data(),
                                8, VK_QUERY_RESULT_64_BIT | VK_QUERY_RESULT_WAIT_BIT));
    for (unsigned run = 1; run <= runs; ++run)
        std::printf("%f ", 1e-6 * device.properties.limits.timestampPeriod *
                               static_cast<double>(ticks[run] - ticks[run - 1]));
    std::puts("");
}

void time_job(const dispatches::Job& job, unsigned runs, std::span<char*> frames) {
    const Device device;
    const Resources resources(device, job);
    std::vector<Pipeline> pipelines;
    pipelines.reserve(job.passes.size());
    for (const dispatches::Pass& pass : job.passes)
        pipelines.emplace_back(device, resources, pass);
    device.run_commands();

    std::puts(device.properties.deviceName);
    const Image& input = resources.images.front();
    const Image& result = resources.images.at(job.result());
    for (const std::string frame : frames) {
        const std::string texels = dispatches::read_file(frame);
        if (texels.size() != job.textures.front().texels.size())
            throw std::runtime_error("the frames must all have one size");
        std::ranges::copy(texels, input.staging.bytes);
        input.upload(device);
        print_times(device, pipelines, runs);
        vkCmdCopyImageToBuffer(device.commands, result.handle, VK_IMAGE_LAYOUT_GENERAL,
                               result.staging.handle, 1, &result.whole);
        device.run_commands();
        std::ofstream(frame + ".result", std::ios::binary)
            << std::string_view(result.staging.bytes, job.textures[job.result()].texels.size());
    }
}

} // namespace

int main(int count, char** values) {
    try {
        if (count < 4)
            throw std::runtime_error("usage: time_dispatches JOB RUNS FRAME...");
        time_job(dispatches::Job(values[1]), std::stoul(values[2]), {values + 3, values + count});
        return 0;
    } catch (const std::exception& error) {
        std::fprintf(stderr, "%s\n", error.what());
        return 1;
    }
}
