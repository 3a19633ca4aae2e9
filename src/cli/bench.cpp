#include "cli/commands.h"
#include "cli/progress.h"
#include "cli/subjects.h"
#include "cli/table.h"
#include "core/error.h"
#include "gpu/accuracy.h"
#include "gpu/frames.h"
#include "picture/picture_file.h"

#include <nlohmann/json.hpp>

#include <numeric>

namespace upshade {
namespace {

struct Row {
    std::optional<Timing> timing;
    std::optional<Accuracy> accuracy;
    std::optional<Error> error;
};

class Bench {
public:
    explicit Bench(const Arguments& arguments) : arguments_(arguments) {
        if (!arguments.pictures.empty())
            pictures_ = read_pictures(arguments.pictures, show_progress);
        frames_.push_back(worst_frame(arguments.width, arguments.height));
        for (const Image& picture : pictures_)
            frames_.push_back(as_frame(picture, arguments.width, arguments.height));
        if (pictures_.empty())
            frames_.push_back(typical_frame(arguments.width, arguments.height));
        use_driver_caches(false);
        gpu_ = open_gpu(arguments.device);
    }

    const DeviceInfo& device() const { return gpu_->info(); }

    Row measure(const Subject& subject) {
        Row row;
        try {
            const auto shader = load_subject(*gpu_, subject, arguments_);
            show_progress(fmt::format("timing {} {}", subject.name, subject.variant()), 0);
            row.timing = shader->time(frames_);
            if (subject.network) {
                row.accuracy = reference(*subject.network).accuracy_of(*shader);
                const double required = required_psnr(subject.math, arguments_.min_psnr);
                if (row.accuracy->psnr < required)
                    fail("expected at least {:g} dB against the CPU, found {:.1f} dB", required,
                         row.accuracy->psnr);
            }
        } catch (const Error& error) {
            row.error = error;
        }
        return row;
    }

private:
    /// A model's subjects follow one another, so only the latest is kept.
    const Reference& reference(const Network& network) {
        if (&network != referenced_) {
            reference_.emplace(network, pictures_, show_progress);
            referenced_ = &network;
        }
        return *reference_;
    }

    const Arguments& arguments_;
    std::vector<Image> pictures_;
    /// The worst, and then typical ones.
    std::vector<Image> frames_;
    std::unique_ptr<Gpu> gpu_;
    const Network* referenced_ = nullptr;
    std::optional<Reference> reference_;
};

double typical_ms(const Timing& timing) {
    return std::reduce(timing.others_ms.begin(), timing.others_ms.end()) /
           static_cast<double>(timing.others_ms.size());
}

Json to_json(const GpuTime& time) {
    return {{"median_ms", time.median}, {"p10_ms", time.low}, {"p90_ms", time.high}};
}

Json to_json(const Subject& subject, const Row& row) {
    Json json = to_json(subject);
    json["tuning"] = subject.tuning;
    if (const auto& timing = row.timing) {
        json.update(to_json(timing->frame));
        json.update({{"typical_ms", typical_ms(*timing)},
                     {"pictures_ms", timing->others_ms},
                     {"wall_ms", timing->wall_ms},
                     {"frames", timing->frames},
                     {"first_frame_ms", timing->first_frame_ms},
                     {"intermediate_bytes", timing->intermediate_bytes}});
        for (const PassTiming& pass : timing->passes)
            json["passes"].emplace_back(Json{{"name", pass.name}}).update(to_json(pass.time));
    }
    json["psnr_db"] = row.accuracy ? Json(row.accuracy->psnr) : Json();
    json["hardest_psnr_db"] = row.accuracy ? Json(row.accuracy->hard_psnr) : Json();
    json["worst_pixel"] = row.accuracy ? Json(row.accuracy->worst_pixel) : Json();
    json["error"] = row.error ? Json(row.error->what()) : Json();
    return json;
}

Table table_for(const std::vector<Subject>& subjects) {
    using enum Table::Align;
    std::size_t names = 0;
    std::size_t variants = 0;
    for (const Subject& subject : subjects) {
        names = std::max(names, subject.name.size());
        variants = std::max(variants, subject.variant().size());
    }
    return Table({{"name", left, names},
                  {"math", left, variants},
                  {"typical ms", right},
                  {"worst ms", right},
                  {"spread", right},
                  {"passes", right},
                  {"intermediate MB", right},
                  {"first frame ms", right},
                  {"PSNR dB", right}});
}

std::vector<std::string> cells(const Subject& subject, const Row& row) {
    if (!row.timing)
        return {subject.name, subject.variant(), "failed"};
    const GpuTime& time = row.timing->frame;
    return {subject.name,
            subject.variant(),
            fmt::format("{:.3f}", typical_ms(*row.timing)),
            fmt::format("{:.3f}", time.median),
            fmt::format("{:.1f}%", 100 * (time.high - time.low) / time.median),
            std::to_string(row.timing->passes.size()),
            fmt::format("{:.1f}", row.timing->intermediate_bytes / 1e6),
            fmt::format("{:.0f}", row.timing->first_frame_ms),
            row.accuracy ? fmt::format("{:.1f}", row.accuracy->psnr) : "-"};
}

} // namespace

int run_bench(const Arguments& arguments) {
    const std::vector<Subject> subjects = read_subjects(arguments);
    Bench bench(arguments);
    Table table = table_for(subjects);
    if (!arguments.json) {
        print(fmt::format("{}, {}x{} input\n", bench.device().name, arguments.width,
                          arguments.height));
        table.print();
    }

    Json results = Json::array();
    int status = 0;
    for (const Subject& subject : subjects) {
        const Row row = bench.measure(subject);
        results.push_back(to_json(subject, row));
        table.add(cells(subject, row));
        // At once, because the driver may never finish compiling the next.
        if (!arguments.json)
            table.print();
        if (row.error) {
            print_note(fmt::format("{}: {}", subject.label(), row.error->what()));
            if (status == 0 || row.error->failure() != Failure::missing)
                status = static_cast<int>(row.error->failure());
        }
    }
    if (arguments.json)
        print_json({{"device", bench.device().name},
                    {"driver", bench.device().driver},
                    {"width", arguments.width},
                    {"height", arguments.height},
                    {"results", results}});
    return status;
}

} // namespace upshade
