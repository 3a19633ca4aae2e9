#include "read/published/interpreter.h"

#include "base/error.h"
#include "base/limits.h"
#include "base/text.h"
#include "read/published/cursor.h"

#include <algorithm>

namespace upshade::published {
namespace {

constexpr int largest_tile = 1 << 14;

using Scope = std::map<std::string, Value, std::less<>>;

/// A shared array.
struct Tile {
    std::string_view name;
    Type type;
    std::vector<int> extents;
    std::vector<std::optional<Value>> cells;
};

/// Evaluates while it parses, and goes back in the tokens to repeat a loop.
class Interpreter : public Cursor {
public:
    Interpreter(const Program& program, std::int64_t& budget)
        : Cursor(program.tokens, budget), program_(program) {}

    std::map<Point, Value> run(Point group, Point thread) {
        describe_pass();
        while (!accept("void"))
            global();
        for (const char* text : {"hook", "(", ")", "{"})
            expect(text);
        const std::size_t start = position();
        if (tile_) {
            for (int y = 0; y < program_.threads.height; ++y)
                for (int x = 0; x < program_.threads.width; ++x)
                    if (Point{x, y} != thread)
                        fill_tile(start, group, {x, y});
            fill_tile(start, group, thread);
            if (!std::ranges::all_of(tile_->cells, &std::optional<Value>::has_value))
                fail("a part of the shared array is not filled before this barrier");
        } else {
            begin_thread(group, thread);
        }
        filling_ = false;
        while (!accept("}"))
            statement();
        if (peek().kind != Token::Kind::end)
            unexpected("nothing after hook()");
        return std::move(stores_);
    }

private:
    Value paid_for(Value value) {
        spend(value.term_count());
        return value;
    }

    /// Bounds the recursion of `work`.
    template <typename Work>
    auto nested(Work work) {
        if (++depth_ > limits::nesting)
            fail("brackets nest more than {} deep", limits::nesting);
        auto result = work();
        --depth_;
        return result;
    }

    // What the host declares.

    static Value pair(double x, double y) { return Value::numbers(false, true, {x, y}); }

    static Value triple(Point point) {
        return Value::numbers(true, true, {1.0 * point.x, 1.0 * point.y, 0});
    }

    void describe_pass() {
        Scope& scope = scopes_.emplace_back();
        scope["gl_WorkGroupSize"] = Value::numbers(
            true, false, {1.0 * program_.threads.width, 1.0 * program_.threads.height, 1});
        for (const auto& [name, texture] : program_.textures) {
            const auto [width, height] = texture.size();
            scope[name + "_size"] = pair(width, height);
            scope[name + "_pt"] = pair(1.0 / width, 1.0 / height);
            scope[name + "_mul"] = Value::numbers(false, false, {1});
        }
    }

    void begin_thread(Point group, Point thread) {
        const Point global{group.x * program_.threads.width + thread.x,
                           group.y * program_.threads.height + thread.y};
        scopes_.resize(1);
        Scope& scope = scopes_.emplace_back();
        scope["gl_WorkGroupID"] = triple(group);
        scope["gl_LocalInvocationID"] = triple(thread);
        scope["gl_GlobalInvocationID"] = triple(global);
        const auto [width, height] = program_.output.size();
        for (const auto& [name, texture] : program_.textures)
            scope[name + "_pos"] = pair((global.x + 0.5) / width, (global.y + 0.5) / height);
        spend(scope.size());
    }

    /// Null unless `name` is that of a bound texture with the suffix.
    const Texture* texture_of(std::string_view name, std::string_view suffix) const {
        if (!name.ends_with(suffix))
            return nullptr;
        const auto found = program_.textures.find(name.substr(0, name.size() - suffix.size()));
        return found == program_.textures.end() ? nullptr : &found->second;
    }

    // Statements.

    void global() {
        if (accept("const")) {
            declaration();
        } else if (!tile_ && accept("shared")) {
            Tile tile{.type = type()};
            tile.name = word();
            std::int64_t count = 1;
            while (accept("[")) {
                count *= tile.extents.emplace_back(subscript());
                if (count < 1 || count > largest_tile)
                    fail("a shared array has {} elements; expected 1 to {}", count, largest_tile);
            }
            tile.cells.resize(count);
            spend(count);
            tile_ = std::move(tile);
        } else {
            unexpected("a constant, one shared array or 'void hook()'");
        }
        expect(";");
    }

