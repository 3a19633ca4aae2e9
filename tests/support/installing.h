#pragma once

// Little models and shaders of the kinds that people list, and a folder to install them into.

#include "graph/image.h"
#include "support/places.h"
#include "support/shell.h"

#include <map>

namespace upshade::test {

using Files = std::map<std::string, std::string>;

/// Every file below the folder, and each folder with no content.
Files files_in(const std::filesystem::path& folder);

Outcome run_without_gpu(std::vector<std::string> arguments);

/// A 2x luma model that blends neighbours and multiplies by `gain`, which tells it from others.
/// `width` only adds to its arithmetic.
std::string gain_model(double gain, int width = 1);

/// Doubles luma and halves its values when the window is over 1.4 times the picture.
std::string their_doubler();
/// The same for a stage of colour, from 1.2 times on.
std::string their_colour_doubler();
std::string their_inverter(const std::string& stage = "LUMA");
/// A 2x network of two layers, in a layout that upshade reads. It runs from 1.2 times on.
std::string their_network();
/// The same with a PARAM `level` from 0 to 1 in the place of its last factor, 0.75.
std::string their_network_with_parameter();

/// The cells of the table's row that starts with `name`, with one space between words.
std::string row_in(const std::string& output, const std::string& name);

Image inverted(Image picture);

/// mpv's folder with the given files, beside a folder for models and one for temporary files.
class Home {
public:
    explicit Home(const Files& files = {});

    /// Without a GPU, unless `on_gpu`.
    Outcome run(const std::string& command, std::vector<std::string> arguments = {}) const;
    /// Its standard output. Throws if it fails.
    std::string output_of(const std::string& command,
                          std::vector<std::string> arguments = {}) const;

    /// Writes a file outside mpv's folder, and gives its path.
    std::string add(const std::string& name, const std::string& text) const;
    std::string read(const std::string& name) const;
    /// Replaces the first `from` in one of mpv's files.
    void edit(const std::string& name, const std::string& from, const std::string& to) const;

    TempDir root;
    std::filesystem::path folder = root / "mpv";
    Files original;
    bool on_gpu = false;
};

} // namespace upshade::test
