#include "check/files.h"

#include "check/dawn.h"
#include "check/hlsl.h"
#include "check/magpie/check.h"
#include "core/ascii.h"
#include "core/error.h"
#include "core/text.h"
#include "system/files.h"
#include "system/mishaps.h"

#include <algorithm>
#include <iterator>

namespace upshade {
namespace {

namespace fs = std::filesystem;

std::string extension_of(const fs::path& path) {
    return lower_case(path.extension().string());
}

/// Other programs have .hlsl files too, so those count only if they are effects.
bool is_shader(const fs::path& path) {
    const std::string extension = extension_of(path);
    if (extension != ".hlsl")
        return extension == ".glsl" || extension == ".hook" || extension == ".wgsl";
    try {
        return magpie::is_effect(read_file(path));
    } catch (const Error&) {
        // Its report will say why.
        return true;
    }
}

std::vector<fs::path> shaders_in(const fs::path& folder) {
    std::vector<fs::path> found;
    try {
        for (const auto& entry : fs::recursive_directory_iterator(folder))
            if (!entry.is_directory() && is_shader(entry.path()))
                found.push_back(entry.path());
    } catch (const fs::filesystem_error& error) {
        fail("cannot list all of the folder: {}", error.code().message());
    }
    if (found.empty())
        fail("found no .glsl, .hook or .wgsl file in the folder, and no Magpie effect");
    std::ranges::sort(found);
    return found;
}

FileReport failure(const fs::path& path, const Error& error) {
    std::string message = error.what();
    if (const std::string named = path.string() + ": "; message.starts_with(named))
        message.erase(0, named.size());
    const bool checked = error.failure() != Failure::missing;
    const Rule rule = checked ? Rule::unreadable : Rule::unchecked;
    return {path, {{rule, 0, Severity::error, single_line(message)}}, checked};
}

/// The content decides, and the extension only where it leaves doubt.
bool is_wgsl(const fs::path& path, std::string_view text) {
    const auto holds = [&](std::string_view part) { return text.find(part) != text.npos; };
    return !holds("//!HOOK") && !failed_download(text) &&
           (extension_of(path) == ".wgsl" || holds("@compute"));
}

bool is_for_magpie(const fs::path& path, std::string_view text) {
    return text.find("//!HOOK") == text.npos && !failed_download(text) &&
           (extension_of(path) == ".hlsl" || magpie::is_effect(text));
}

FileReport report_on_effect(const fs::path& path, std::string_view text) {
    const auto beside = [&](std::string name) {
        std::ranges::replace(name, '\\', '/');
        // Magpie appends the name to the effect's folder, even one that starts with a slash.
        const fs::path file = path.parent_path() / fs::path(name).relative_path();
        std::error_code missing;
        return fs::is_regular_file(file, missing) ? text_of(file) : std::nullopt;
    };
    return {path, magpie::check_effect(text, beside)};
}

Companions companions_among(const std::vector<fs::path>& files) {
    Companions companions;
    for (const fs::path& file : files) {
        // What is wrong with a file is reported when its own turn comes.
        std::vector<hook::Problem> problems;
        try {
            companions.add(hook::parse(read_file(file), problems));
        } catch (const Error&) {
            continue;
        }
    }
    return companions;
}

FileReport report_on_user_shader(const fs::path& path, std::string_view text,
                                 const CheckOptions& options) {
    FileReport report{path, check_user_shader(text, options)};
    if (const Hosts named = options.hosts.value_or(Hosts()) & hosts::d3d11;
        named.any() && !can_translate_to_hlsl()) {
        report.checked = false;
        report.diagnostics.push_back(
            {Rule::unchecked, 0, Severity::error,
             "this upshade was built without SPIRV-Cross, so it checks Direct3D 11 only in part",
             named});
    }
    return report;
}

/// Dawn is slow to start, so it gets all of the WGSL at once.
struct WgslBatch {
    std::vector<std::string> texts;
    /// For each text, the index of its report.
    std::vector<std::size_t> reports;
};

void add_diagnostics(const WgslBatch& batch, std::vector<FileReport>& reports) {
    try {
        const auto messages = check_wgsl(batch.texts);
        if (!messages)
            fail_missing("checking WGSL needs Dawn: install node, then run `npm install webgpu`");
        for (const WgslMessage& found : *messages)
            reports[batch.reports.at(found.source)].diagnostics.push_back(
                {Rule::wgsl, found.line, found.error ? Severity::error : Severity::warning,
                 found.message});
    } catch (const Error& error) {
        for (const std::size_t index : batch.reports)
            reports[index] = failure(reports[index].path, error);
    }
}

} // namespace

std::vector<FileReport> check_files(const std::vector<fs::path>& paths, CheckOptions options,
                                    const Progress& progress) {
    std::vector<FileReport> reports;
    std::vector<fs::path> files;
    for (const fs::path& path : paths) {
        try {
            std::error_code unreadable;
            std::ranges::move(fs::is_directory(path, unreadable) ? shaders_in(path)
                                                                 : std::vector{path},
                              std::back_inserter(files));
        } catch (const Error& error) {
            reports.push_back(failure(path, error));
        }
    }
    if (files.size() > 1)
        options.companions = companions_among(files);
    WgslBatch wgsl;
    for (std::size_t index = 0; index < files.size(); ++index) {
        progress("validating", static_cast<double>(index) / static_cast<double>(files.size()));
        FileReport report{files[index]};
        try {
            std::string text = read_file(report.path);
            if (is_for_magpie(report.path, text)) {
                report = report_on_effect(report.path, text);
            } else if (is_wgsl(report.path, text)) {
                wgsl.texts.push_back(std::move(text));
                wgsl.reports.push_back(reports.size());
            } else {
                report = report_on_user_shader(report.path, text, options);
            }
        } catch (const Error& error) {
            report = failure(report.path, error);
        }
        reports.push_back(std::move(report));
    }
    if (!wgsl.texts.empty())
        add_diagnostics(wgsl, reports);
    for (FileReport& report : reports)
        std::erase_if(report.diagnostics, [&](const Diagnostic& found) {
            return options.ignored.contains(found.rule);
        });
    return reports;
}

} // namespace upshade
