#include "read/weights/pickle.h"

#include "core/error.h"
#include "core/limits.h"
#include "core/text.h"
#include "read/tensor.h"

#include <array>
#include <limits>
#include <map>

namespace upshade::pickle {
namespace {

constexpr unsigned newest_protocol = 5;

/// Named as in Python's pickletools.
enum class Opcode : unsigned char {
    mark = '(',
    empty_tuple = ')',
    stop = '.',
    pop = '0',
    pop_mark = '1',
    dup = '2',
    binbytes = 'B',
    short_binbytes = 'C',
    binfloat = 'G',
    int_line = 'I',
    binint = 'J',
    binint1 = 'K',
    binint2 = 'M',
    none = 'N',
    binpersid = 'Q',
    reduce = 'R',
    binstring = 'T',
    short_binstring = 'U',
    binunicode = 'X',
    empty_list = ']',
    append = 'a',
    build = 'b',
    global = 'c',
    dict = 'd',
    appends = 'e',
    binget = 'h',
    long_binget = 'j',
    list = 'l',
    binput = 'q',
    long_binput = 'r',
    setitem = 's',
    tuple = 't',
    setitems = 'u',
    empty_dict = '}',
    proto = 0x80,
    newobj = 0x81,
    tuple1 = 0x85,
    tuple2 = 0x86,
    tuple3 = 0x87,
    newtrue = 0x88,
    newfalse = 0x89,
    long1 = 0x8A,
    long4 = 0x8B,
    short_binunicode = 0x8C,
    binunicode8 = 0x8D,
    binbytes8 = 0x8E,
    empty_set = 0x8F,
    additems = 0x90,
    frozenset = 0x91,
    newobj_ex = 0x92,
    stack_global = 0x93,
    memoize = 0x94,
    frame = 0x95,
    bytearray8 = 0x96,
    readonly_buffer = 0x98,
};

void require(const Value& value, Kind kind) {
    constexpr std::array names{"None",   "an integer", "a float",  "text",      "bytes",
                               "a list", "a dict",     "a global", "an object", "a storage"};
    if (value.kind != kind)
        fail("the pickle is damaged: expected {}, found {}", names.at(static_cast<int>(kind)),
             names.at(static_cast<int>(value.kind)));
}

std::int64_t twos_complement(std::string_view bytes) {
    if (bytes.size() > sizeof(std::int64_t))
        return std::numeric_limits<std::int64_t>::max();
    const auto unused = 64 - 8 * bytes.size();
    return bytes.empty() ? 0 : static_cast<std::int64_t>(little_endian(bytes) << unused) >> unused;
}

/// The stack machine that one pickle is a program for.
class Machine {
public:
    Machine(std::string_view& input, std::deque<Value>& values) : input_(input), values_(values) {}

    Opcode next_opcode() { return static_cast<Opcode>(number(1)); }
    void run(Opcode opcode);

    Value& top() {
        require_on_stack(1);
        return *stack_.back();
    }

private:
    using Items = std::vector<const Value*>;

    std::string_view take(std::uint64_t count) {
        if (count > input_.size())
            fail("the pickle is truncated; download or save it again");
        const auto taken = input_.substr(0, count);
        input_.remove_prefix(count);
        return taken;
    }
    std::uint64_t number(int size) { return little_endian(take(size)); }
    std::string_view counted(int size) { return take(number(size)); }
    std::string_view line() {
        const auto text = take(input_.find('\n'));
        take(1);
        return text;
    }

    void push(Value value) { stack_.push_back(&values_.emplace_back(std::move(value))); }
    void push_integer(std::int64_t integer) { push({.kind = Kind::integer, .integer = integer}); }
    void push_number(int size) { push_integer(static_cast<std::int64_t>(number(size))); }
    void push_counted(Kind kind, int size) { push({.kind = kind, .text = counted(size)}); }
    void push_items(Kind kind, Items items) { push({.kind = kind, .items = std::move(items)}); }

    void require_on_stack(std::size_t count) const {
        if (stack_.size() < count + (marks_.empty() ? 0 : marks_.back()))
            fail("the pickle is damaged: it takes more from its stack than it put there");
    }
    Items pop(std::size_t count) {
        require_on_stack(count);
        Items items(stack_.end() - static_cast<std::ptrdiff_t>(count), stack_.end());
        stack_.resize(stack_.size() - count);
        return items;
    }
    Items pop_to_mark() {
        if (marks_.empty())
            fail("the pickle is damaged: it closes a group that it did not open");
        Items items = pop(stack_.size() - marks_.back());
        marks_.pop_back();
        return items;
    }

    void append(const Items& items) {
        // Subclasses of list are made by a call, and hold nothing that we look for.
        if (top().kind == Kind::call)
            return;
        require(top(), Kind::sequence);
        top().items.insert(top().items.end(), items.begin(), items.end());
    }
    void set_items(const Items& items) {
        if (top().kind != Kind::call)
            require(top(), Kind::dict);
        if (items.size() % 2 != 0)
            fail("the pickle is damaged: a key has no value");
        top().items.insert(top().items.end(), items.begin(), items.end());
    }
    void note_call(const Items& operands) {
        const Value& callee = *operands[0];
        Value call{.kind = Kind::call, .arguments = operands[1]};
        if (callee.kind == Kind::global) {
            call.text = callee.text;
            call.module = callee.module;
        }
        push(std::move(call));
    }

    void remember(std::uint64_t key) { memo_[key] = &top(); }
    void recall(std::uint64_t key) {
        const auto found = memo_.find(key);
        if (found == memo_.end())
            fail("the pickle is damaged: it refers to value {}, which it never stored", key);
        stack_.push_back(found->second);
    }

