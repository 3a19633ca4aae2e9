// A convolution of the picture itself, a pixel a thread, with its weights in the text.

#include "codegen/border_terms.h"
#include "codegen/elementwise.h"
#include "codegen/kernels/kernels.h"

namespace upshade::codegen {
namespace {

class StemWriter {
public:
    StemWriter(PassWriter& writer, const Task& task) : writer_(writer), task_(task) {
        writer.picture.declare(code_);
    }

    void write() {
        if (staged_)
            stage_picture();
        code_.comment("A thread computes a pixel: sumN holds channels 4N to 4N + 3.");
        writer_.each_pixel(halo_, PassWriter::Order::rows, [&](const Pixel& pixel) {
            const std::vector<Expr> sums = results(pixel);
            writer_.store_quads(writer_.problem[id_].storage, writer_.address(id_, pixel.offset),
                                writer_.problem.cells_of(id_), sums);
        });
    }

    void stage_picture() const {
        if (id_ != writer_.compute.layout.first())
            code_.barrier();
        code_.comment("Load the picture.");
        writer_.each_pixel_unguarded(
            halo_ + radius_, PassWriter::Order::rows, [&](const Pixel& at) {
                const Expr value = fetch("value", at.position);
                // Both halves of a word hold the value, so that products need no broadcast.
                for (int c = 0; c < conv_.inputs; ++c)
                    code_.set(given::source_tile[plus(at.index, c * source_.area())],
                              fn::narrow(converted(real4, colour(value, c))).x());
            });
        code_.barrier();
    }

    std::vector<Expr> results(const Pixel& pixel) const {
        return convolve(staged_ ? staged_window(pixel) : fetched_window(pixel), pixel);
    }

private:
    /// One value under the window.
    using Window = std::function<Expr(int input, int row, int column)>;

    Expr colour(const Expr& value, int input) const {
        return conv_.inputs == 1 ? value : value.swizzle(std::string_view("rgb").substr(input, 1));
    }

    Expr fetch(const std::string& name, const Expr& position) const {
        Expr value = code_.var(name, writer_.picture.extended(padded(position, conv_.padding)));
        if (conv_.padding == Padding::zero)
            code_.guarded(!fn::inside(position), [&] { code_.set(value, value.type(0.0F)); });
        return value;
    }

    /// In a stream, the texture cache holds the rows that the last ticks fetched.
    Window fetched_window(const Pixel& pixel) const {
        std::vector<Expr> taps;
        for (int row = 0; row < conv_.kernel; ++row)
            for (int column = 0; column < conv_.kernel; ++column)
                taps.push_back(fetch(fmt::format("tap{}_{}", row, column),
                                     pixel.position + int2(column - radius_, row - radius_)));
        return [this, taps](int input, int row, int column) {
            return colour(taps[row * conv_.kernel + column], input);
        };
    }

    Window staged_window(const Pixel& pixel) const {
        const Expr corner = code_.let("corner", (pixel.offset.y() + halo_) * source_.width +
                                                    pixel.offset.x() + halo_);
        return [this, corner](int input, int row, int column) {
            const int place = input * source_.area() + row * source_.width + column;
            return fn::widen(uint2(given::source_tile[plus(corner, place)]));
        };
    }

    std::vector<Expr> convolve(const Window& window, const Pixel& pixel) const {
        const Expr x = code_.var("x", type_);
        std::vector<Expr> sums;
        sums.reserve(quads_of(conv_.outputs));
        for (int quad = 0; quad < quads_of(conv_.outputs); ++quad)
            sums.push_back(code_.var(fmt::format("sum{}", quad), type_(0.0F)));
        add_border_terms(code_, {conv_, task_.quads(conv_)}, task_.offsets.border_terms,
                         {pixel.position, 0, sums},
                         [&](const Expr&, const Expr& at) { return writer_.picture.extended(at); });
        for (int row = 0; row < conv_.kernel; ++row)
            for (int column = 0; column < conv_.kernel; ++column)
                for (int input = 0; input < conv_.inputs; ++input) {
                    code_.set(x, converted(type_, window(input, row, column)));
                    add_products(sums, x, input, row, column);
                }
        for (int quad = 0; quad < std::ssize(sums); ++quad)
            write_epilogue(code_, conv_, sums[quad], literal_constants(type_, quad, halves_));
        return sums;
    }

    void add_products(const std::vector<Expr>& sums, const Expr& x, int input, int row,
                      int column) const {
        for (int quad = 0; quad < std::ssize(sums); ++quad) {
            std::array<float, 4> weights{};
            for (int o = 4 * quad; o < std::min(4 * quad + 4, conv_.outputs); ++o)
                weights[o % 4] = conv_.weight(o, input, row, column);
            if (weights != std::array<float, 4>{})
                code_.set(sums[quad], fn::fma(literal(type_, weights, halves_), x, sums[quad]));
        }
    }

    PassWriter& writer_;
    const Task& task_;
    NodeId id_ = task_.step;
    Code& code_ = writer_.code;
    const Conv& conv_ = *writer_.problem[id_].conv();
    int radius_ = conv_.kernel / 2;
    int halo_ = writer_.halo(id_);
    bool staged_ = writer_.memory.source_words > 0;
    Size source_ = writer_.region(halo_ + radius_);
    /// It is small, and every later layer magnifies its errors, so fp32 sums get fp32 products too.
    Type type_ = conv_.arithmetic.fp32_sums() ? float4 : real4;
    bool halves_ = type_ == real4;
};

} // namespace

void write_stem(PassWriter& writer, const Task& task) {
    StemWriter(writer, task).write();
}

void stage_for_stem(PassWriter& writer, const Task& task) {
    StemWriter(writer, task).stage_picture();
}

std::vector<Expr> staged_stem_results(PassWriter& writer, const Task& task, const Pixel& pixel) {
    return StemWriter(writer, task).results(pixel);
}

} // namespace upshade::codegen
