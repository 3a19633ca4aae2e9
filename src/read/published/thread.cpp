#include "read/published/thread.h"

#include "read/published/builtins.h"
#include "read/published/interpreter.h"

#include <algorithm>

namespace upshade::published {
namespace {

/// A shared array.
struct Tile {
    std::string_view name;
    Type type;
    std::vector<int> extents;
    std::vector<std::optional<Value>> cells;
};

class Thread : public Interpreter {
public:
    Thread(std::span<const Token> tokens, const Host& host, Budget& budget)
        : Interpreter(tokens, budget), host_(host) {}

    std::map<Point, Value> run() {
        const bool is_compute = host_.dispatch.is_compute;
        while (peek().kind != Token::Kind::end) {
            if (!tile_ && is_compute && accept("shared"))
                declare_tile();
            else
                global();
        }
        const Subroutine* hook = routine_named("hook");
        if (!hook || hook->result.has_value() == is_compute)
            fail("expected {}", is_compute ? "'void hook()' under a COMPUTE line"
                                           : "'vec4 hook()', or a COMPUTE line");
        if (tile_ && std::ranges::any_of(globals(), depends_on_thread))
            fail("a constant outside hook() depends on the thread");
        if (!is_compute)
            return {{host_.group, convert(vec4, invoke(*hook, {}))}};
        if (!tile_)
            invoke(*hook, {});
        else
            run_with_tile(*hook);
        return std::move(stores_);
    }

private:
    static bool depends_on_thread(const Scope::value_type& constant) {
        return std::ranges::any_of(constant.second.items,
                                   [](const Scalar& x) { return x.moves() || !x.terms.empty(); });
    }

    void declare_tile() {
        Tile tile{.type = type()};
        tile.name = word();
        std::int64_t count = 1;
        while (accept("[")) {
            count *= tile.extents.emplace_back(subscript().whole());
            if (count < 1 || count > limits::traced_elements)
                fail("a shared array has {} elements; expected 1 to {}", count,
                     limits::traced_elements);
        }
        expect(";");
        tile.cells.resize(count);
        spend(count);
        tile_ = std::move(tile);
    }

    void run_with_tile(const Subroutine& hook) {
        const Point own = host_.thread;
        for (int y = 0; y < host_.dispatch.threads.height; ++y)
            for (int x = 0; x < host_.dispatch.threads.width; ++x)
                if (Point{x, y} != own)
                    fill_tile(hook, {x, y});
        fill_tile(hook, own);
        if (!std::ranges::all_of(tile_->cells, &std::optional<Value>::has_value))
            fail("a part of the shared array is not filled before this barrier");
        filling_ = false;
        statements();
    }

    void fill_tile(const Subroutine& hook, Point thread) {
        enter(hook);
        host_.thread = thread;
        filling_ = true;
        while (!accept("barrier"))
            if (statement() != Flow::next)
                fail("a thread leaves before the barrier");
        for (const char* text : {"(", ")", ";"})
            expect(text);
    }

    /// Threads may differ only in how long they go on filling the tile.
    bool ends_loop_if(const Value& condition) const override {
        return filling_ ? condition.scalar().number() != 0 : is_true(condition);
    }

    bool host_statement() override {
        if (!filling_ && in_outermost_call() && accept("imageStore"))
            store();
        else if (tile_ && accept(tile_->name))
            fill_cell();
        else
            return false;
        return true;
    }

    void store() {
        for (const char* text : {"(", "out_image", ","})
            expect(text);
        const Value texel = convert({Base::integer, 2}, expression());
        expect(",");
        stores_[{texel.items[0].whole(), texel.items[1].whole()}] = convert(vec4, expression());
        expect(")");
    }

    void fill_cell() {
        std::optional<Value>& target = cell();
        if (!filling_ || !in_outermost_call() || target)
            fail("the shared array is written after the barrier, or twice in one place");
        expect("=");
        target = convert(tile_->type, expression());
    }

    Value named(std::string_view name) override {
        if (is_reserved(name)) {
            const std::optional<Value>& found = cell();
            if (filling_ || !found)
                fail("the shared array is read before the barrier");
            return *found;
        }
        std::optional<Value> value = host_.value_of(name);
        return value ? *std::move(value) : Interpreter::named(name);
    }

    Value called(std::string_view name) override {
        if (name == "texelFetch" || name == "texture" || name == "textureLod")
            return read_raw(name);
        return Interpreter::called(name);
    }

    Value call_undeclared(std::string_view name, std::vector<Value> arguments) override {
        std::optional<Value> value = host_.call(name, arguments);
        return value ? *std::move(value) : call_builtin(name, std::move(arguments));
    }

    Value read_raw(std::string_view function) {
        const std::optional<Sampler> sampler = host_.sampler_of(peek().text, "_raw");
        if (!sampler)
            unexpected("a bound texture");
        take();
        expect(",");
        const Value where = expression();
        if (function != "texture") {
            expect(",");
            if (expression().scalar().number() != 0)
                fail("it reads another level of a texture than 0");
        }
        expect(")");
        return function == "texelFetch" ? sampler->fetch(where) : sampler->sample(where);
    }

    bool is_reserved(std::string_view name) const override { return tile_ && name == tile_->name; }

    std::optional<Value>& cell() {
        std::size_t index = 0;
        for (const int extent : tile_->extents) {
            expect("[");
            index = index * extent + checked(subscript().whole(), extent);
        }
        return tile_->cells[index];
    }

    Host host_;
    std::optional<Tile> tile_;
    /// Before the barrier.
    bool filling_ = false;
    std::map<Point, Value> stores_;
};

} // namespace

std::map<Point, Value> run_thread(std::span<const Token> tokens, const Host& host, Budget& budget) {
    Thread thread(tokens, host, budget);
    try {
        return thread.run();
    } catch (const Error& error) {
        fail("line {}: {}", thread.line(), error.what());
    }
}

} // namespace upshade::published
