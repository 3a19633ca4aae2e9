#include "base/error.h"
#include "base/text.h"
#include "cli/compile_options.h"
#include "cli/output.h"
#include "cli/table.h"
#include "emit/definitions.h"
#include "plan/plan.h"

#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

namespace upshade {
namespace {

constexpr auto right = Table::Align::right;
constexpr std::int64_t pixels_at_1080p = 1920 * 1080;

Json model_json(const Network& network) {
    return {{"name", network.metadata.name},
            {"author", or_unknown(network.metadata.author)},
            {"licence", or_unknown(network.metadata.licence)},
            {"colour", to_string(network.colour())},
            {"scale", network.head().scale},
            {"base", network.head().base ? network.head().base->name : "none"},
            {"clamp", network.head().clamp},
            {"macs_per_pixel", network.macs()}};
}

Json layers_json(const Network& network) {
    Json layers = Json::array();
    for (const Node& node : network.nodes()) {
        Json layer{{"name", node.name},
                   {"op", operation_name(node.operation)},
                   {"inputs", node.inputs},
                   {"channels", node.channels}};
        if (const auto* conv = std::get_if<Conv>(&node.operation))
            layer.update({{"kernel", conv->kernel},
                          {"padding", to_string(conv->padding)},
                          {"macs_per_pixel", conv->weights.size()}});
        layers.push_back(layer);
    }
    return layers;
}

Json plan_json(const Plan& plan) {
    Json passes = Json::array();
    for (const Pass& pass : plan.passes) {
        Json steps = Json::array();
        for (const Task& task : pass.tasks)
            steps.push_back(
                {{"name", plan.program[task.step].name}, {"math", plan.arithmetic_of(task.step)}});
        passes.push_back({{"steps", steps},
                          {"tile", {pass.kept().width, pass.kept().height}},
                          {"threads", pass.threads},
                          {"shared_bytes", pass.shared_bytes()},
                          {"ends_because", pass.boundary.empty() ? Json() : Json(pass.boundary)}});
    }
    return {{"target", plan.target == Target::mpv ? "mpv" : "webgpu"},
            {"math", to_string(plan.math)},
            {"intermediate_bytes_per_pixel", plan.intermediate_bytes()},
            {"int8",
             plan.int8 ? Json{{"psnr_db", plan.int8->psnr}, {"share", plan.int8->share}} : Json()},
            {"passes", passes}};
}

void print_model(const Network& network) {
    const Head& head = network.head();
    print(fmt::format("{}: {}x {}, {} MAC a pixel, base {}{}\nAuthor: {}\nLicence: {}\n\n",
                      single_line(network.metadata.name), head.scale, to_string(network.colour()),
                      network.macs(), head.base ? head.base->name : "none",
                      head.clamp ? ", clamped" : "",
                      single_line(or_unknown(network.metadata.author)),
                      single_line(or_unknown(network.metadata.licence))));
    Table table({{"#", right}, {"layer"}, {"op"}, {"inputs"}, {"channels", right}, {"MAC", right}});
    int index = 0;
    for (const Node& node : network.nodes()) {
        const auto* conv = std::get_if<Conv>(&node.operation);
        table.add(
            {std::to_string(index++), single_line(node.name),
             conv ? fmt::format("conv {0}x{0}, {1} padding", conv->kernel, to_string(conv->padding))
                  : std::string(operation_name(node.operation)),
             fmt::format("{}", fmt::join(node.inputs, ", ")), std::to_string(node.channels),
             conv ? std::to_string(conv->weights.size()) : ""});
    }
    table.print();
}

std::string describe(const Plan& plan, const Task& task) {
    std::string text = fmt::format("{}: {} kernel, {}", single_line(plan.program[task.step].name),
                                   to_string(task.kernel), plan.arithmetic_of(task.step));
    if (task.float_sums)
        text += " with fp32 sums";
    if (!task.runs.empty())
        text += fmt::format(", {} rows x {} channels a {}", task.rows, task.group_channels,
                            task.kernel == Kernel::matrix ? "subgroup" : "thread");
    return task.untiled ? text + ", reading textures directly" : text;
}

void print_plan(const Plan& plan) {
    print(fmt::format("\nPlan for {}: {} MB of intermediates at 1920x1080\n", to_string(plan.math),
                      (plan.intermediate_bytes() * pixels_at_1080p + 500'000) / 1'000'000));
    if (plan.largest_source)
        print(fmt::format("Skips video larger than {}x{}, for which its textures would not fit\n",
                          plan.largest_source->width, plan.largest_source->height));
    if (plan.int8)
        print(fmt::format("{}\n", to_string(*plan.int8)));
    int number = 0;
    for (const Pass& pass : plan.passes) {
        print(fmt::format(
            "\nPass {}: {} threads compute {}x{} pixels and keep {}x{}, in {:.1f} KiB of "
            "shared memory\n  estimate: {:.1f} cycles a pixel of work, {:.1f} of memory "
            "traffic\n",
            ++number, pass.threads, pass.computed.width, pass.computed.height, pass.kept().width,
            pass.kept().height, pass.shared_bytes() / 1024.0, pass.work_cost, pass.traffic_cost));
        for (const Task& task : pass.tasks)
            print(fmt::format("  {}\n", describe(plan, task)));
        if (!pass.boundary.empty())
            print(fmt::format("  not fused with the next pass: {}\n", pass.boundary));
    }
}

void list_built_in_models(bool as_json) {
    Json models = Json::array();
    Table table({{"model"}, {"colour"}, {"scale", right}, {"MAC a pixel", right}, {""}});
    for (const std::string& name : built_in_models()) {
        const Network network = load_model(name);
        models.push_back(model_json(network));
        table.add({name, std::string(to_string(network.colour())),
                   fmt::format("{}x", network.head().scale), std::to_string(network.macs()),
                   name == default_model ? "default" : ""});
    }
    if (as_json)
        print_json({{"models", models}});
    else
        table.print();
}

} // namespace

int run_inspect(const Arguments& arguments) {
    if (arguments.operands.empty()) {
        list_built_in_models(arguments.json);
        return 0;
    }
    const std::string& operand = arguments.operands.front();
    const Network network = load_model(operand, arguments.read);
    const CompileOptions options = compile_options(arguments, math_modes(arguments).front());
    const Plan plan = in_context(
        operand, [&] { return make_plan(network, arguments.target, options, options.progress); });
    if (arguments.json) {
        Json result = model_json(network);
        result.update({{"layers", layers_json(network)}, {"plan", plan_json(plan)}});
        print_json(result);
    } else {
        print_model(network);
        print_plan(plan);
    }
    return 0;
}

} // namespace upshade
