#pragma once

// What mpv makes of its configuration files, with `include` and `profile` followed in mpv's order.

#include "install/block.h"
#include "install/config_folder.h"
#include "install/config_text.h"

#include <deque>
#include <map>
#include <set>

namespace upshade {

/// The entries of glsl-shaders, as they are spelt: mpv compares them so.
using ShaderList = std::vector<std::string>;

/// The list as a profile or a key leaves it.
struct OtherList {
    /// "the profile [NAME]" or "the key KEY".
    std::string origin;
    ShaderList entries;
};

/// Nothing if there is no such file.
FileText text_of(const std::filesystem::path& path);

class Configuration {
public:
    enum class Block { left_out, included };

    /// Throws an Error if our block is damaged.
    Configuration(ConfigFolder folder, Surroundings around, Block block = Block::left_out);

    const ConfigFolder& folder() const { return folder_; }
    const Surroundings& surroundings() const { return around_; }

    /// These three are of the options that apply to every video.
    std::string value(const std::string& name) const;
    /// The first of a list, or nothing for "auto".
    std::string first(const std::string& name) const;
    bool is_on(const std::string& flag) const;

    /// The list that mpv starts with.
    const ShaderList& shaders() const { return shaders_; }
    const ShaderList& scripts() const { return scripts_; }
    const std::vector<OtherList>& other_lists() const { return other_lists_; }

    /// mpv applies an included file after all of the including one. This is how many includes deep
    /// a line has to be to come after every change to the lists.
    int deepest_change() const { return deepest_change_; }

    /// The input.conf in use, spelt as in the configuration.
    const std::string& bindings_file() const { return bindings_file_; }
    const std::vector<Binding>& bindings() const { return bindings_; }

    /// Files that mpv is told to read and cannot.
    const std::vector<std::string>& problems() const { return problems_; }

    /// Resolves ~~/, ~/ and their like.
    std::filesystem::path resolve(const std::string& path) const;

private:
    struct Queued {
        ConfigOption option;
        int depth = 0;
    };

    std::string read(const std::filesystem::path& path);
    void load(const std::filesystem::path& path, int depth);
    void apply(const ConfigOption& option, int depth);
    void follow_profiles(const ConfigOption& option, std::set<std::string>& followed,
                         std::vector<ConfigOption>& options) const;
    ShaderList after_profiles(const std::string& names, ShaderList list) const;
    void read_keys();
    void add_lists_of(const Binding& binding);
    void add_other_list(std::string origin, ShaderList entries);
    bool change(ShaderList& list, std::string_view name, const ConfigOption& option) const;

    ConfigFolder folder_;
    Surroundings around_;
    Block block_;
    std::deque<Queued> queue_;
    std::set<std::filesystem::path> loaded_;
    std::map<std::string, std::vector<ConfigOption>> profiles_;
    std::set<std::string> applied_;
    std::map<std::string, std::string> values_;
    ShaderList shaders_;
    ShaderList scripts_;
    std::vector<OtherList> other_lists_;
    int deepest_change_ = 0;
    std::string bindings_file_ = "~~home/input.conf";
    std::vector<Binding> bindings_;
    std::vector<std::string> problems_;
};

} // namespace upshade
