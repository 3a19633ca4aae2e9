#pragma once

#include "targets/definitions.h"

#include <optional>

namespace upshade {

/// What an mpv user shader says and names, whatever its passes are.
class MpvPrinter {
public:
    /// As for print_mpv.
    MpvPrinter(const Plan& plan, const Origin& origin, std::optional<double> when,
               bool own_condition);

protected:
    using Holes = emit::Holes;

    std::string header() const;
    std::string texture_of(int pass) const { return fmt::format("{}_pass{}", prefix_, pass + 1); }
    std::string description(std::string_view part) const;
    static std::string bind_line(std::string_view texture);
    /// The holes of a pass's directives, but for its bindings.
    void set_directives(Holes& holes, int index) const;
    /// The holes that say how a pass reads the picture, which for chroma is two planes.
    void set_sampling(Holes& holes, const emit::Dialect& sections) const;
    std::string picture_bindings() const;
    /// The passes that come before a network's own, if it needs any.
    std::string chroma_passes() const;
    /// The WHEN line, if there is one.
    std::string condition() const;

    const Plan& plan_;
    const Origin& origin_;
    const Machine& machine_ = plan_.machine();
    emit::Dialect dialect_{machine_.target.dialect};
    const InputStage& input_stage_ = plan_.problem.input();
    int scale_ = plan_.problem.output().scale;
    bool luma_ = input_stage_.colour == Colour::luma;
    bool chroma_ = input_stage_.colour == Colour::chroma;
    std::string hooked_ = origin_.metadata.hook_point ? origin_.metadata.hook_point->stage
                          : luma_                     ? "LUMA"
                          : chroma_                   ? "CHROMA"
                                                      : "MAIN";
    /// The table.
    std::string hex_;
    std::string prefix_;

private:
    emit::Dialect chroma_passes_{"chroma.glsl"};

    /// The operand of WIDTH or HEIGHT, for that many of the pass's pixels or the picture's.
    std::string output_side(const Pass& pass, char side, int times) const;

    std::string when_;
    /// The condition of a network that takes doubled chroma.
    std::string when_to_double_;
    std::string when_option_ = "--when always";
};

std::string print_compute(const MpvPrinter& printer);
std::string print_fragments(const MpvPrinter& printer);

} // namespace upshade
