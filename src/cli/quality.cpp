#include "picture/quality.h"

#include "cli/commands.h"
#include "cli/progress.h"
#include "cli/subjects.h"
#include "cli/table.h"
#include "core/error.h"
#include "gpu/enlarger.h"
#include "graph/cpu_enlarger.h"
#include "picture/output_guard.h"
#include "picture/picture_file.h"
#include "picture/recombine.h"
#include "picture/sheet.h"

#include <nlohmann/json.hpp>

namespace upshade {
namespace {

using Paths = std::vector<std::filesystem::path>;

struct Entry {
    Subject subject;
    /// Null on the CPU.
    std::unique_ptr<GpuShader> shader;
    std::vector<Score> scores;

    bool is_lanczos() const { return !shader && !subject.network; }

    /// RGB, from the picture's own luma and the chroma that was restored.
    Image restore(const Subsampled& planes) const {
        return in_rgb(planes.luma, in_context(subject.label(), [&] {
                          return shader            ? shader->restore_chroma(planes)
                                 : subject.network ? restore_chroma(planes, *subject.network)
                                                   : restore_chroma(planes);
                      }));
    }

    Image restore(const QualitySample& sample) const {
        if (sample.planes())
            return restore(*sample.planes());
        if (is_lanczos())
            return sample.restore(enlarge(sample.halved(1), lanczos3(2)));
        const Image& halved =
            sample.halved(shader ? shader->channels() : channel_count(subject.network->colour()));
        const Enlarger enlarger =
            for_any_picture(shader ? gpu_enlarger(*shader, subject.reach(), halved)
                                   : cpu_enlarger(*subject.network));
        return in_context(subject.label(),
                          [&] { return sample.restore(enlarge_in_pieces(halved, enlarger)); });
    }

    std::string variant() const { return is_lanczos() ? "" : subject.variant(); }

    Score mean() const {
        Score sum;
        for (const Score& score : scores)
            sum = {sum.psnr + score.psnr, sum.ssim + score.ssim};
        return {sum.psnr / scores.size(), sum.ssim / scores.size()};
    }
};

/// `partner` is empty without --inputs.
QualitySample read_sample(const std::filesystem::path& path, const std::filesystem::path& partner,
                          const Arguments& arguments) {
    const Image picture = read_picture(path);
    const Halving halving =
        arguments.halving.value_or(arguments.chroma ? Halving::bicubic : Halving::box);
    QualitySample sample = in_context(
        path.string(), [&] { return QualitySample(picture, halving, arguments.chroma); });
    if (!partner.empty()) {
        const Image half = read_picture(partner);
        in_context(partner.string(), [&] { sample.start_from(half); });
    }
    return sample;
}

void score_picture(const std::filesystem::path& path, const QualitySample& sample,
                   std::vector<Entry>& entries, Sheet* sheet) {
    for (Entry& entry : entries) {
        const Image restored = entry.restore(sample);
        const Score score = entry.scores.emplace_back(sample.score(restored));
        if (sheet == nullptr)
            continue;
        if (&entry == &entries.front()) {
            sheet->start_row(sample.original(), restored, sample.planes().has_value());
            sheet->add(sample.original(), "original", path.filename().string());
        }
        sheet->add(sample.planes() ? restored : recombine(sample.halved(3), restored),
                   entry.subject.name, fmt::format("{:.2f} dB  {}", score.psnr, entry.variant()));
    }
}

/// With --chroma any shader passes here, since one may restore chroma beside other work.
void check_kind(const Subject& subject, bool chroma) {
    if (!chroma && subject.makes_chroma())
        fail_usage("{} works on colour alone; add --chroma to score it", subject.operand);
    if (chroma && subject.network && !subject.makes_chroma())
        fail_usage("--chroma scores chroma models and chroma shaders, and {} is a {} model",
                   subject.operand, to_string(subject.network->colour()));
}

Json to_json(const Score& score) {
    return {{"psnr_db", score.psnr}, {"ssim", score.ssim}};
}

Json to_json(const Entry& entry, const Paths& paths) {
    Json json = to_json(entry.subject);
    json.update(to_json(entry.mean()));
    for (std::size_t i = 0; i < paths.size(); ++i)
        json["pictures"]
            .emplace_back(Json{{"file", paths[i].filename().string()}})
            .update(to_json(entry.scores[i]));
    return json;
}

void print_table(const std::vector<Entry>& entries) {
    using enum Table::Align;
    Table table({{"name"}, {"math"}, {"PSNR dB", right}, {"gain dB", right}, {"SSIM", right}});
    for (const Entry& entry : entries) {
        const Score mean = entry.mean();
        table.add({entry.subject.name, entry.variant(), fmt::format("{:.2f}", mean.psnr),
                   entry.is_lanczos()
                       ? ""
                       : fmt::format("{:+.2f}", mean.psnr - entries.front().mean().psnr),
                   fmt::format("{:.4f}", mean.ssim)});
    }
    table.print();
}

} // namespace

int run_quality(const Arguments& arguments) {
    const std::vector<Subject> subjects = read_subjects(arguments);
    for (const Subject& subject : subjects)
        check_kind(subject, arguments.chroma);
    const Paths paths = list_pictures(arguments.pictures);
    const Paths partners =
        arguments.inputs.empty() ? Paths(paths.size()) : find_partners(paths, arguments.inputs);
    OutputGuard(arguments.force).check_replaceable(arguments.sheet);
    const auto gpu = arguments.cpu ? nullptr : open_gpu_for(subjects.front(), arguments);
    std::vector<Entry> entries;
    entries.push_back({{.name = "Lanczos3"}});
    for (const Subject& subject : subjects)
        entries.push_back({subject, in_context(subject.label(), [&] {
                               return gpu ? load_subject(*gpu, subject, arguments) : nullptr;
                           })});

    Sheet sheet;
    for (std::size_t i = 0; i < paths.size(); ++i) {
        show_progress("scoring", static_cast<double>(i) / paths.size());
        score_picture(paths[i], read_sample(paths[i], partners[i], arguments), entries,
                      arguments.sheet.empty() ? nullptr : &sheet);
    }
    if (!arguments.sheet.empty()) {
        write_picture(arguments.sheet, sheet.draw());
        if (paths.size() > Sheet::most_rows)
            print_note(fmt::format("the sheet shows the first {} pictures", Sheet::most_rows));
    }

    if (!arguments.json) {
        print_table(entries);
        return 0;
    }
    Json results = Json::array();
    for (const Entry& entry : entries)
        results.push_back(to_json(entry, paths));
    print_json({{"device", gpu ? gpu->info().name : "CPU"}, {"results", results}});
    return 0;
}

} // namespace upshade