    void fill_tile(std::size_t start, Point group, Point thread) {
        go_to(start);
        filling_ = true;
        begin_thread(group, thread);
        while (!accept("barrier"))
            if (!statement())
                fail("'break' is outside a loop");
        for (const char* text : {"(", ")", ";"})
            expect(text);
    }

    /// False after a break.
    bool statement() {
        if (filling_ && accept("for")) {
            nested([&] { return loop(), 0; });
            return true;
        }
        bool broken = false;
        if (filling_ && accept("if")) {
            expect("(");
            broken = condition();
            expect(")");
            expect("break");
        } else if (!filling_ && accept("imageStore")) {
            store();
        } else if (accept("const") || type_named(peek().text)) {
            declaration();
        } else {
            assignment();
        }
        expect(";");
        return !broken;
    }

    void loop() {
        expect("(");
        scopes_.emplace_back();
        declaration();
        expect(";");
        for (const std::size_t test = position();; go_to(test)) {
            bool running = condition();
            expect(";");
            const std::size_t step = position();
            skip_to_closing("(", ")");
            expect("{");
            scopes_.emplace_back();
            while (running && peek().text != "}")
                running = statement();
            scopes_.pop_back();
            skip_to_closing("{", "}");
            if (!running)
                break;
            go_to(step);
            assignment();
            expect(")");
        }
        scopes_.pop_back();
    }

    bool condition() {
        const double left = expression().scalar().number();
        const std::string_view relation = peek().text;
        if (!accept("<") && !accept("<=") && !accept(">") && !accept(">="))
            unexpected("a comparison");
        const double right = expression().scalar().number();
        return left == right ? relation.ends_with('=')
                             : (left < right) == relation.starts_with('<');
    }

    Type type() {
        if (!type_named(peek().text))
            unexpected("a type");
        return *type_named(take().text);
    }

    void declaration() {
        const Type declared = type();
        do {
            const std::string_view name = word();
            Value value = accept("=") ? convert(declared, expression())
                                      : paid_for(Value::undefined(declared));
            if (names_tile(name) || !scopes_.back().emplace(name, std::move(value)).second)
                fail("{} is declared twice", quote(name));
        } while (accept(","));
    }

    void assignment() {
        const std::string_view name = word();
        if (names_tile(name)) {
            std::optional<Value>& target = cell();
            if (!filling_ || target)
                fail("the shared array is written after the barrier, or twice in one place");
            expect("=");
            target = convert(tile_->type, expression());
            return;
        }
        if (peek().text == "(")
            fail("{} is not understood here", quote(name));
        Value& target = variable(name, 1);
        if (!accept(".")) {
            target = assigned(target);
            return;
        }
        const std::vector<int> indices = components(word(), target.type);
        Value part = picked(target, indices);
        part = assigned(part);
        for (std::size_t i = 0; i < indices.size(); ++i)
            target.items[indices[i]] = std::move(part.items[i]);
    }

    /// Reads the rest of an assignment to `target`, which it may move from.
    Value assigned(Value& target) {
        const std::string_view operation = peek().text;
        if (!accept("=") && !accept("+=") && !accept("-=") && !accept("*="))
            unexpected("an assignment");
        const Type kept = target.type;
        Value value = expression();
        if (operation == "*=")
            spend(target.term_count());
        if (operation != "=")
            value = combine(operation.front(), std::move(target), value);
        return convert(kept, std::move(value));
    }

    void store() {
        for (const char* text : {"(", "out_image", ","})
            expect(text);
        const Value texel = convert({.integral = true, .rows = 2}, expression());
        expect(",");
        stores_[{texel.items[0].whole(), texel.items[1].whole()}] =
            convert({.rows = 4}, expression());
        expect(")");
    }

    // Expressions.

    Value expression() {
        return nested([&] {
            Value sum = product();
            while (peek().text == "+" || peek().text == "-") {
                const char operation = take().text.front();
                sum = paid_for(combine(operation, std::move(sum), product()));
            }
            return sum;
        });
    }

