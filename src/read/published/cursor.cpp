#include "read/published/cursor.h"

#include "core/error.h"
#include "core/text.h"

namespace upshade::published {

const Token& Cursor::take() {
    if (peek().kind == Token::Kind::end)
        fail("the pass ends too early");
    spend(1);
    return tokens_[next_++];
}

bool Cursor::accept(std::string_view text) {
    const bool found = peek().text == text;
    if (found)
        take();
    return found;
}

void Cursor::expect(std::string_view text) {
    if (!accept(text))
        unexpected(quote(text));
}

std::string_view Cursor::word() {
    if (peek().kind != Token::Kind::word)
        unexpected("a name");
    return take().text;
}

void Cursor::unexpected(std::string_view expected) {
    fail("expected {}, found {}", expected, quote(take().text));
}

void Cursor::skip_to_closing(std::string_view opening, std::string_view closing) {
    for (int depth = 1; depth > 0;) {
        const std::string_view text = take().text;
        depth += (text == opening) - (text == closing);
    }
}

} // namespace upshade::published
