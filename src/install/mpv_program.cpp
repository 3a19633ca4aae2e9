#include "install/mpv_program.h"

#include "core/ascii.h"
#include "core/error.h"
#include "core/text.h"
#include "install/config_text.h"
#include "install/lines.h"
#include "system/files.h"

namespace upshade {

std::optional<MpvVersion> parse_mpv_version(std::string_view text) {
    for (const std::string_view start : {"mpv v", "mpv "}) {
        if (!text.starts_with(start))
            continue;
        text.remove_prefix(start.size());
        const auto numbers = split(text.substr(0, text.find_first_not_of("0123456789.")), '.');
        const auto first = parse_number<int>(numbers[0]);
        const auto second = numbers.size() > 1 ? parse_number<int>(numbers[1]) : std::nullopt;
        if (first && second)
            return MpvVersion{*first, *second};
    }
    return std::nullopt;
}

std::string to_string(MpvVersion version) {
    return fmt::format("{}.{}", version.major, version.minor);
}

MpvProgram::MpvProgram(const ConfigFolder& folder, const Surroundings& around) {
    if (folder.flatpak)
        command_ = {"flatpak", "run", flatpak_name};
    else if (folder.front_end.empty() && around.program)
        command_ = {around.program->string()};
}

std::optional<ProcessResult> MpvProgram::run(const std::vector<std::string>& options,
                                             std::string input) const {
    if (command_.empty())
        return std::nullopt;
    std::vector<std::string> arguments(command_.begin() + 1, command_.end());
    arguments.emplace_back("--no-config");
    arguments.insert(arguments.end(), options.begin(), options.end());
    try {
        return run_process(command_.front(), arguments,
                           {std::move(input), std::chrono::seconds(20)});
    } catch (const Error&) {
        return std::nullopt;
    }
}

std::string MpvProgram::ask(const std::vector<std::string>& options) const {
    const auto result = run(options);
    return result ? result->out + result->err : "";
}

std::optional<std::string> MpvProgram::failure_to_draw(std::vector<std::string> options) const {
    // Raw frames need no file, and no codec that a build might lack.
    constexpr std::size_t frames = 3;
    options.insert(options.end(),
                   {"--demuxer=rawvideo", "--demuxer-rawvideo-w=128", "--demuxer-rawvideo-h=128",
                    "--demuxer-rawvideo-mp-format=gray", "--osc=no",
                    "--msg-level=all=error,cplayer=info", "--quiet", "-"});
    const auto result = run(options, std::string(frames * 128 * 128, '@'));
    if (!result)
        return "upshade could not start mpv to try it";
    const std::string said = result->out + result->err;
    for (const std::string_view line : split(said, '\n'))
        if (line.starts_with("[vo"))
            return "mpv says " + quote(trimmed(line.substr(line.find(']') + 1)));
    if (!result->succeeded() || said.find("VO: [gpu") == said.npos)
        return "mpv did not draw with it";
    return std::nullopt;
}

std::optional<MpvVersion> MpvProgram::version() const {
    if (!version_text_)
        version_text_ = ask({"--version"});
    return parse_mpv_version(*version_text_);
}

std::optional<std::size_t> MpvProgram::lines_read_of(std::string_view text) const {
    constexpr std::size_t most_errors = 16;
    const auto lines = lines_of(text);
    if (command_.empty() || lines.size() <= most_errors)
        return std::nullopt;
    // In a profile that is never applied, mpv checks each line and acts on none.
    constexpr std::string_view header = "[upshade-check]\n";
    std::string copy(header);
    for (const std::string_view line : lines)
        copy += profile_in(line) ? header : line;
    const std::filesystem::path path = unused_temporary_path();
    write_file(path, copy);
    const std::string said = ask({"--include=" + path.string(), "--version"});
    std::filesystem::remove(path);

    const std::string name = path.filename().string() + ':';
    const auto stop = said.find(name + " too many errors");
    const auto last_error = stop == said.npos ? stop : said.rfind(name, stop - 1);
    if (last_error == said.npos)
        return std::nullopt;
    const auto number = parse_number<std::size_t>(
        split(std::string_view(said).substr(last_error + name.size()), ':').front());
    return number > 1 && number <= lines.size() + 1 ? std::optional(*number - 1) : std::nullopt;
}

} // namespace upshade
