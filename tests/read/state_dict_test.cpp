#include "read/reading.h"
#include "support/testing.h"

#include <algorithm>
#include <cmath>

using namespace upshade;
using namespace upshade::test;

namespace {

const NamedBytes quant{{"quant", py::flag(true)}};

Tensor& named(NamedTensors& tensors, const std::string& name) {
    return std::ranges::find(tensors, name, &NamedTensors::value_type::first)->second;
}

} // namespace

TEST_CASE("pickles are read in every form that numpy writes") {
    const int protocol = GENERATE(2, 3, 4, 5);
    const bool numpy_2 = GENERATE(false, true);
    const Order order = GENERATE(Order::c, Order::fortran, Order::channels_last);
    const Element element = GENERATE(Element::f16, Element::f32, Element::f64);
    const bool big_endian = GENERATE(false, true);
    const auto tensors = cunny_tensors(3);
    const NumpyForm form{protocol, numpy_2, order, element, big_endian};
    CHECK(holds(read_bytes(cunny_pickle(tensors, quant, form)), tensors));
}

TEST_CASE("CuNNy's layers run in the order of their numbers, whatever the prefix") {
    const std::string prefix = GENERATE("", "_orig_mod.", "module.", "module._orig_mod.", "net.");
    const auto tensors = cunny_tensors(1, std::vector(13, 2));
    auto shuffled = prefixed(prefix, tensors);
    std::ranges::reverse(shuffled);
    CHECK(holds(read_bytes(cunny_pickle(shuffled)), tensors));
}

TEST_CASE("CuNNy is a 2x network over a bilinear base that repeats the edge") {
    const Network network = read_bytes(cunny_pickle(cunny_tensors(3)));
    CHECK(network.colour() == Colour::rgb);
    CHECK(network.output_stage().base->taps == bilinear(2).taps);
    CHECK_FALSE(network.output_stage().clamp);
    CHECK(network.metadata.licence.empty());
    for (const Conv& conv : operations_of<Conv>(network))
        CHECK(conv.padding == Padding::edge);
}

TEST_CASE("CuNNy's flags choose the activation, the clipping of weights and tanh") {
    auto tensors = cunny_tensors();
    for (const char* name : {"cin.weight", "conv.0.weight", "cout.weight"})
        named(tensors, name).values[0] = -3;
    const bool on = GENERATE(false, true);
    const std::string numpy_flag = py::call(
        "numpy.core.multiarray", "scalar",
        {py::call("numpy", "dtype", {py::text("b1")}), py::bytes(little_endian_bytes(on, 1), 3)});
    const Network network = read_bytes(cunny_pickle(
        tensors, {{"quant", numpy_flag}, {"quant-8", py::flag(on)}, {"tanh", py::integer(on)}}));
    CHECK(operations_of<Clip>(network).back().high == (on ? 1 : INFINITY));
    CHECK(operations_of<Tanh>(network).size() == (on ? 1 : 0));
    named(tensors, "conv.0.weight").values[0] = on ? -1 : -3;
    CHECK(holds(network, tensors));
}

TEST_CASE("a CuNNy bias may be absent or have four axes") {
    auto tensors = without(cunny_tensors(), "conv.0.bias");
    named(tensors, "cin.bias").shape = {1, 5, 1, 1};
    const auto convs = operations_of<Conv>(read_bytes(cunny_pickle(tensors)));
    CHECK(convs[0].bias == named(tensors, "cin.bias").values);
    CHECK(convs[1].bias == std::vector<float>(3));
}

TEST_CASE("what a checkpoint holds beside the weights is neither run nor in the way") {
    const TempDir folder;
    const auto tensors = cunny_tensors();
    const std::string file = cunny_pickle(
        tensors, {quant[0],
                  {"loss", plainly_pickled_tensor({{}, {0.5F}}, 5)},
                  {"src", py::text("\n//!HOOK LUMA\n")},
                  {"args", py::call("os", "mkdir", {py::text((folder / "ran").string())})},
                  {"itself", "}q\xff" + py::text("again") + "h\xffs"}});
    CHECK(holds(read_bytes(file), tensors));
    CHECK_FALSE(is_user_shader(file));
    CHECK(std::filesystem::is_empty(folder.path()));
}

