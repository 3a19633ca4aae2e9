// usage: time_pages MODEL FOLDER [--cpu]
// Compares `upshade upscale MODEL FOLDER -o DIR` with the sum of its pictures' decoding, running
// and encoding, each timed by itself.

#include "cli/subjects.h"
#include "core/error.h"
#include "gpu/enlarger.h"
#include "graph/cpu_enlarger.h"
#include "picture/picture_file.h"
#include "picture/recombine.h"
#include "support/places.h"
#include "support/shell.h"

#include <sys/times.h>
#include <unistd.h>

using namespace upshade;

namespace {

struct Seconds {
    double wall = 0;
    /// Of this process and its children.
    double cpu = 0;

    void add(const std::function<void()>& work) {
        count_now(-1);
        work();
        count_now(1);
    }

    void count_now(double sign) {
        const double tick = sign / static_cast<double>(sysconf(_SC_CLK_TCK));
        tms used{};
        wall += tick * static_cast<double>(times(&used));
        cpu += tick * static_cast<double>(used.tms_utime + used.tms_stime + used.tms_cutime +
                                          used.tms_cstime);
    }
};

void time_pages(const std::vector<std::string>& words) {
    const Arguments arguments{.operands = {words.at(0)}, .cpu = words.size() > 2};
    const Subject subject = read_subjects(arguments).back();
    const auto gpu = arguments.cpu ? nullptr : open_gpu();
    const auto shader = gpu ? load_subject(*gpu, subject, arguments) : nullptr;
    // The driver compiles at the first run.
    if (shader)
        shader->run(Image(shader->channels(), 64, 64));

    Seconds decoding;
    Seconds running;
    Seconds encoding;
    for (const auto& path : list_pictures(words.at(1))) {
        Image page;
        Samples result;
        decoding.add([&] { page = read_picture(path); });
        const Enlarger enlarger = for_any_picture(
            shader ? gpu_enlarger(*shader, subject.reach(), page) : cpu_enlarger(*subject.network));
        running.add([&] { result = enlarge_in_pieces<Samples>(page, enlarger); });
        encoding.add([&] { encode_picture(format_for(path), std::move(result), {}); });
    }

    const test::TempDir results;
    std::vector<std::string> command{"upscale", "-o", results.path().string()};
    command.insert(command.end(), words.begin(), words.end());
    Seconds whole;
    whole.add([&] {
        if (const test::Outcome outcome = test::run_upshade(command); outcome.status != 0)
            fail("{}", outcome.err);
    });
    for (const auto& [name, clock] : {std::pair("wall", &Seconds::wall), {"CPU", &Seconds::cpu}})
        fmt::print(
            "{:4}  decoding {:.1f} s, running {:.1f} s, encoding {:.1f} s; upscale {:.1f} s, "
            "{:.2f} times their sum\n",
            name, decoding.*clock, running.*clock, encoding.*clock, whole.*clock,
            whole.*clock / (decoding.*clock + running.*clock + encoding.*clock));
}

} // namespace

int main(int count, char** values) try {
    time_pages({values + 1, values + count});
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
