// Measures a GPU, and fits the cost model's figures to the measurements.

#include "core/error.h"
#include "core/text.h"
#include "fit/fit.h"
#include "system/files.h"

#include <iostream>

using namespace upshade;

namespace {

void run(const std::vector<std::string_view>& words) {
    if (words.size() >= 2 && words[0] == "measure" && parse_number<int>(words[1]))
        return fit::measure(*open_gpu(), *parse_number<int>(words[1]), std::span(words).subspan(2),
                            std::cout);
    if (words.size() < 2 || words.size() > 3 || words[0] != "fit")
        fail_usage("usage: fit_costs measure PLANS [MODEL...] > FILE.csv, then fit_costs fit "
                   "FILE.csv [PREFIX]");

    const auto [passes, outdated, without_model] = fit::read_measurements(read_file(words[1]));
    if (passes.empty())
        fail("{} has no passes that the planner still makes", words[1]);
    const GpuProfile& present = passes.front().problem->machine.gpu;
    const GpuProfile fitted = fit::refit(present, passes, words.size() > 2 ? words[2] : "");
    std::cout << fmt::format("// {} passes. Left out: {} outdated, {} without their model.\n",
                             passes.size(), outdated, without_model);
    for (const GpuProfile* profile : {&present, &fitted}) {
        const fit::Errors errors = fit::errors_of(*profile, passes);
        std::cout << fmt::format("// {} figures: typically {:.1f}% off, and plans {:.1f}% slower "
                                 "than the best measured.\n",
                                 profile == &present ? "The present" : "These",
                                 100 * errors.typical, 100 * errors.regret);
    }
    std::cout << fit::measured_figures(fitted);
}

} // namespace

int main(int count, char** words) try {
    run({words + 1, words + count});
    return 0;
} catch (const std::exception& error) {
    std::cerr << "fit_costs: " << error.what() << '\n';
    return 1;
}
