// What graphs are lowered to, and which are refused.

#include "core/limits.h"
#include "graph/cpu_enlarger.h"
#include "graph/synthetic.h"
#include "onnx/text_models.h"
#include "read/onnx/onnx.h"
#include "support/testing.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace upshade::test {
namespace {

Network read(const onnx::ModelProto& model, const ReadOptions& options = {}) {
    return read_onnx(model.SerializeAsString(), {}, options);
}

const std::string same_size_conv = "y = Conv <pads = [1,1,1,1]> (x, w1x1x3)";
const std::string doubling = "scales = Constant <value_floats = [1.0,1.0,2.0,2.0]> () "
                             "roi = Constant <value_floats = [0.0]> () ";

} // namespace

TEST_CASE("the shuffle, the resized input and the clip become the head") {
    const Network network = read(model_of(doubling + R"(
        zero = Constant <value_float = 0.0> ()
        one = Constant <value_float = 1.0> ()
        c = Conv (x, w12x3x1)
        s = DepthToSpace <blocksize = 2, mode = "DCR"> (c)
        r = Resize <mode = "linear"> (x, roi, scales)
        sum = Add (s, r)
        below = Min (sum, one)
        y = Max (below, zero))",
                                          "float16[1,3,H,W]"));
    CHECK(network.colour() == Colour::rgb);
    CHECK(network.output_stage().scale == 2);
    CHECK(network.output_stage().clamp);
    REQUIRE(network.output_stage().base);
    CHECK(network.output_stage().base->name == "bilinear");
    // The order of channels costs no layer: green's first is the file's second.
    REQUIRE(network.layers().size() == 2);
    CHECK(std::get<Conv>(network.layers()[1].operation).weight(4, 0, 0, 0) == 4.0F / 64);
}

TEST_CASE("a shuffle of fixed size may be spelled Reshape, Transpose, Reshape") {
    const auto shuffled_by = [](const std::string& order) {
        return model_of(R"(
            blocks = Constant <value_ints = [-1,1,2,2,224,224]> ()
            whole = Constant <value_ints = [-1,1,448,448]> ()
            c = Conv (x, w4x1x1)
            cut = Reshape (c, blocks)
            moved = Transpose <perm = [)" +
                            order + "]> (cut) y = Reshape (moved, whole)",
                        "float[N,1,224,224]");
    };
    CHECK(read(shuffled_by("0,1,4,2,5,3")).output_stage().scale == 2);
    CHECK_REFUSED(read(shuffled_by("0,1,5,2,4,3")), "node 'y' (Reshape): the output");
    CHECK_REFUSED(read(shuffled_by("0,1,2,4,3,5")), "is not a pixel shuffle");
}

