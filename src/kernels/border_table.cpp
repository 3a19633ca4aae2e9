#include "kernels/border_table.h"

#include <span>

namespace upshade {

std::vector<float> BorderTable::values() const {
    std::vector<float> table(4 * conv.border_terms.size());
    const auto append = [&](std::span<const float> some, int count) {
        table.insert(table.end(), some.begin(), some.end());
        table.resize(table.size() - some.size() + 4 * count);
    };
    for (std::size_t place = 0; place < conv.border_terms.size(); ++place) {
        const BorderTerm& term = conv.border_terms[place];
        table[4 * place] = static_cast<float>(table.size()) / 4;
        table[4 * place + 1] = static_cast<float>(term.taps.size());
        append(term.bias, quads);
        for (const auto& [x, y, weights] : term.taps) {
            const std::size_t end = table.size() + 4 * tap_quads();
            append(std::array{static_cast<float>(x), static_cast<float>(y)}, 1);
            for (int input = 0; input < conv.inputs; ++input)
                append(std::span(weights).subspan(input * conv.outputs, conv.outputs), quads);
            table.resize(end);
        }
    }
    return table;
}

} // namespace upshade
