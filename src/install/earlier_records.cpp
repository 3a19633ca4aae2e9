#include "install/earlier_records.h"

#include "core/text.h"
#include "install/config_text.h"

#include <nlohmann/json.hpp>

namespace upshade {
namespace {

using nlohmann::json;

/// The word that follows `before` in the sentence, up to `end`. Empty if there is none.
std::string_view word_after(std::string_view sentence, std::string_view before, char end = ' ') {
    const auto at = sentence.find(before);
    return at == sentence.npos ? "" : split(sentence.substr(at + before.size()), end).front();
}

int integer_in(std::string_view word) {
    return parse_number<int>(word).value_or(0);
}

/// From "fp16, the fastest of 2 modes for 96 multiply-adds a pixel on GPU" and
/// "fp16 for 96 multiply-adds a pixel on GPU: --gpu any --tune rows=1". Either may say less.
json tuning_in(const std::string& basis, const std::string& plan) {
    json tuning = json::object();
    const auto words = split(plan, ' ');
    for (std::size_t i = 1; i < words.size(); ++i)
        if (words[i - 1] == "--tune")
            tuning[std::string(split(words[i], '=').front())] = word_after(words[i], "=");
    return {{"macs_per_pixel", integer_in(word_after(plan + basis, " for "))},
            {"modes_compared", integer_in(word_after(basis, "the fastest of "))},
            {"plan", {{"profile", word_after(plan, ": --gpu ")}, {"tuning", tuning}}}};
}

/// `budget` is "24 frames a second on a 3840x2160 screen", or empty.
json size_table_in(const std::string& budget, const json& sizes) {
    const auto screen = split(word_after(budget, " on a "), 'x');
    json rows = json::array();
    for (const json& row : sizes)
        rows.push_back({{"height", integer_in(word_after(row.at(0).get<std::string>(), "", 'p'))},
                        {"models", row.at(1)}});
    return {
        {"fps", parse_number<double>(word_after(budget, "")).value_or(0)},
        {"screen", {{"width", integer_in(screen.front())}, {"height", integer_in(screen.back())}}},
        {"rows", rows}};
}

/// All that its blocks can have had.
std::vector<std::string> lines_of_format_2(const json& record) {
    const json& installation = record.at("installation");
    std::vector<std::string> lines{
        std::string(block_comment) +
            single_line(installation.at("shaders").at(0).at("basis").get<std::string>()),
        key_line(installation.at("key"), installation.at("choices").at(0).at("files"))};
    for (const auto& file : record.at("checksums").items())
        for (const char* option :
             {"glsl-shaders-append", "glsl-shaders-pre", "scripts-append", "include"})
            lines.push_back(option_line(option, reference_to(file.key())));
    for (const auto& stand_in : installation.at("stand_ins").items())
        lines.push_back(option_line("glsl-shaders-remove", stand_in.key()));
    return lines;
}

} // namespace

Record record_of_format_1(const FoundBlock& options, const FoundBlock& bindings) {
    Record record{.format = 1};
    if (options.ours.empty() || read_options(options.ours.back()).empty())
        return record;
    const std::string file =
        read_options(options.ours.back()).front().value.substr(reference_to("").size());
    record.checksums[file] = "";
    const auto dash = file.rfind(file.ends_with("-int8.glsl") ? "-matrix" : "-");
    const std::string model = file.substr(0, dash);
    const auto math = parse_math(file.substr(dash + 1, file.rfind('.') - dash - 1));
    Installation& found = record.installation;
    found = {.shaders = {{file, model, math.value_or(Math::fp16)}}, .choices = {{model, {file}}}};
    // It has no script.
    found.player_keys = {"", "", "", ""};
    if (options.ours.front().starts_with(block_comment))
        found.made_for.gpu = word_after(options.ours.front(), " on ", '\n');
    if (bindings.format == 1 && !bindings.ours.empty())
        found.key = word_after(bindings.ours.back(), "");
    return record;
}

void upgrade_format_2(json& record) {
    record["lines"] = lines_of_format_2(record);
    json& installation = record.at("installation");
    for (json& shader : installation.at("shaders"))
        shader["tuned"] = tuning_in(shader.at("basis"), shader.at("plan"));
    json stand_ins = json::array();
    for (const auto& stand_in : installation.at("stand_ins").items())
        stand_ins.push_back({{"entry", stand_in.key()},
                             {"file", stand_in.value()},
                             {"checksum", installation.at("originals").at(stand_in.key())}});
    installation["stand_ins"] = stand_ins;
    installation["sizes"] = size_table_in(installation.at("budget"), installation.at("sizes"));
}

} // namespace upshade