    std::string_view& input_;
    std::deque<Value>& values_;
    std::vector<Value*> stack_;
    std::vector<std::size_t> marks_;
    std::map<std::uint64_t, Value*> memo_;
};

void Machine::run(Opcode opcode) {
    switch (opcode) {
    case Opcode::proto:
        if (const auto protocol = number(1); protocol > newest_protocol)
            fail("it is a pickle of protocol {}; expected 2 to {}", protocol, newest_protocol);
        return;
    case Opcode::frame:
        take(8);
        return;
    case Opcode::stop:
    case Opcode::readonly_buffer:
        return;

    case Opcode::none:
        return push({});
    case Opcode::newtrue:
    case Opcode::newfalse:
        return push_integer(opcode == Opcode::newtrue);
    case Opcode::binint1:
        return push_number(1);
    case Opcode::binint2:
        return push_number(2);
    case Opcode::binint:
        return push_integer(twos_complement(take(4)));
    case Opcode::long1:
        return push_integer(twos_complement(counted(1)));
    case Opcode::long4:
        return push_integer(twos_complement(counted(4)));
    case Opcode::int_line:
        return push_integer(
            parse_number<std::int64_t>(line()).value_or(std::numeric_limits<std::int64_t>::max()));
    case Opcode::binfloat:
        return push({.kind = Kind::real, .text = take(8)});

    case Opcode::short_binunicode:
    case Opcode::short_binstring:
        return push_counted(Kind::text, 1);
    case Opcode::binunicode:
    case Opcode::binstring:
        return push_counted(Kind::text, 4);
    case Opcode::binunicode8:
        return push_counted(Kind::text, 8);
    case Opcode::short_binbytes:
        return push_counted(Kind::bytes, 1);
    case Opcode::binbytes:
        return push_counted(Kind::bytes, 4);
    case Opcode::binbytes8:
    case Opcode::bytearray8:
        return push_counted(Kind::bytes, 8);

    case Opcode::empty_tuple:
    case Opcode::empty_list:
    case Opcode::empty_set:
        return push_items(Kind::sequence, {});
    case Opcode::tuple1:
        return push_items(Kind::sequence, pop(1));
    case Opcode::tuple2:
        return push_items(Kind::sequence, pop(2));
    case Opcode::tuple3:
        return push_items(Kind::sequence, pop(3));
    case Opcode::tuple:
    case Opcode::list:
    case Opcode::frozenset:
        return push_items(Kind::sequence, pop_to_mark());
    case Opcode::append:
        return append(pop(1));
    case Opcode::appends:
    case Opcode::additems:
        return append(pop_to_mark());

    case Opcode::empty_dict:
        return push_items(Kind::dict, {});
    case Opcode::dict: {
        const Items items = pop_to_mark();
        push_items(Kind::dict, {});
        return set_items(items);
    }
    case Opcode::setitem:
        return set_items(pop(2));
    case Opcode::setitems:
        return set_items(pop_to_mark());

    case Opcode::global: {
        const auto module = line();
        return push({.kind = Kind::global, .text = line(), .module = module});
    }
    case Opcode::stack_global: {
        const Items names = pop(2);
        return push(
            {.kind = Kind::global, .text = names[1]->as_text(), .module = names[0]->as_text()});
    }
    case Opcode::reduce:
    case Opcode::newobj:
        return note_call(pop(2));
    case Opcode::newobj_ex:
        return note_call(pop(3));
    case Opcode::build: {
        const Value* state = pop(1).front();
        top().state = state;
        return;
    }
    case Opcode::binpersid:
        return push({.kind = Kind::persistent, .arguments = pop(1).front()});

    case Opcode::mark:
        return marks_.push_back(stack_.size());
    case Opcode::pop:
        pop(1);
        return;
    case Opcode::pop_mark:
        pop_to_mark();
        return;
    case Opcode::dup:
        return stack_.push_back(&top());
    case Opcode::memoize:
        return remember(memo_.size());
    case Opcode::binput:
        return remember(number(1));
    case Opcode::long_binput:
        return remember(number(4));
    case Opcode::binget:
        return recall(number(1));
    case Opcode::long_binget:
        return recall(number(4));
    }
    fail("the pickle is damaged, or is not a model: it uses opcode {:#04x}",
         static_cast<unsigned>(opcode));
}

} // namespace

bool Value::calls(std::string_view package) const {
    return kind == Kind::call && module.starts_with(package) &&
           (module.size() == package.size() || module[package.size()] == '.');
}

const Value& Value::at(std::size_t index) const {
    require(*this, Kind::sequence);
    if (index >= items.size())
        fail("the pickle is damaged: expected {} items or more, found {}", index + 1, items.size());
    return *items[index];
}

const Value& Value::argument(std::size_t index) const {
    if (kind != Kind::persistent)
        require(*this, Kind::call);
    return arguments->at(index);
}

std::int64_t Value::as_integer() const {
    require(*this, Kind::integer);
    return integer;
}

std::vector<std::int64_t> Value::as_integers() const {
    require(*this, Kind::sequence);
    std::vector<std::int64_t> integers;
    integers.reserve(items.size());
    for (const Value* item : items)
        integers.push_back(item->as_integer());
    return integers;
}

std::string_view Value::as_text() const {
    require(*this, Kind::text);
    return text;
}

const Value& Reader::read(std::string_view& bytes) {
    Machine machine(bytes, values_);
    for (auto opcode = machine.next_opcode(); opcode != Opcode::stop;
         opcode = machine.next_opcode()) {
        if (++opcodes_ > limits::pickle_opcodes)
            fail("the pickle is longer than the limit of {} opcodes", limits::pickle_opcodes);
        machine.run(opcode);
    }
    return machine.top();
}

} // namespace upshade::pickle
