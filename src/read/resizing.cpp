#include "read/resizing.h"

#include "core/error.h"
#include "core/limits.h"

#include <algorithm>
#include <utility>

namespace upshade {
namespace {

/// More would leave a tile too few pixels.
constexpr int most_unfolded_channels = 320;

bool suits_unfolding(const ResizingConv& conv) {
    const KernelAxis& rows = conv.stored.rows;
    const KernelAxis& columns = conv.stored.columns;
    return rows.stride > 1 && conv.stored.groups == 1 && rows.kernel == columns.kernel &&
           rows.span() == rows.kernel && columns.span() == columns.kernel &&
           rows.pad_before == columns.pad_before &&
           (conv.stored.inputs * rows.kernel * rows.kernel <= most_unfolded_channels ||
            conv.same != Window::Same::no);
}

/// Whether its pixels would be others for another size of the result.
bool depends_on_size(const Gather::Method& method) {
    return std::visit(
        Overloaded{[](const Shuffle&) { return false; },
                   [](const Unfold& how) { return how.window.same != Window::Same::no; },
                   [](const Pool&) { return true; },
                   [](const Interpolate& how) {
                       return how.from == 0 || how.align == Interpolate::Align::corners;
                   }},
        method);
}

} // namespace

NodeId add_conv(NetworkBuilder& builder, const std::string& name, NodeId x, Conv conv) {
    if (conv.groups == 1 || conv.groups > 4 || conv.group_inputs() < 8 ||
        conv.inputs != builder.channels(x) || !conv.input_ranges.empty() ||
        (!conv.bias.empty() && std::ssize(conv.bias) != conv.outputs))
        return builder.add(name, std::move(conv), {x});
    const int groups = std::exchange(conv.groups, 1);
    conv.inputs /= groups;
    const int outputs = conv.outputs / groups;
    std::vector<NodeId> parts(groups);
    for (int group = 0; group < groups; ++group)
        parts[group] =
            builder.add(name, for_channels(conv, group * outputs, outputs),
                        {builder.add(name, Slice{group * conv.inputs, conv.inputs}, {x})});
    return builder.add(name, Concat{}, parts);
}

NodeId add_resizing_conv(NetworkBuilder& builder, const std::string& name, NodeId x,
                         ResizingConv conv) {
    KernelAxis& rows = conv.stored.rows;
    KernelAxis& columns = conv.stored.columns;
    const std::int64_t lost = rows.span() - 1 - rows.pad_before - conv.pad_after[0];
    if (lost != columns.span() - 1 - columns.pad_before - conv.pad_after[1] &&
        conv.same == Window::Same::no)
        fail("it changes the height and the width by different amounts; expected the same");
    if (std::max({rows.span(), columns.span(), rows.stride, rows.pad_before, columns.pad_before,
                  conv.pad_after[0], conv.pad_after[1]}) > limits::kernel)
        fail("its kernel, stride or padding is over the limit of {}", limits::kernel);
    const Window window{static_cast<int>(rows.span()), static_cast<int>(rows.stride),
                        static_cast<int>(rows.pad_before), static_cast<int>(conv.pad_after[0]),
                        conv.same};
    const Extent size = window.places(builder.size(x));

    if (suits_unfolding(conv)) {
        const NodeId windows = builder.add(name, Gather{Unfold{window, conv.padding}, size}, {x});
        return builder.add(
            name,
            Conv{.outputs = static_cast<int>(conv.stored.outputs),
                 .inputs = static_cast<int>(conv.stored.inputs) * window.side * window.side,
                 .weights = {conv.stored.weights.begin(), conv.stored.weights.end()},
                 .bias = std::move(conv.bias)},
            {windows});
    }
    if (conv.same != Window::Same::no)
        fail("its padding depends on the size, which upshade reads only with a square kernel and "
             "no groups; export it with explicit pads");

    // Otherwise it runs at its input's size, and some of those pixels are taken.
    if (lost < 0) {
        // Padding that is wider than the window also adds results before the first pixel.
        const auto after = static_cast<int>(std::max(std::ranges::max(conv.pad_after), -lost));
        x = builder.add(name, Gather{Unfold{{}, conv.padding}, builder.size(x).plus(after)}, {x});
    }
    const auto first = static_cast<int>(std::max<std::int64_t>(lost, 0) / 2);
    for (KernelAxis* axis : {&rows, &columns})
        *axis = {axis->kernel, axis->dilation, 1, axis->pad_before + first};
    Conv everywhere = grouped_conv(conv.stored);
    everywhere.padding = conv.padding;
    everywhere.bias = std::move(conv.bias);
    x = add_conv(builder, name, x, std::move(everywhere));
    if (window.stride == 1 && lost == 0)
        return x;
    return builder.add(name, Gather{Unfold{{1, window.stride, -first}, Padding::edge}, size}, {x});
}

NodeId add_fitted(NetworkBuilder& builder, const std::string& name, NodeId x, Extent size) {
    const Node& node = builder.node(x);
    if (node.size == size)
        return x;
    const auto* gather = std::get_if<Gather>(&node.operation);
    if (gather && !depends_on_size(gather->method))
        return builder.add(std::string(node.name), Gather{gather->method, size}, node.inputs);
    return builder.add(name, Gather{Unfold{{}, Padding::edge}, size}, {x});
}

std::size_t leading_size(const NetworkBuilder& builder, std::span<const NodeId> nodes) {
    const auto first_use = [&](NodeId id) {
        return std::ranges::find(builder.nodes(), builder.size(id), &Node::size);
    };
    return std::ranges::min_element(nodes, {}, first_use) - nodes.begin();
}

} // namespace upshade
