#include "read/weights/checkpoint.h"

#include "core/error.h"
#include "core/limits.h"
#include "read/weights/pickled_file.h"

#include <algorithm>
#include <memory>

namespace upshade {
namespace {

using pickle::Kind;
using pickle::Value;

/// Walks dicts and objects, naming what it finds by the keys that lead there.
class Flattener {
public:
    explicit Flattener(std::string_view bytes) : file_(std::make_shared<PickledFile>(bytes)) {}

    StateDict flatten() && {
        visit_members(file_->root(), "");
        return std::move(found_);
    }

private:
    void visit_members(const Value& owner, const std::string& prefix) {
        if (std::ranges::count(path_, &owner) > 0)
            return;
        if (std::ssize(path_) == limits::nesting)
            fail("it is nested deeper than the limit of {} levels", limits::nesting);
        path_.push_back(&owner);
        if (owner.kind == Kind::dict || owner.kind == Kind::call)
            for (std::size_t i = 0; i < owner.items.size(); i += 2)
                visit(*owner.items[i], *owner.items[i + 1], prefix);
        if (!owner.calls("collections", "OrderedDict")) {
            if (owner.state)
                visit_members(*owner.state, prefix);
        } else if (!owner.arguments->items.empty()) {
            // Python 2 passes the items as a list of pairs.
            for (const Value* pair : owner.argument(0).items)
                visit(pair->at(0), pair->at(1), prefix);
        }
        path_.pop_back();
    }

    void visit(const Value& key, const Value& value, const std::string& prefix) {
        // Counted at each visit, because a few dicts that share their members expand to billions.
        if (++entries_ > limits::state_dict_entries)
            fail("it expands to more than the limit of {} entries", limits::state_dict_entries);
        // Optimizers file their state under numbers. No layer has such a key, or so long a name.
        if (key.kind != Kind::text || prefix.size() + key.text.size() > limits::name_bytes)
            return;
        const std::string name = prefix + std::string(key.text);
        if (PickledFile::is_tensor(value))
            found_.add_tensor(name, [file = file_, &value] { return file->tensor(value); });
        else if (const auto integer = file_->integer(value))
            found_.add_number(name, *integer);
        else if (value.kind == Kind::sequence)
            found_.add_number(name, std::ssize(value.items));
        else
            visit_members(value, name + '.');
    }

    std::shared_ptr<PickledFile> file_;
    StateDict found_;
    std::vector<const Value*> path_;
    std::size_t entries_ = 0;
};

} // namespace

StateDict read_checkpoint(std::string_view bytes) {
    return Flattener(bytes).flatten();
}

} // namespace upshade
