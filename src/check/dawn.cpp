#include "check/dawn.h"

#include "core/embedded.h"
#include "core/error.h"
#include "core/text.h"
#include "system/process.h"

#include <nlohmann/json.hpp>

namespace upshade {

std::span<const EmbeddedFile> dawn_script();

namespace {

constexpr std::chrono::minutes time_limit{5};
/// The script's exit status where it finds no Dawn.
constexpr int no_dawn = 3;

} // namespace

std::optional<std::vector<WgslMessage>> check_wgsl(const std::vector<std::string>& sources) {
    const auto node = find_program("node");
    if (!node)
        return std::nullopt;
    const std::string request =
        nlohmann::json(sources).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
    const ProcessResult result =
        run_process(*node,
                    {"--input-type=module", "--eval", std::string(dawn_script().front().content),
                     own_executable().parent_path().string()},
                    {.input = request, .time_limit = time_limit});
    if (result.end == ProcessResult::End::exited && result.status == no_dawn)
        return std::nullopt;
    if (result.end == ProcessResult::End::timed_out)
        fail("Dawn did not finish checking the WGSL in {} minutes", time_limit.count());

    // The last line, because Dawn prints its warnings there too.
    const auto reply =
        nlohmann::json::parse(split(result.out, '\n').back(), nullptr, /*allow_exceptions=*/false);
    if (!result.succeeded() || !reply.is_array())
        fail_missing("{} stopped with status {} while Dawn checked the WGSL: {}", node->string(),
                     result.status, single_line(result.err));

    std::vector<WgslMessage> messages;
    for (const auto& message : reply)
        messages.push_back({.source = message.at("source").get<std::size_t>(),
                            .line = message.at("line").get<int>(),
                            .error = message.at("error").get<bool>(),
                            .message = single_line(message.at("message").get<std::string>())});
    return messages;
}

} // namespace upshade
