#pragma once

// What mpv makes of its configuration files, with `include` and `profile` followed in mpv's order.

#include "install/config_text.h"
#include "install/finding.h"
#include "install/installation.h"
#include "install/mpv_program.h"

#include <deque>
#include <map>
#include <set>

namespace upshade {

/// The entries of glsl-shaders, as they are spelt: mpv compares them so.
using ShaderList = std::vector<std::string>;

/// The pairs of an option such as glsl-shader-opts, in order.
using KeyValues = std::vector<std::pair<std::string, std::string>>;

/// The file's name in an entry.
std::string name_of_entry(const std::string& entry);

/// What a profile, a key or an entry of a menu does to the options while mpv runs.
struct LaterChange {
    Trigger trigger;
    /// A profile's profile-cond.
    std::string condition;
    std::vector<ConfigOption> options;
    /// Whether it is one of the values of a cycle-values.
    bool cycles = false;
};

class Configuration {
public:
    enum class Block { left_out, included };

    /// Throws an Error if the folder cannot be edited safely.
    Configuration(ConfigFolder folder, Surroundings around, Block block = Block::left_out);

    const ConfigFolder& folder() const { return folder_; }
    const Surroundings& surroundings() const { return around_; }
    const MpvProgram& mpv() const { return mpv_; }
    /// What is installed.
    const Record& record() const { return record_; }

    /// The options that mpv starts with, in the order in which it sets them.
    const std::vector<ConfigOption>& options() const { return options_; }
    /// These three are of those options.
    std::string value(const std::string& name) const;
    /// The first of a list, or nothing for "auto".
    std::string first(const std::string& name) const;
    bool is_on(const std::string& flag) const;

    /// Sets an option after all of the user's. No file changes.
    void set(const ConfigOption& option) { options_.push_back(option); }

    /// The lists that mpv starts with.
    const ShaderList& shaders() const { return shaders_; }
    const ShaderList& scripts() const { return scripts_; }

    const std::vector<LaterChange>& later_changes() const { return later_changes_; }
    ShaderList changed(ShaderList list, const LaterChange& later) const;
    /// Each entry that the list of shaders can come to have.
    std::set<std::string> all_entries() const;

    /// mpv applies an included file after all of the including one. This is how many includes deep
    /// a line has to be to come after every change to the lists.
    int deepest_change() const { return deepest_change_; }
    /// The same for the options that choose the graphics API.
    int deepest_choice_of_api() const { return deepest_choice_of_api_; }
    /// Of the folder's own mpv.conf, if mpv gives up on it.
    std::optional<std::size_t> lines_read() const { return lines_read_; }

    /// The input.conf in use, spelt as in the configuration.
    const std::string& bindings_file() const { return bindings_file_; }
    const std::vector<Binding>& bindings() const { return bindings_; }

    /// Files that mpv cannot read, or not to their end.
    const finding::Findings& findings() const { return findings_; }

    /// Resolves ~~/, ~/ and their like.
    std::filesystem::path resolve(const std::string& path) const;

private:
    struct Queued {
        ConfigOption option;
        int depth = 0;
    };

    std::string read(const std::filesystem::path& path, bool may_have_our_lines);
    void load(const std::filesystem::path& path, int depth);
    void apply(const ConfigOption& option, int depth);
    void follow_profiles(const ConfigOption& option, std::set<std::string>& followed,
                         std::vector<ConfigOption>& options) const;
    void add_profile(const std::string& name);
    void read_keys();
    void add_binding(const Binding& binding);
    bool change(ShaderList& list, std::string_view name, const ConfigOption& option) const;
    void remove(ShaderList& list, const std::string& entry) const;
    void delete_from(ShaderList& list, const ShaderList& named) const;

    ConfigFolder folder_;
    Surroundings around_;
    Block block_;
    MpvProgram mpv_;
    Record record_;
    std::deque<Queued> queue_;
    std::set<std::filesystem::path> loaded_;
    std::map<std::string, std::vector<ConfigOption>> profiles_;
    std::set<std::string> applied_;
    std::vector<ConfigOption> options_;
    ShaderList shaders_;
    ShaderList scripts_;
    std::vector<LaterChange> later_changes_;
    int deepest_change_ = 0;
    int deepest_choice_of_api_ = 0;
    std::optional<std::size_t> lines_read_;
    std::string bindings_file_ = "~~home/input.conf";
    std::vector<Binding> bindings_;
    finding::Findings findings_;
};

/// What these options, in turn, make of the list of pairs that has this name.
KeyValues key_values(const std::vector<ConfigOption>& options, std::string_view name);

} // namespace upshade