    Value product() {
        Value result = factor();
        while (peek().text == "*" || peek().text == "/") {
            const char operation = take().text.front();
            result = paid_for(combine(operation, std::move(result), factor()));
        }
        return result;
    }

    Value factor() {
        const bool negated = accept("-");
        Value value = primary();
        while (peek().text == "." || peek().text == "[") {
            if (take().text == ".")
                value = picked(value, components(word(), value.type));
            else
                value = picked(
                    value, {checked(subscript(), value.type.columns > 1 ? 0 : value.type.rows)});
        }
        if (negated)
            for (Scalar& item : value.items)
                item = multiply(std::move(item), {-1});
        return value;
    }

    Value primary() {
        if (const Token::Kind kind = peek().kind;
            kind == Token::Kind::integer || kind == Token::Kind::real)
            return Value::numbers(kind == Token::Kind::integer, false, {take().number});
        if (accept("(")) {
            Value value = expression();
            expect(")");
            return value;
        }
        const std::string_view name = word();
        if (accept("("))
            return paid_for(function(name));
        if (!names_tile(name))
            return paid_for(variable(name, 0));
        if (filling_ || scopes_.size() == 1)
            fail("the shared array is read before the barrier");
        return paid_for(*cell());
    }

    Value function(std::string_view name) {
        const Texture* fetched = nullptr;
        if (name == "texelFetch") {
            fetched = texture_of(peek().text, "_raw");
            if (!fetched)
                unexpected("a bound texture");
            take();
            expect(",");
        }
        std::vector<Value> arguments;
        do
            arguments.push_back(expression());
        while (accept(","));
        expect(")");

        if (const std::optional<Type> made = type_named(name))
            return construct(*made, std::move(arguments));
        if (fetched && arguments.size() == 2 && arguments[1].scalar().number() == 0)
            return fetched->fetch(arguments[0]);
        if (const Texture* texture = texture_of(name, "_tex"); texture && arguments.size() == 1)
            return texture->sample(arguments[0]);
        if (const Texture* texture = texture_of(name, "_gather"); texture && arguments.size() == 2)
            return texture->gather(arguments[0], arguments[1].scalar().whole());
        return call(name, std::move(arguments));
    }

    Value picked(const Value& value, const std::vector<int>& indices) {
        Value part{{value.type.integral, static_cast<int>(indices.size())}};
        for (const int index : indices)
            part.items.push_back(value.items[index]);
        return paid_for(std::move(part));
    }

    /// Looks no further out than the scope `outermost`; 0 holds the constants of all threads.
    Value& variable(std::string_view name, std::size_t outermost) {
        for (std::size_t level = scopes_.size(); level-- > outermost;)
            if (const auto found = scopes_[level].find(name); found != scopes_[level].end())
                return found->second;
        fail("{} is not a variable that is understood here", quote(name));
    }

    bool names_tile(std::string_view name) const { return tile_ && name == tile_->name; }

    std::optional<Value>& cell() {
        std::size_t index = 0;
        for (const int extent : tile_->extents) {
            expect("[");
            index = index * extent + checked(subscript(), extent);
        }
        return tile_->cells[index];
    }

    /// After the opening bracket.
    int subscript() {
        const int index = convert({.integral = true}, expression()).scalar().whole();
        expect("]");
        return index;
    }

    static int checked(int index, int size) {
        if (index < 0 || index >= size)
            fail("index {} is outside an array of {}", index, size);
        return index;
    }

    const Program& program_;
    int depth_ = 0;
    std::vector<Scope> scopes_;
    std::optional<Tile> tile_;
    /// Before the barrier. Only there may threads take different paths.
    bool filling_ = false;
    std::map<Point, Value> stores_;
};

} // namespace

std::map<Point, Value> run_thread(const Program& program, Point group, Point thread,
                                  std::int64_t& budget) {
    Interpreter interpreter(program, budget);
    try {
        return interpreter.run(group, thread);
    } catch (const Error& error) {
        fail("line {}: {}", interpreter.line(), error.what());
    }
}

} // namespace upshade::published