TEST_CASE("a split costs no work, and a repeated input is the head's base") {
    const Network network = read(model_of(R"(
        c = Conv <pads = [1,1,1,1]> (x, w4x1x3)
        a, b = Split <axis = 1> (c)
        gated = Mul (a, b)
        both = Concat <axis = 1> (gated, b)
        counts = Constant <value_ints = [1,4,1,1]> ()
        anchor = Tile (x, counts)
        sum = Add (both, anchor)
        y = DepthToSpace <blocksize = 2> (sum))"));
    CHECK(network.macs_per_pixel() == 4 * 9);
    REQUIRE(network.output_stage().base);
    CHECK(network.output_stage().base->name == "nearest");
}

TEST_CASE(
    "a Pad that follows the picture's size joins the input stage only if it fills its blocks") {
    const auto padded_by = [](const std::string& widths, int block) {
        return read(model_of(fmt::format(R"(
            two = Constant <value_ints = [2]> ()
            four = Constant <value_ints = [4]> ()
            none = Constant <value_ints = [0,0]> ()
            axes = Constant <value_ints = [2,3]> ()
            size = Shape <start = 2> (x)
            {0}
            pads = Concat <axis = 0> (none, widths)
            q = Pad <mode = "edge"> (x, pads, , axes)
            blocks = SpaceToDepth <blocksize = {1}> (q)
            s = DepthToSpace <blocksize = {1}> (blocks)
            c = Conv <pads = [1,1,1,1]> (s, w1x1x3)
            y = Slice (c, none, size, axes))",
                                         widths, block)));
    };
    const InputStage input_stage = padded_by("widths = Mod (size, two)", 2).input_stage();
    CHECK(input_stage.unshuffle == 2);
    CHECK(input_stage.border == Padding::edge);

    // Any other is a layer, which gives the convolution an edge in place of its zeros.
    const Network plain = read(model_of(same_size_conv));
    const auto check_pads = [&](const Network& network, int (*more)(int)) {
        CHECK(network.graph().changes_size());
        for (int width = 4; width < 8; ++width) {
            const int height = 13 - width;
            const Image picture = synthetic_picture(1, width, height, 1);
            Image padded(1, width + more(width), height + more(height));
            for (int y = 0; y < padded.height; ++y)
                for (int x = 0; x < padded.width; ++x)
                    padded.at(0, y, x) =
                        picture.at(0, std::min(y, height - 1), std::min(x, width - 1));
            CHECK(evaluate(network, picture) == crop(evaluate(plain, padded), 0, 0, width, height));
        }
    };
    check_pads(padded_by("widths = Mod (size, two)", 1), [](int side) { return side % 2; });
    check_pads(padded_by("odd = Mod (size, two) widths = Sub (two, odd)", 2),
               [](int side) { return 2 - side % 2; });
    check_pads(padded_by("less = Neg (size) widths = Mod (less, four)", 2),
               [](int side) { return (4 - side % 4) % 4; });
}

