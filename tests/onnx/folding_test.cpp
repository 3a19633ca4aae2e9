// What a graph computes from constants and from the picture's size.

#include "graph/cpu_enlarger.h"
#include "onnx/text_models.h"
#include "read/model.h"
#include "support/testing.h"

#include <cmath>

namespace upshade::test {
namespace {

/// What the graph makes of a white picture.
float result_of(const std::string& nodes, const std::string& input = "float[N,1,H,W]",
                const ReadOptions& options = {}) {
    onnx::ModelProto model = model_of(nodes, input);
    model.mutable_opset_import(0)->set_version(26);
    Image white(1, 2, 2);
    white.values.assign(4, 1);
    return evaluate(read_model(model.SerializeAsString(), {}, options), white).values[0];
}

/// The constant `k`, as a float.
float folded(const std::string& nodes) {
    return result_of(nodes + " f = Cast <to = 1> (k) y = Mul (x, f)");
}

std::string constant(const std::string& name, const std::string& type, const std::string& values) {
    return name + " = Constant <value = " + type + " {" + values + "}> () ";
}

const std::string height = "h = Shape <start = 2, end = 3> (x) ";

} // namespace

TEST_CASE("constants are computed in their own types") {
    const std::string seven_two = constant("a", "int64", "-7") + constant("b", "int64", "2");
    CHECK(folded(seven_two + "k = Div (a, b)") == -3);
    CHECK(folded(seven_two + "k = Mod (a, b)") == 1);
    CHECK(folded(seven_two + "k = Mod <fmod = 1> (a, b)") == -1);
    CHECK(folded(constant("a", "int64", "16777217") + constant("b", "int64", "16777216") +
                 "k = Sub (a, b)") == 1);
    CHECK(folded(constant("a", "double", "2.9999999999") + "k = Floor (a)") == 2);
    CHECK(folded(constant("a", "float", "16777216") + constant("b", "float", "1") +
                 "c = Add (a, b) k = Sub (c, a)") == 0);
    CHECK(folded(constant("a", "float", "-0.3") + "k = Cast <to = 9> (a)") == 1);
}

TEST_CASE("CastLike casts to the type of a constant or of the picture") {
    const std::string integers = constant("a", "int64", "2049") + constant("b", "int64", "2");
    CHECK(folded(integers + "c = CastLike (a, x) d = CastLike (b, x) k = Div (c, d)") == 1024.5F);
    CHECK(folded(integers + constant("c", "float", "2.75") + "k = CastLike (c, a)") == 2);
    CHECK(folded(integers + "t = Cast <to = 10> (x) r = Relu (t) k = CastLike (a, r)") == 2048);
    CHECK(result_of(integers + "k = CastLike (a, x) y = Mul (k, x)", "float16[N,1,H,W]") == 2048);
    CHECK(result_of("y = CastLike (x, w1x1x3)") == 1);
    CHECK_REFUSED(result_of(integers + "y = CastLike (x, a)"), "casts the picture's values");
}

TEST_CASE("integers that ONNX leaves undefined are refused") {
    const std::string big = constant("a", "int32", "65536") + constant("zero", "int32", "0");
    CHECK_REFUSED(folded(big + "k = Mul (a, a)"),
                  "node 'k' (Mul): it makes an integer that overflows");
    CHECK_REFUSED(folded(big + "k = Div (a, zero)"), "divides one by zero");
    CHECK_REFUSED(folded(constant("a", "int64", "4294967298") + "k = Cast <to = 6> (a)"),
                  "overflows");
    CHECK_REFUSED(folded(big + "k = Cast <to = 2> (a)"), "it casts to type 2");
}

TEST_CASE("PyTorch's expand is followed, and no other decision by the size") {
    CHECK(result_of(constant("front", "int64[2]", "-1, 4") + constant("open", "int64", "-1") +
                    constant("one", "int64", "1") + R"(
        size = Shape <start = 2> (x)
        wanted = Concat <axis = 0> (front, size)
        is_open = Equal (wanted, open)
        shape = Where (is_open, one, wanted)
        repeated = Expand (x, shape)
        y = DepthToSpace <blocksize = 2> (repeated))") == 1);
    CHECK_REFUSED(folded(height + constant("a", "int64", "720") + "k = Equal (h, a)"),
                  "it decides by the picture's size");
    CHECK_REFUSED(folded(height + "k = Cast <to = 9> (h)"), "it decides by the picture's size");
}

TEST_CASE("a graph that treats some sizes differently is refused") {
    const std::string steps = height + constant("n", "int64[1]", "6000") +
                              constant("one", "int64[1]", "1") +
                              "step = Div (h, n) next = Add (step, one) ";
    CHECK_REFUSED(result_of(steps + "c = Conv (x, w4x1x1) y = Slice (c, step, next, one)"),
                  "something else for pictures of another size");
    CHECK_REFUSED(result_of(steps + R"(both = Concat <axis = 0> (one, one, next, next)
                                       scales = Cast <to = 1> (both) y = Resize (x, , scales))"),
                  "something else for pictures of another size");
    CHECK_REFUSED(result_of(constant("from", "int64[1]", "0") + constant("to", "int64[1]", "2000") +
                            constant("rows", "int64[1]", "2") + "y = Slice (x, from, to, rows)"),
                  "for pictures of some sizes");
}

TEST_CASE("attributes that change a result are obeyed or refused") {
    CHECK(std::abs(result_of("y = Swish <alpha = 2.0> (x)") - 1 / (1 + std::exp(-2.0F))) < 1e-6);
    CHECK_REFUSED(result_of(constant("roi", "float[8]", "0, 0, 0, 0, 1, 1, 0.5, 0.5") +
                            constant("s", "float[4]", "1, 1, 1, 1") + R"(
        y = Resize <coordinate_transformation_mode = "tf_crop_and_resize"> (x, roi, s))"),
                  "'tf_crop_and_resize'");
    CHECK_REFUSED(
        result_of(constant("s", "int64[4]", "0, 0, 0, 0") + "y = Reshape <allowzero = 1> (x, s)"),
        "does not fit");
}

TEST_CASE("with --range 255 a graph's clips are in that range") {
    const auto clipped = [](const std::string& top) {
        return result_of(constant("low", "float", "0") + constant("top", "float", top) +
                             "twice = Add (x, x) y = Clip (twice, low, top)",
                         "float[N,1,H,W]", {.range = 255});
    };
    CHECK(clipped("255") == 1);
    CHECK(clipped("1") == 1.0F / 255);
}

} // namespace upshade::test
