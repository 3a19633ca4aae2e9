#include "cli/command_line.h"

#include "cli/commands.h"
#include "cli/option_values.h"
#include "cli/progress.h"
#include "core/ascii.h"
#include "core/error.h"
#include "core/text.h"
#include "core/version.h"
#include "tune/trials.h"

#include <CLI/CLI.hpp>

#include <numeric>

namespace upshade {
namespace {

using Command = int (*)(const Arguments&);

struct Operand {
    const char* name;
    const char* help;
};

constexpr Operand model_only{"MODEL", "A model file, or the name of a built-in model"};
constexpr Operand model_or_shader{"MODEL", "A model file, a built-in model or any mpv user shader"};

/// The options that take several values, to be tried in turn.
enum class Lists { none, math, math_and_tune };

class CommandLine {
public:
    CommandLine();
    int run(int count, char** values);
    const CLI::App& definition() const { return app_; }

private:
    CLI::App& command(const std::string& name, const std::string& summary, Command function,
                      const std::string& examples);
    CLI::Option* add_operand(CLI::App& app, const Operand& operand);
    CLI::Option* add_operands(CLI::App& app, const Operand& operand);
    void add_model_options(CLI::App& app, Lists lists);
    void add_target(CLI::App& app);
    void add_when(CLI::App& app);
    void add_strength(CLI::App& app);
    void add_json(CLI::App& app);
    void add_verbose(CLI::App& app);
    void add_cpu(CLI::App& app);
    void add_force(CLI::App& app);
    void add_device(CLI::App& app);
    void add_config_dir(CLI::App& app);
    [[noreturn]] void refuse_command(std::string_view word) const;