TEST_CASE("a Pad on one side shifts the picture, and an unshuffle may have blocks of 8") {
    const Image picture = synthetic_picture(1, 16, 24, 1);
    const Image shifted = evaluate(read(model_of(R"(
        p = Constant <value_ints = [0,0,2,2,0,0,0,0]> ()
        q = Pad <mode = "reflect"> (x, p)
        y = Conv (q, w1x1x3))")),
                                   picture);
    CHECK(crop(shifted, 2, 2, 14, 22) ==
          crop(evaluate(read(model_of(same_size_conv)), picture), 1, 1, 14, 22));

    const Image coarse = evaluate(read(model_of(R"(
        blocks = SpaceToDepth <blocksize = 8> (x)
        from = Constant <value_ints = [10]> ()
        to = Constant <value_ints = [11]> ()
        axis = Constant <value_ints = [1]> ()
        one = Slice (blocks, from, to, axis)
        scales = Constant <value_floats = [1.0,1.0,8.0,8.0]> ()
        y = Resize (one, , scales))")),
                                  picture);
    CHECK(coarse.at(0, 20, 12) == picture.at(0, 17, 10));
}

TEST_CASE("options and metadata reach the network") {
    onnx::ModelProto model = model_of("y = Conv (x, w12x3x1)", "float[N,C,H,W]");
    CHECK_REFUSED(read(model), "the output has 12 channels; expected 3");

    model = model_of(same_size_conv);
    for (const auto& [key, value] : {std::pair{"Author", "a studio"}, {"license", "MIT"}}) {
        auto& property = *model.add_metadata_props();
        property.set_key(key);
        property.set_value(value);
    }
    const Network network = read(model, {.padding = Padding::edge});
    CHECK(network.metadata.author == "a studio");
    CHECK(network.metadata.licence == "MIT");
    CHECK(std::get<Conv>(network.layers()[1].operation).padding == Padding::edge);
    CHECK(std::get<Conv>(read(model).layers()[1].operation).padding == Padding::zero);
    CHECK_REFUSED(read(model, {.colour = Colour::bgr}), "the network takes 1");
}

TEST_CASE("a tensor's values are those in the list for its type") {
    onnx::ModelProto model = model_of(same_size_conv);
    model.mutable_graph()->mutable_initializer(0)->add_double_data(7);
    CHECK(std::get<Conv>(read(model).layers()[1].operation).weights.back() == 9.0F / 64);

    model = model_of("y = Tile (x, counts)");
    onnx::TensorProto& counts = *model.mutable_graph()->add_initializer();
    counts.set_name("counts");
    counts.set_data_type(onnx::TensorProto::INT64);
    counts.add_dims(4);
    for (int axis = 0; axis < 4; ++axis) {
        counts.add_int64_data(1);
        counts.add_int32_data(2);
    }
    CHECK(read(model).layers().size() == 1);
}

TEST_CASE("nodes may come in any order, and unused ones may be anything") {
    CHECK(read(model_of("y = Relu (t) unused = Softmax (x) t = Tanh (x)")).layers().size() == 3);
}

TEST_CASE("what a network cannot express is refused by node and operator") {
    const std::string pads = "p = Constant <value_ints = [0,0,1,1,0,0,1,1]> () ";
    const std::vector<std::pair<std::string, std::string>> cases{
        {"y = Selu (x)", "node 'y' (Selu): upshade cannot compile this operator"},
        {"s = Shape (x) odd = Sign (s) r = Reshape (x, odd) y = Softmax (r)",
         "node 'y' (Softmax): it is part of self-attention"},
        {"y = GlobalAveragePool (x)", "the output is independent of the input's size"},
        {"s = Shape (x) odd = Sign (s) y = Reshape (x, odd)",
         "node 'odd' (Sign): it computes with the picture's size"},
        {"y = com.example.Relu (x)", "node 'y' (com.example.Relu)"},
        {"w = Exp (w4x1x1) y = Conv (x, w)", "node 'w' (Exp)"},
        {"y = Conv (x, w1x1x3)", "the output's height is 1 times the input's -2 pixels"},
        {"y = Conv <strides = [2,2]> (x, w1x1x3)", "(Conv): the output is 1/2 of the input's"},
        {"y = Conv <strides = [1,2]> (x, w1x1x3)", "node 'y' (Conv): its strides are 1 and 2"},
        {"y = Conv (x, w12x3x1)", "take 3 input channels, but 1 arrive"},
        {"y = Conv (x, x)", "input 2 comes from the picture"},
        {"y = Conv (x)", "input 2 is missing"},
        {"y = Conv (x, absent)", "it needs 'absent'"},
        {"y = Conv <dilations = [99,99], pads = [99,99,99,99]> (x, w1x1x3)", "is 199 wide"},
        {"y = ConvTranspose <strides = [2,2]> (x, w1x1x3)",
         "(ConvTranspose): the output's height is 2 times the input's +1 pixels"},
        {"c = Conv (x, w25x1x1) y = DepthToSpace <blocksize = 5> (c)", "to 5x; expected 1x to 4x"},
        {"y = DepthToSpace <blocksize = 2> (x)", "1 channels do not fill blocks of 2x2"},
        {"y = Concat <axis = 2> (x, x)", "node 'y' (Concat): it joins along axis 2"},
        {"y = Cast <to = 2> (x)", "node 'y' (Cast)"},
        {"y = Pow (x, x)", "input 2 comes from the picture"},
        {"t = Transpose <perm = [0,1,3,2]> (x) y = Conv (t, w4x1x1)", "is not arranged as"},
        {"s = Shape <start = 3> (x) f = Cast <to = 1> (s) y = Mul (x, f)",
         "depends on the picture's size"},
        {pads + R"(q = Pad <mode = "wrap"> (x, p) y = Conv (q, w1x1x3))", "in mode 'wrap'"},
        {pads + "t = Tanh (x) q = Pad (t, p) y = Relu (q)",
         "(Relu): the output's height is 1 times the input's +2 pixels"},
        {R"(p = Constant <value_ints = [0,0,2,0,0,0,0,0]> () q = Pad (x, p) y = Relu (q))",
         "treats the height and the width differently"},
        {R"(p = Constant <value_ints = [0,0,257,257,0,0,0,0]> () q = Pad (x, p) y = Relu (q))",
         "more than the limit of 256 pixels"},
        {"y = SpaceToDepth <blocksize = 2> (x)", "the output has 4 channels; expected 1"},
        {"y = SpaceToDepth <blocksize = 16> (x)", "cuts the picture into blocks of 16x16"},
        {"n = Constant <value_ints = [1,1,2,1]> () y = Tile (x, n)", "repeats or skips rows"},
        {"c = Conv (x, w25x1x1) n = Constant <value_ints = [1,1000,1,1]> () y = Tile (c, n)",
         "it makes 25000 channels"},
        {doubling + R"(y = Resize <coordinate_transformation_mode = "tf_crop_and_resize">
                       (x, roi, scales))",
         "'tf_crop_and_resize'"},
        {doubling + R"(r = Resize <mode = "cubic", exclude_outside = 1> (x, roi, scales)
                       y = Tanh (r))",
         "node 'r' (Resize): with exclude_outside"},
        {"s = Constant <value_floats = [1.0,1.0,1.5,1.5]> () y = Resize (x, s, s)",
         "it scales by 1.5 and 1.5"},
        {"a = Relu (y) y = Add (x, a)", "the graph is cyclic: node 'y' (Add)"},
        {"y = Relu (x) y = Tanh (x)", "another node also makes 'y'"},
    };
    for (const auto& refusal : cases) {
        INFO(refusal.first);
        CHECK_REFUSED(read(model_of(refusal.first)), refusal.second);
        // The size that the graph is traced with means nothing to the user.
        const std::string error = error_of([&] { read(model_of(refusal.first)); });
        for (const char* digits : {"110", "134"})
            CHECK(error.find(digits) == error.npos);
    }
    CHECK_REFUSED(read(model_of("y = Add (x, w1x1x3)", "float[1,1,3,3]")),
                  "varies across the picture");
    CHECK_REFUSED(read(model_of("y = Relu (x)", "float[1,4,H,W]")), "has 4 channels");
    CHECK_REFUSED(read(model_of("y = Relu (x)", "uint8[1,3,H,W]")), "does not hold floats");
}

