// Networks that change their size between layers, normalise, or convolve in groups.

#include "read/model.h"
#include "shaders/running.h"
#include "support/random_graphs.h"
#include "support/sketch.h"

using namespace upshade;
using test::check_against_cpu;
using test::options_for;

namespace {

/// Small code, which a software driver compiles quickly.
CompileOptions briefly(Math math) {
    if (uses_matrices(math) || math == Math::fragment)
        return options_for(math);
    return options_for(math, {{"kernel", "looped"}, {"tile", "8x8"}, {"threads", "64"}});
}

} // namespace

TEST_CASE("random graphs that change their size run as on the CPU") {
    const auto [math, first] = GENERATE(std::pair{Math::fp16, 0}, std::pair{Math::matrix, 10},
                                        std::pair{Math::fragment, 20});
    NEEDS_MODE(math);
    // Any ten in a row start with each kind of block.
    constexpr int count = 10;
    const test::TempDir folder;
    test::write_random_graphs("random_sizes.py", folder, first + count);
    for (int seed = first; seed < first + count; ++seed) {
        INFO("seed " << seed);
        check_against_cpu(load_model((folder / fmt::format("{}.onnx", seed)).string()),
                          briefly(math));
    }
}

TEST_CASE("the grouped kernels are exact with every padding, in a tile and from textures") {
    const auto [math, padding, channels, groups] = GENERATE(
        std::tuple{Math::fp16, Padding::zero, 16, 16}, std::tuple{Math::fp32, Padding::edge, 20, 5},
        std::tuple{Math::dp4a, Padding::reflect, 8, 8},
        std::tuple{Math::matrix, Padding::reflect, 160, 160},
        std::tuple{Math::matrix_int8, Padding::zero, 160, 80});
    NEEDS_MODE(math);
    test::Sketch graph(Colour::luma, Padding::zero);
    Conv grouped = test::random_conv(graph.random, channels / groups, channels, 5, padding);
    grouped.inputs = channels;
    grouped.groups = groups;
    const NodeId wide = graph.prelu(graph.op(grouped, {graph.prelu(graph.conv(0, channels, 1))}));
    const Network network = graph.finish(graph.prelu(graph.conv(wide, 4, 1)), 1, {2});

    CompileOptions options = briefly(math);
    options.shared_kib = 16; // Too little for a tile of the wide ones.
    const Plan plan = Compiler(network).plan(Target::mpv, options);
    const auto has_it = [wanted = channels > 100 ? Kernel::grouped_direct
                                                 : Kernel::grouped](const Pass& pass) {
        return pass.compute() &&
               std::ranges::count(pass.compute()->tasks, wanted, &Task::kernel) > 0;
    };
    CHECK(std::ranges::any_of(plan.passes, has_it));
    check_against_cpu(network, options);
}

TEST_CASE("reflecting padding is exact in a stem, a tile and the direct kernel") {
    NEEDS_MODE(Math::fp16);
    const std::string kernel = GENERATE("literal", "direct");
    test::Sketch graph(Colour::luma, Padding::reflect);
    const Network network =
        graph.finish(graph.prelu(graph.conv(graph.prelu(graph.conv(0, 4, 5)), 4)), 1, {2});
    check_against_cpu(network, options_for(Math::fp16, {{"kernel", kernel}, {"threads", "64"}}));
}

TEST_CASE("adaptive pools and every way to resize run as on the CPU") {
    using enum Interpolate::Filter;
    using enum Interpolate::Align;
    const Math math = GENERATE(Math::fp16, Math::dp4a, Math::fragment);
    NEEDS_MODE(math);
    test::Sketch graph(Colour::luma, Padding::zero);
    const Extent third = Extent{}.divided(3);
    const Extent doubled = Extent{}.times(2).plus(-1);
    NodeId last = graph.conv(0, 5);
    for (const Gather& gather :
         {Gather{Interpolate{ceil, corners}, doubled}, Gather{Pool{Pool::Kind::mean}, {}},
          Gather{Pool{Pool::Kind::max}, third},
          Gather{Interpolate{half_up, edges}, Extent::fixed(7)},
          Gather{Pool{Pool::Kind::area}, third}, Gather{Interpolate{half_down, first}, {}}})
        last = graph.op(gather, {last});
    check_against_cpu(graph.finish(last, 1, {2}), briefly(math));
}

TEST_CASE("a stream gathers from a smaller feature map") {
    NEEDS_MODE(Math::matrix);
    test::Sketch graph(Colour::luma, Padding::zero);
    const NodeId first = graph.prelu(graph.conv(0, 8));
    const Window halving{2, 2, 0, 1};
    const NodeId small =
        graph.op(Gather{Pool{Pool::Kind::max, halving}, halving.places({})}, {first});
    const NodeId large =
        graph.op(Gather{Interpolate{.from = 1, .to = 2}, {}}, {graph.conv(small, 8)});
    check_against_cpu(graph.finish(graph.op(Add{}, {first, large}), 1, {2}),
                      test::with_few_matrices(Math::matrix, {{"schedule", "stream"}}));
}