    CLI::App app_{
        "Compiles super-resolution networks to mpv user shaders, Magpie effects and WGSL.",
        "upshade"};
    Arguments arguments_;
    Command chosen_ = nullptr;
};

CLI::Option* add_parsed(CLI::App& app, const std::string& name, const std::string& type,
                        const std::function<void(const std::string&)>& store,
                        const std::string& help) {
    return app
        .add_option_function<std::string>(
            name,
            [=](const std::string& text) {
                in_context(split(name, ',').front(), [&] { store(text); });
            },
            help)
        ->type_name(type);
}

/// How many characters have to be added, dropped or changed.
int edit_distance(std::string_view from, std::string_view to) {
    std::vector<int> row(to.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char c : from) {
        int diagonal = row[0]++;
        for (std::size_t i = 1; i < row.size(); ++i)
            diagonal = std::exchange(row[i], std::min({row[i] + 1, row[i - 1] + 1,
                                                       diagonal + (c == to[i - 1] ? 0 : 1)}));
    }
    return row.back();
}

CommandLine::CommandLine() {
    arguments_.read.progress = show_progress;
    app_.set_version_flag("--version", fmt::format("upshade {}", version()));
    app_.require_subcommand(0, 1);
    app_.footer("Examples:\n  upshade install\n  upshade export model.onnx -o shaders\n"
                "  upshade COMMAND --help");

    auto& exporting = command("export", "Write validated shaders", run_export,
                              "  upshade export\n"
                              "  upshade export model.onnx --math fp16,matrix -o shaders\n"
                              "  upshade export small-rgb --target webgpu -o site\n"
                              "  upshade export model.onnx --target magpie -o upshade");
    add_operands(exporting, model_only);
    exporting
        .add_option(
            "-o,--output", arguments_.output,
            "A .glsl, .hook or .hlsl file, a folder (default: the current one), or - to print it")
        ->type_name("PATH");
    add_target(exporting);
    add_when(exporting);
    add_strength(exporting);
    add_model_options(exporting, Lists::math);

    auto& validate =
        command("validate", "Check mpv user shaders, Magpie effects and WGSL", run_validate,
                "  upshade validate shaders\n"
                "  upshade validate a.glsl --host gpu-opengl --json\n"
                "  upshade validate . --strict --ignore compute --format github");
    add_operands(validate, {"PATH", "Files or folders"})->required();
    validate.add_option("--host", arguments_.host, "Treat what breaks this host as an error")
        ->type_name("HOST");
    validate.add_option("--ignore", arguments_.ignore, "Leave out what these rules find")
        ->type_name("RULE[,RULE...]")
        ->allow_extra_args(false);
    validate.add_flag("--strict", arguments_.strict, "Let a warning fail the run too");
    validate.add_option("--format", arguments_.format, "github marks lines in GitHub Actions")
        ->type_name("text|github");
    add_json(validate);

    auto& inspect =
        command("inspect", "Show a model's layers and plan, or the built-in models", run_inspect,
                "  upshade inspect\n  upshade inspect large --math matrix");
    add_operand(inspect, model_only);
    add_target(inspect);
    add_json(inspect);
    add_model_options(inspect, Lists::none);

    auto& upscale = command("upscale", "Enlarge pictures", run_upscale,
                            "  upshade upscale small in.png out.png\n"
                            "  upshade upscale small pages cover.jpg -o large-pages\n"
                            "  upshade upscale model.onnx in.jpg out.f32 --cpu");
    add_operand(upscale, model_or_shader)->required();
    upscale.add_option("IN", arguments_.files,
                       "PNG, JPEG or WebP pictures, or folders. Without -o, one picture and then "
                       "OUT: a .png, .jpg or .webp, or .f32 for planar float32");
    add_parsed(
        upscale, "-o,--output", "DIR",
        [this](const std::string& text) { arguments_.output = name_value(text); },
        "The folder for the results, which keep their names");
    add_strength(upscale);
    add_force(upscale);
    add_cpu(upscale);
    add_device(upscale);
    add_model_options(upscale, Lists::none);

    auto& bench = command("bench", "Time models and shaders on the GPU", run_bench,
                          "  upshade bench large other.glsl --math fp16,dp4a,matrix\n"
                          "  upshade bench large --tune fuse=1,2,3 --size 1280x720");
    add_operands(bench, model_or_shader)->required();
    add_parsed(
        bench, "--size", "WxH",
        [this](const std::string& text) {
            std::tie(arguments_.width, arguments_.height) = size_value(text);
        },
        "The input's size (default: 1920x1080)");
    bench
        .add_option("--pictures", arguments_.pictures,
                    "Take the typical time and the accuracy on these pictures")
        ->type_name("DIR");
    add_json(bench);
    add_device(bench);
    add_model_options(bench, Lists::math_and_tune);

    auto& quality = command("quality", "Score models and shaders on halved pictures", run_quality,
                            "  upshade quality tiny small --pictures photos --sheet sheet.png\n"
                            "  upshade quality small --pictures frames --inputs encoded --cpu");
    add_operands(quality, model_or_shader)->required();
    quality
        .add_option("--pictures", arguments_.pictures, "A folder of PNG, JPEG and WebP pictures")
        ->type_name("DIR")
        ->required();
    add_parsed(
        quality, "--halve", "box|bilinear|bicubic|lanczos",
        [this](const std::string& text) { arguments_.halving = halving_value(text); },
        "How the pictures are halved (default: box, or bicubic with --chroma)");
    add_parsed(
        quality, "--inputs", "DIR",
        [this](const std::string& text) { arguments_.inputs = name_value(text); },
        "Your own halved pictures, under the same names")
        ->excludes("--halve");
    quality
        .add_flag("--chroma", arguments_.chroma,
                  "Halve only the colour, and score chroma models and chroma shaders")
        ->excludes("--inputs");
    quality.add_option("--sheet", arguments_.sheet, "Draw labelled crops side by side")
        ->type_name("OUT.png");
    add_force(quality);
    add_json(quality);
    add_cpu(quality);
    add_device(quality);
    add_model_options(quality, Lists::math);

    add_json(command("devices", "List the GPUs and what they can run", run_devices,
                     "  upshade devices --json"));

    auto& install = command("install", "Put the fastest correct shader into mpv", run_install,
                            "  upshade install\n"
                            "  upshade install --mine\n"
                            "  upshade install --fps 24 --screen 3840x2160\n"
                            "  upshade install small large --key ctrl+u --dry-run");
    add_operands(install, {"MODEL", "Model files, built-in models or shaders that upshade made"});
    add_config_dir(install);
    add_parsed(
        install, "--fps", "N",
        [this](const std::string& text) { arguments_.fps = fps_value(text); },
        "Give each size of video the best model that keeps this frame rate");
    add_parsed(
        install, "--screen", "WxH",
        [this](const std::string& text) { arguments_.screen = size_value(text); },
        "The same, for this screen (defaults: 24 and 3840x2160)");
    install.add_option("--key", arguments_.key, "Bind this key to step through the models and off")
        ->type_name("KEY");
    add_when(install);
    add_strength(install);
    install.add_flag("--quick", arguments_.quick, "Take the planner's plan without timing others");
    install.add_flag("--dry-run", arguments_.dry_run, "Show the changes and write nothing");
    install.add_flag("--vulkan", arguments_.vulkan,
                     "Switch mpv to Vulkan, if that makes the shader faster");
    add_verbose(install);
    add_device(install);
    add_model_options(install, Lists::none);
    CLI::Option* mine = install.add_flag("--mine", arguments_.mine,
                                         "Make the shaders that you have faster, and add no model");
    for (const char* other :
         {"MODEL", "--fps", "--screen", "--when", "--strength", "--name", "--padding", "--colour"})
        mine->excludes(other);

    auto& status = command("status", "Show what is installed in mpv, and whether it runs",
                           run_status, "  upshade status");
    add_config_dir(status);
    add_verbose(status);
    add_json(status);

    add_config_dir(
        command("uninstall", "Take back what install did", run_uninstall, "  upshade uninstall"));
}

CLI::App& CommandLine::command(const std::string& name, const std::string& summary,
                               Command function, const std::string& examples) {
    return *app_.add_subcommand(name, summary)
                ->footer("Examples:\n" + examples)
                ->callback([this, function] { chosen_ = function; });
}

CLI::Option* CommandLine::add_operand(CLI::App& app, const Operand& operand) {
    return app.add_option_function<std::string>(
        operand.name, [this](const std::string& text) { arguments_.operands = {text}; },
        operand.help);
}

CLI::Option* CommandLine::add_operands(CLI::App& app, const Operand& operand) {
    return app.add_option(operand.name, arguments_.operands, operand.help);
}

void CommandLine::add_model_options(CLI::App& app, Lists lists) {
    const bool many_modes = lists != Lists::none;
    const bool sweeps = lists == Lists::math_and_tune;
    Arguments& to = arguments_;
    const auto add = [&](const char* group, const char* name, const char* type, const char* help,
                         const std::function<void(const std::string&)>& store) {
        add_parsed(app, name, type, store, help)->group(group);
    };
    using Text = const std::string&;

    const char* file = "What the file does not say";
    add(file, "--name", "TEXT", "Default: the file's stem",
        [&](Text v) { to.read.name = name_value(v); });
    add(file, "--author", "TEXT", "For the header", [&](Text v) { to.read.author = v; });
    add(file, "--licence,--license", "TEXT", "For the header",
        [&](Text v) { to.read.licence = v; });
    add(file, "--padding", "edge|zero|reflect", "What convolutions see outside the picture",
        [&](Text v) { to.read.padding = padding_value(v); });
    add(file, "--colour,--color", "luma|rgb|bgr|ycbcr|chroma", "What the channels mean",
        [&](Text v) { to.read.colour = colour_value(v); });
    add(file, "--range", "1|255", "What the model takes for white (default: 1)",
        [&](Text v) { to.read.range = range_value(v); });
    add(file, "--activation", "relu|leaky-relu[:SLOPE]|clip", "For a state dict that does not tell",
        [&](Text v) { to.read.activation = v; });

    const char* how = "How to compile it";
    add(how, "--math", many_modes ? "MODE[,MODE...]" : "MODE",
        "fp32, fp16 (default), dp4a, matrix, matrix-int8 or fragment",
        [&, many_modes](Text v) { to.math = math_values(v, many_modes); });
    add(how, "--gpu", "any|nvidia|amd|intel", "Whose GPUs to suit (default: the device's, or any)",
        [&](Text v) { to.gpu = &profile_value(v); });
    add(how, "--matrix-shape", "MxNxK", "For the matrix modes (default: by --gpu)",
        [&](Text v) { to.shape = shape_value(v); });
    add(how, "--subgroup", "N", "Lanes in a subgroup, for the matrix modes (default: by --gpu)",
        [&](Text v) { to.subgroup = subgroup_value(v); });
    add(how, "--shared-memory", "KIB", "For one pass (default: 32, or 48 in the matrix modes)",
        [&](Text v) { to.shared_kib = shared_memory_value(v); });
    add(how, "--calibrate", "DIR", "Pictures for int8 calibration (default: synthetic ones)",
        [&](Text v) { to.calibrate = v; });
    add(how, "--min-psnr", "DB",
        "Refuse a shader below this (default: 45 in int8, and else 60 at most)",
        [&](Text v) { to.min_psnr = number_value(v); });
    add(how, "--skip", "auto|off", "Run the network only near detail (default: auto)",
        [&](Text v) { to.skip = skip_value(v); });
    app.add_option_function<std::vector<std::string>>(
           "--tune",
           [&, sweeps](const std::vector<std::string>& texts) {
               to.tunings = in_context("--tune", [&] { return tuning_values(texts, sweeps); });
           },
           "Override the planner; the keys are unstable")
        ->type_name(sweeps ? "KEY=VALUE[,VALUE...]" : "KEY=VALUE")
        ->allow_extra_args(false)
        ->group(how);
}

void CommandLine::add_target(CLI::App& app) {
    add_parsed(
        app, "--target", "mpv|webgpu|magpie",
        [this](const std::string& text) { arguments_.target = target_value(text); },
        "Default: mpv");
}

void CommandLine::add_when(CLI::App& app) {
    add_parsed(
        app, "--when", "RATIO|always",
        [this](const std::string& text) {
            arguments_.when = when_value(text);
            arguments_.when_given = true;
        },
        "Run when the window is over this many times the video's size (default: 1.3, or a shader's "
        "own WHEN)");
}

void CommandLine::add_strength(CLI::App& app) {
    add_parsed(
        app, "--strength", "S",
        [this](const std::string& text) { arguments_.strength = strength_value(text); },
        "0 is a plain enlargement, 1 the model (default), and 2 twice its effect");
}

void CommandLine::add_json(CLI::App& app) {
    app.add_flag("--json", arguments_.json, "Print the result as JSON");
}

void CommandLine::add_verbose(CLI::App& app) {
    app.add_flag("--verbose", arguments_.verbose, "Also print the details");
}

void CommandLine::add_cpu(CLI::App& app) {
    app.add_flag("--cpu", arguments_.cpu, "Evaluate the float network on the CPU");
}

void CommandLine::add_force(CLI::App& app) {
    app.add_flag("--force", arguments_.force, "Replace a file that upshade did not write");
}

void CommandLine::add_device(CLI::App& app) {
    app.add_option("--device", arguments_.device, "A number or part of a name from `devices`")
        ->type_name("GPU");
}

void CommandLine::add_config_dir(CLI::App& app) {
    add_parsed(
        app, "--config-dir", "DIR",
        // As from a variable that is not set. It must not stand for the real configuration.
        [this](const std::string& text) { arguments_.config_dir = name_value(text); },
        "Default: the folder that mpv uses");
}

void CommandLine::refuse_command(std::string_view word) const {
    const auto distance = [&](const CLI::App* command) {
        return edit_distance(lower_case(word), command->get_name());
    };
    const CLI::App* nearest = std::ranges::min(app_.get_subcommands({}), {}, distance);
    fail_usage("{} is not a command; {}", quote(word),
               distance(nearest) <= 2 ? fmt::format("did you mean {}?", quote(nearest->get_name()))
                                      : "see --help");
}

int CommandLine::run(int count, char** values) {
    try {
        app_.parse(count, values);
    } catch (const CLI::Success& request) {
        return app_.exit(request);
    } catch (const CLI::ParseError& error) {
        if (app_.get_subcommands().empty() && count > 1 && values[1][0] != '-')
            refuse_command(values[1]);
        // CLI11 starts some messages with the program's name, as main does.
        std::string_view message = error.what();
        if (constexpr std::string_view own_name = "upshade: "; message.starts_with(own_name))
            message.remove_prefix(own_name.size());
        fail_usage("{}; see --help", message);
    }
    if (chosen_ == nullptr)
        fail_usage("expected a command; see --help");
    return chosen_(arguments_);
}

} // namespace

int run_command_line(int count, char** values) {
    if (count == 2 && values[1] == tune::trial_argument) {
        tune::serve_trial();
        return 0;
    }
    return CommandLine().run(count, values);
}

void inspect_command_line(const std::function<void(const CLI::App&)>& visit) {
    visit(CommandLine().definition());
}

} // namespace upshade