TEST_CASE("a broken CuNNy network is refused with the cause") {
    auto tensors = cunny_tensors(1, {4, 4, 4});
    NamedBytes settings{{"quant", py::flag(true)}, {"quant-8", py::flag(true)}};
    const auto read = [&] { return read_bytes(cunny_pickle(tensors, settings)); };
    SECTION("a missing layer") {
        const std::string layer = GENERATE("cin", "conv.0", "conv.1", "cout");
        settings.emplace_back("layers", py::integers({4, 4, 4}));
        tensors = without(tensors, layer);
        CHECK_REFUSED(read(), "tensor '" + layer + ".weight' is missing");
    }
    SECTION("NaN") {
        named(tensors, "conv.1.weight").values[7] = NAN;
        CHECK_REFUSED(read(), "layer 'conv.1': weight 7 is NaN");
    }
    SECTION("an infinity, which clipping must not hide") {
        named(tensors, "conv.1.weight").values[7] = INFINITY;
        CHECK_REFUSED(read(), "layer 'conv.1': weight 7 is infinite");
    }
    SECTION("shapes that do not chain") {
        named(tensors, "conv.1.weight") = random_tensor({4, 6, 3, 3}, 1);
        CHECK_REFUSED(read(), "layer 'conv.1': its weights take 6 input channels, but 4 arrive");
    }
    SECTION("an even kernel") {
        named(tensors, "cin.weight") = random_tensor({4, 1, 2, 2}, 1);
        CHECK_REFUSED(read(), "layer 'cin': the kernel is 2x2");
    }
    SECTION("a wrong flag") {
        settings.emplace_back("rgb", py::flag(true));
        CHECK_REFUSED(read(), "its 'rgb' flag is true, but 'cin.weight' takes 1 channel");
    }
    SECTION("a layer too many") {
        tensors.emplace_back("norm.weight", random_tensor({4}, 1));
        CHECK_REFUSED(read(), "tensor 'norm.weight' is no part of a CuNNy network");
    }
    SECTION("two tensors of one name") {
        tensors.emplace_back("module.cin.bias", random_tensor({4}, 1));
        CHECK_REFUSED(read(), "tensor 'cin.bias': the file holds two tensors of this name");
    }
}

TEST_CASE("PyTorch files are read with offsets and strides, in each container") {
    const Element element = GENERATE(Element::f16, Element::bf16, Element::f32, Element::f64);
    const Order order = GENERATE(Order::c, Order::fortran, Order::channels_last);
    const auto tensors = compact_tensors();
    TorchWriter writer(element, order);
    const std::string root = writer.state_dict(tensors);
    CHECK(holds(read_bytes(writer.zip(root)), tensors));
    CHECK(holds(read_bytes(writer.zip(root, true, "any name/")), tensors));
    CHECK(holds(read_bytes(writer.legacy(root)), tensors));
    CHECK(holds(read_bytes(safetensors_file(tensors, element)), tensors));
}

TEST_CASE("PyTorch's tensors are read from a plain pickle, also as parameters") {
    const int protocol = GENERATE(2, 5);
    const auto tensors = compact_tensors();
    NamedBytes items;
    for (const auto& [name, tensor] : tensors)
        items.emplace_back(name, py::call("torch._utils", "_rebuild_parameter",
                                          {plainly_pickled_tensor(tensor, protocol)}));
    CHECK(holds(read_bytes(pickle_file(py::dict(items), protocol)), tensors));
}

TEST_CASE("a module that was saved whole is read from its parameters") {
    const auto tensors = compact_tensors();
    TorchWriter writer;
    const std::string module = py::call("my.models", "Net", {}) +
                               py::dict({{"_modules", writer.state_dict(tensors)}}) + "b";
    CHECK(holds(read_bytes(writer.zip(module)), tensors));
}