TEST_CASE("damaged and hostile ONNX files are refused") {
    onnx::ModelProto model = model_of(same_size_conv);
    onnx::TensorProto& weights = *model.mutable_graph()->mutable_initializer(0);
    SECTION("truncated anywhere") {
        const std::string bytes = model.SerializeAsString();
        for (std::size_t size = 0; size < bytes.size(); ++size)
            CHECK_REFUSED(read_onnx(bytes.substr(0, size), {}, {}), "truncated or damaged");
    }
    SECTION("an opset from the future") {
        model.mutable_opset_import(0)->set_version(27);
        CHECK_REFUSED(read(model), "the ONNX opset is 27; expected 9 to 26");
    }
    SECTION("a long name") {
        model.mutable_graph()->mutable_node(0)->set_name(std::string(100'000, 'n'));
        CHECK(read(model).layers().back().name == std::string(limits::name_bytes, 'n'));
    }
    SECTION("a long licence") {
        auto& property = *model.add_metadata_props();
        property.set_key("license");
        property.set_value(std::string(limits::credit_bytes + 1, 'l'));
        CHECK_REFUSED(read(model), "longer than the limit of 64 KiB");
    }
    SECTION("a NaN") {
        weights.set_float_data(4, NAN);
        CHECK_REFUSED(read(model), "layer 'y': weight 4 is NaN");
    }
    SECTION("too little data") {
        weights.set_dims(0, 2);
        CHECK_REFUSED(read(model), "its shape needs 72 bytes of data, but it has 36");
    }
    SECTION("a shape that overflows") {
        weights.set_dims(0, std::int64_t{1} << 62);
        CHECK_REFUSED(read(model), "is too large");
    }
    SECTION("too many weights") {
        weights.set_dims(0, limits::weights);
        CHECK_REFUSED(read(model), "more than 8388608 weights");
    }
    SECTION("a constant that swells") {
        CHECK_REFUSED(read(model_of("s = Constant <value_ints = [1024,1024,63,63]> () "
                                    "w = ConstantOfShape (s) y = Conv (x, w)")),
                      "node 'w' (ConstantOfShape): the graph computes more than");
    }
    SECTION("millions of empty messages") {
        std::string bytes = model.SerializeAsString();
        for (int i = 0; i < 8'000'000; ++i)
            bytes.append("\x42\0", 2);
        CHECK_REFUSED(read_onnx(bytes, {}, {}), "takes more than 64 MiB");
    }
}

} // namespace upshade::test
