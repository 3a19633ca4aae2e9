#pragma once

#include "base/error.h"
#include "check/hosts.h"

#include <string>
#include <vector>

namespace upshade {

enum class Severity { warning, error };

struct Diagnostic {
    /// From 1, in the file's own text; 0 for the file as a whole.
    int line = 0;
    Severity severity = Severity::error;
    std::string message;
    /// Those that it breaks.
    Hosts hosts;
};

/// Collects what the checks find.
class Findings {
public:
    template <typename... Args>
    void add(int line, Hosts broken, fmt::format_string<Args...> format, Args&&... args) {
        all_.push_back(
            {line, Severity::error, fmt::format(format, std::forward<Args>(args)...), broken});
    }

    /// For a fault that few users will meet, whatever their host.
    void warn(int line, const std::string& message) {
        all_.push_back({line, Severity::warning, message, hosts::all});
    }

    /// In the order of their lines, with one entry for what several hosts found alike.
    std::vector<Diagnostic> merged() const;

private:
    std::vector<Diagnostic> all_;
};

} // namespace upshade