TEST_CASE("weights are found under any key, beside optimizer state") {
    const std::string key = GENERATE("params_ema", "params", "state_dict", "model", "generator");
    const auto tensors = compact_tensors();
    TorchWriter writer;
    const std::string moments = py::dict({{"exp_avg", writer.view(1 << 30, {4}, {1})}});
    const std::string root = py::dict({{"optimizer", py::dict({{"state", "}K\1" + moments + "s"}})},
                                       {key, writer.state_dict(prefixed("module.", tensors))},
                                       {"epoch", py::integer(70000)}});
    CHECK(holds(read_bytes(writer.zip(root)), tensors));
    CHECK(holds(read_bytes(safetensors_file(prefixed(key + ".", tensors))), tensors));
}

TEST_CASE("of two networks in a file, the averaged one is taken, or neither") {
    TorchWriter writer;
    const std::string two = writer.state_dict(compact_tensors(2));
    const std::string three = writer.state_dict(compact_tensors(3));
    const auto read = [&](const NamedBytes& items) {
        return read_bytes(writer.zip(py::dict(items)));
    };
    CHECK(read({{"params", two}, {"params_ema", three}}).output_stage().scale == 3);
    CHECK_REFUSED(read({{"a", two}, {"b", three}}),
                  "it holds both 'a.body.0.weight' and 'b.body.0.weight'");
}

TEST_CASE("Compact's scale comes from its last layer") {
    const int scale = GENERATE(1, 2, 3, 4);
    const Network network = read_bytes(torch_file(compact_tensors(scale)));
    CHECK(network.output_stage().scale == scale);
    CHECK(network.output_stage().base->taps == nearest(scale).taps);
    CHECK(operations_of<Conv>(network).front().padding == Padding::zero);
}

TEST_CASE("a broken Compact network is refused with the cause") {
    CHECK_REFUSED(read_bytes(torch_file(compact_tensors(5))), "'body.12' has 75 channels");
    for (const std::string layer : {"body.0", "body.3", "body.4", "body.12"})
        CHECK_REFUSED(read_bytes(torch_file(without(compact_tensors(), layer))),
                      "tensor '" + layer + ".weight' is missing");
}

TEST_CASE("an activation that the file cannot tell is asked for") {
    const std::string file =
        GENERATE(torch_file(compact_tensors(2, false)), torch_file(cunny_tensors()));
    const auto with = [&](const char* name) { return read_bytes(file, {.activation = name}); };
    CHECK_REFUSED(read_bytes(file), "pass --activation");
    CHECK(operations_of<Clip>(with("relu")).at(0).high == INFINITY);
    CHECK(operations_of<Clip>(with("clip")).at(0).high == 1);
    CHECK(operations_of<Prelu>(with("leaky-relu")).at(0).slopes[0] == 0.1F);
    CHECK(operations_of<Prelu>(with("leaky-relu:0.25")).at(0).slopes[0] == 0.25F);
    CHECK_REFUSED(with("leaky-relu:nan"), "expected relu, leaky-relu, leaky-relu:SLOPE or clip");
}

TEST_CASE("an unknown state dict is refused with its names and the ways forward") {
    CHECK_REFUSED(read_bytes(torch_file(framecast_tensors())),
                  "it holds 'a1.weight', 'a2.weight', 'a3.weight', 'c1.bias' and 7 more, which is "
                  "not a CuNNy, Compact or SPAN network; describe the layers in a model file");
    CHECK_REFUSED(read_bytes(pickle_file(py::integers({1, 2}))), "it holds no tensors");
}

TEST_CASE("tensors that are not floats are refused") {
    const std::string header =
        R"({"body.0.weight":{"dtype":"I8","shape":[1],"data_offsets":[0,1]}})";
    CHECK_REFUSED(read_bytes(safetensors_file(header, "x")),
                  "tensor 'body.0.weight': its values are of type 'I8'");
}

TEST_CASE("a safetensors header's length is not mistaken for another format") {
    // These lengths begin like a pickle, JSON and a zip file.
    const std::size_t length = GENERATE(0x0580, 0x087B, 0x4B50);
    const auto tensors = cunny_tensors();
    const std::string file = safetensors_file(tensors);
    std::string header = file.substr(8, little_endian(file.substr(0, 8)));
    const std::string data = file.substr(8 + header.size());
    header.resize(length, ' ');
    CHECK(holds(read_bytes(safetensors_file(header, data), {.activation = "relu"}), tensors));
}
