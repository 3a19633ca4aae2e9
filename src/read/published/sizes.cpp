#include "read/published/sizes.h"

#include "core/error.h"

namespace upshade::published {
namespace {

bool is_number(const LinearSize& size) {
    return size.width == 0 && size.height == 0;
}

LinearSize times(const LinearSize& size, double factor) {
    return {size.constant * factor, size.width * factor, size.height * factor};
}

LinearSize plus(const LinearSize& a, const LinearSize& b) {
    return {a.constant + b.constant, a.width + b.width, a.height + b.height};
}

LinearSize operate(char operation, const LinearSize& a, const LinearSize& b) {
    if (is_number(a) && is_number(b))
        return {hook::operate(operation, static_cast<float>(a.constant),
                              static_cast<float>(b.constant))};
    if (operation == '+' || operation == '-')
        return plus(a, times(b, operation == '+' ? 1 : -1));
    if (operation == '*' && (is_number(a) || is_number(b)))
        return is_number(a) ? times(b, a.constant) : times(a, b.constant);
    if (operation == '/' && is_number(b))
        return times(a, 1 / b.constant);
    if (operation == '/') {
        const double ratio = b.width != 0 ? a.width / b.width : a.height / b.height;
        if (const LinearSize rest = plus(a, times(b, -ratio));
            is_number(rest) && rest.constant == 0)
            return {ratio};
    }
    fail("this size is not the same multiple of the picture's for every picture");
}

} // namespace

LinearSize linear_size(const hook::Expression& expression,
                       const std::function<LinearSize(const hook::Term&)>& look_up) {
    return hook::fold<LinearSize>(expression, look_up, operate);
}

} // namespace upshade::published
