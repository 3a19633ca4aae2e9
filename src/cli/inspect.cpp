#include "cli/compile_options.h"
#include "cli/output.h"
#include "cli/table.h"
#include "core/error.h"
#include "core/text.h"
#include "schedule/detail.h"
#include "schedule/fragment/passes.h"
#include "targets/definitions.h"

#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include <cmath>

namespace upshade {
namespace {

constexpr auto right = Table::Align::right;

Json model_json(const Network& network) {
    return {{"name", network.metadata.name},
            {"author", or_unknown(network.metadata.author)},
            {"licence", or_unknown(network.metadata.licence)},
            {"colour", to_string(network.colour())},
            {"scale", network.output_stage().scale},
            {"base", network.output_stage().base ? network.output_stage().base->name : "none"},
            {"clamp", network.output_stage().clamp},
            {"macs_per_pixel", network.macs_per_pixel()}};
}

std::int64_t macs_per_pixel(const Node& node) {
    return std::llround(node.macs());
}

std::string describe(const Node& node) {
    const Conv* conv = node.conv();
    if (node.is<Gather>())
        return fmt::format("{} to {}x{} at 1080p", operation_name(node.operation),
                           node.size.of(usual_frame.width), node.size.of(usual_frame.height));
    if (!conv)
        return std::string(operation_name(node.operation));
    return fmt::format("conv {0}x{0}, {1} padding{2}", conv->kernel, to_string(conv->padding),
                       conv->groups > 1 ? fmt::format(", {} groups", conv->groups) : "");
}

std::string describe(const InputStage& input_stage) {
    return input_stage.is_plain()
               ? ""
               : fmt::format(", unshuffle {}, margin {}, {} border", input_stage.unshuffle,
                             input_stage.margin, to_string(input_stage.border));
}

Json layers_json(const Network& network) {
    Json layers = Json::array();
    for (const Node& node : network.layers()) {
        Json layer{{"name", node.name},
                   {"op", operation_name(node.operation)},
                   {"inputs", node.inputs},
                   {"channels", node.channels}};
        if (const auto* conv = std::get_if<Conv>(&node.operation))
            layer.update({{"kernel", conv->kernel},
                          {"padding", to_string(conv->padding)},
                          {"groups", conv->groups},
                          {"macs_per_pixel", macs_per_pixel(node)}});
        layers.push_back(layer);
    }
    return layers;
}

/// Of the network's own layers, after the rewrites.
std::int64_t macs_per_pixel(const Problem& problem) {
    double macs = 0;
    for (NodeId id = 1; id <= problem.last_layer(); ++id)
        macs += problem[id].macs();
    return std::llround(macs);
}

Json skip_json(const Result<SkippingError>& skipping) {
    if (!skipping)
        return {};
    return {{"threshold", std::round(100.0 * skipping->threshold) / 100},
            {"psnr_db", skipping->psnr},
            {"worst_pixel", skipping->worst_pixel}};
}

Json plan_json(const Plan& plan, const Precision& precision) {
    Json passes = Json::array();
    for (const Pass& pass : plan.passes) {
        Json steps = Json::array();
        for (const NodeId id : pass.steps)
            steps.push_back(
                {{"name", plan.problem[id].name}, {"math", plan.problem.arithmetic_of(id)}});
        const ComputePass* compute = pass.compute();
        passes.push_back({{"steps", steps},
                          {"tile", {pass.block().width, pass.block().height}},
                          {"threads", pass.threads()},
                          {"shared_bytes", compute         ? compute->memory.bytes()
                                           : pass.detail() ? pass.detail()->shared_bytes
                                                           : 0},
                          {"ends_because", pass.writes_output ? Json() : Json(pass.ends_because)}});
    }
    const Accuracy& accuracy = precision.accuracy;
    const auto& share = precision.int8_share;
    return {{"target", plan.machine().target.name},
            {"math", to_string(plan.machine().math)},
            {"macs_per_pixel", macs_per_pixel(plan.problem)},
            {"skip", skip_json(precision.skipping)},
            {"intermediate_bytes_per_pixel", plan.storage.bytes_per_pixel},
            {"accuracy",
             {{"psnr_db", accuracy.psnr},
              {"hardest_psnr_db", accuracy.lowest_psnr()},
              {"worst_pixel", accuracy.hard_worst_pixel}}},
            {"int8", share ? Json{{"psnr_db", accuracy.lowest_psnr()}, {"share", *share}} : Json()},
            {"passes", passes}};
}

void print_model(const Network& network) {
    const OutputStage& head = network.output_stage();
    print(fmt::format("{}: {}x {}, {} MAC a pixel, base {}{}{}\nAuthor: {}\nLicence: {}\n\n",
                      single_line(network.metadata.name), head.scale, to_string(network.colour()),
                      network.macs_per_pixel(), head.base ? head.base->name : "none",
                      head.clamp ? ", clamped" : "", describe(network.input_stage()),
                      single_line(or_unknown(network.metadata.author)),
                      single_line(or_unknown(network.metadata.licence))));
    Table table({{"#", right}, {"layer"}, {"op"}, {"inputs"}, {"channels", right}, {"MAC", right}});
    int index = 0;
    for (const Node& node : network.layers()) {
        table.add({std::to_string(index++), single_line(node.name), describe(node),
                   fmt::format("{}", fmt::join(node.inputs, ", ")), std::to_string(node.channels),
                   node.conv() ? std::to_string(macs_per_pixel(node)) : ""});
    }
    table.print();
}

void print_compute_pass(const Problem& problem, const Pass& pass) {
    const ComputePass& compute = *pass.compute();
    const Size kept = pass.block();
    const Size computed = kept.grown(compute.layout.computed_halo);
    print(fmt::format(
        "{} threads {}, in {:.1f} KiB of shared memory\n", compute.threads,
        pass.stream()
            ? fmt::format("stream rows of {} pixels and keep {}", computed.width, kept.width)
            : fmt::format("compute {}x{} pixels and keep {}x{}", computed.width, computed.height,
                          kept.width, kept.height),
        compute.memory.bytes() / 1024.0));
    print(fmt::format("  estimate: {:.1f} cycles a pixel of work, {:.1f} of memory traffic\n",
                      pass.cost.work, pass.cost.traffic));
    for (const Task& task : compute.tasks)
        print(fmt::format("  {}: {}\n", single_line(problem[task.step].name),
                          describe(problem, task)));
    if (!pass.writes_output)
        print(fmt::format("  not fused with the next pass: {}\n", pass.ends_because));
}

void print_plan(const Plan& plan, const Precision& precision) {
    print(fmt::format("\nPlan for {}: {} MAC a pixel, {} MB of intermediates at 1920x1080\n",
                      to_string(plan.machine().math), macs_per_pixel(plan.problem),
                      std::lround(1e-6 * plan.storage.bytes_per_pixel * usual_frame.area())));
    if (const auto& largest = plan.storage.largest_source)
        print(fmt::format("Skips video larger than {}x{}, for which its textures would not fit\n",
                          largest->width, largest->height));
    print(fmt::format("{}\nIt {}\n", to_string(precision), to_string(precision.skipping)));
    if (const auto& lanes = plan.table.lanes)
        print(
            fmt::format("\nFirst, {} matrices of weights are laid out by lane\n  estimate: {:.1f} "
                        "cycles a pixel\n",
                        lanes->matrices, lanes->cost));
    int number = 0;
    for (const Pass& pass : plan.passes) {
        print(fmt::format("{}Pass {}: ", plan.machine().math == Math::fragment ? "" : "\n",
                          ++number));
        if (pass.compute())
            print_compute_pass(plan.problem, pass);
        else if (pass.detail())
            print(fmt::format("{}\n", describe(*pass.detail())));
        else
            print(single_line(describe_fragment_pass(plan.problem, pass)) + '\n');
    }
}

void list_built_in_models(bool as_json) {
    Json models = Json::array();
    Table table({{"model"}, {"colour"}, {"scale", right}, {"MAC a pixel", right}, {""}});
    for (const std::string& name : built_in_models()) {
        const Network network = load_model(name);
        models.push_back(model_json(network));
        table.add({name, std::string(to_string(network.colour())),
                   fmt::format("{}x", network.output_stage().scale),
                   std::to_string(network.macs_per_pixel()),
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
    Compiler compiler = in_context(operand, [&] { return Compiler(network); });
    const Compilation compiled = in_context(operand, [&] {
        return *compiler.compile(arguments.target, options, Compiler::Stage::schedule);
    });
    const Plan& plan = compiled.plan;
    const Precision& precision = compiled.precision;
    if (arguments.json) {
        Json result = model_json(network);
        result.update({{"layers", layers_json(network)}, {"plan", plan_json(plan, precision)}});
        print_json(result);
    } else {
        print_model(network);
        print_plan(plan, precision);
    }
    return 0;
}

} // namespace upshade
