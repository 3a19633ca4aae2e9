#include "targets/magpie/magpie.h"

#include "codegen/pass.h"
#include "core/ascii.h"
#include "core/text.h"
#include "targets/magpie/dds.h"

#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include <bit>

namespace upshade {
namespace {

/// Below Magpie's effects\. A scaling mode has to know it.
constexpr std::string_view effect_folder = "upshade";

/// For WIDTH and HEIGHT, where rint rounds to nearest and nothing rounds up.
std::string blocks_along(std::string_view side, int block) {
    return block == 1 ? std::string(side)
                      : fmt::format("rint(({} + {}) / {})", side, (block - 1) / 2.0, block);
}

class EffectPrinter {
public:
    EffectPrinter(const Plan& plan, const Origin& origin) : plan_(plan), origin_(origin) {}

    /// `table_file` is empty if there is no table.
    std::string print(const std::string& table_file, double strength) const {
        const bool halves = uses_halves(plan_.machine().math);
        Holes holes;
        holes.set("capability", halves ? dialect_.fill("capability") : "")
            .set("header", header(table_file))
            .set("strength", strength)
            .set("scale", plan_.problem.output().scale)
            .set("file", table_file)
            .set("table", table_name);
        std::string text =
            dialect_.fill("effect", holes.set("format", dialect_.fill("format", holes)));
        if (!table_file.empty())
            text += "\n" + dialect_.fill("table_texture", holes);
        for (int index = 0; index + 1 < std::ssize(plan_.passes); ++index)
            if (plan_.passes[index].buffer == index)
                text += "\n" + texture(plan_.passes[index]);
        for (int index = 0; index < std::ssize(plan_.passes); ++index)
            text += "\n" + pass(index);
        return text;
    }

private:
    using Holes = emit::Holes;
    static constexpr std::string_view table_name = "weight_table";

    std::string header(const std::string& table_file) const {
        using emit::comment_line;
        std::string text = header_comment(plan_, origin_, "--target magpie") + comment_line("") +
                           comment_line(fmt::format("Needs Magpie 0.12. Put it into the folder {} "
                                                    "below Magpie's effects.",
                                                    effect_folder));
        if (!table_file.empty())
            text += comment_line(fmt::format("{} has to lie beside it.", table_file));
        if (const auto& largest = plan_.storage.largest_source)
            text += comment_line(fmt::format("Its textures fit windows of up to {}x{}.",
                                             largest->width, largest->height));
        return text;
    }

    static std::string texture_of(const Pass& pass) {
        return pass.writes_output ? "OUTPUT" : fmt::format("planes_{}", pass.buffer + 1);
    }

    std::string planes_along(const Pass& pass, std::string_view side, int planes) const {
        // Such a pass works out its exact size by itself.
        if (pass.size) {
            const auto [block, add, scale, extra] = pass.size->upper_bound();
            return fmt::format("(({} + {}) * {} / {} + {}) * {}", side, add, scale, block, extra,
                               planes);
        }
        const InputStage& input = plan_.problem.input();
        const std::string blocks = blocks_along(side, input.unshuffle);
        return input.margin == 0 ? fmt::format("{} * {}", blocks, planes)
                                 : fmt::format("({} + {}) * {}", blocks, 2 * input.margin, planes);
    }

    std::string texture(const Pass& pass) const {
        Holes holes;
        if (const DetailPass* detail = pass.detail())
            holes.set("width", blocks_along("INPUT_WIDTH", detail->pixels.width))
                .set("height",
                     fmt::format("{} * {}", blocks_along("INPUT_HEIGHT", detail->pixels.height),
                                 detail->rows_each()));
        else
            holes.set("width", planes_along(pass, "INPUT_WIDTH", pass.grid.width))
                .set("height", planes_along(pass, "INPUT_HEIGHT", pass.grid.height));
        return dialect_.fill("planes_texture", holes.set("texture", texture_of(pass)));
    }

    std::string pass(int index) const {
        using namespace emit;
        const Pass& pass = plan_.passes[index];
        Code body = codegen::pass_body(plan_, pass, dialect_);
        if (pass.writes_output)
            body.use("strength");
        const Expr window(Expr::Kind::spelt, int2, "input_size");
        const codegen::Picture picture{plan_.problem.input()};
        const Expr size = pass.size       ? codegen::size_of(body, *pass.size)
                          : pass.detail() ? window
                                          : picture.layer_size(window);
        const Size texels = texels_of_workgroup(plan_, pass);
        Holes holes = compute_holes(plan_, pass, body, true);
        holes.set("number", index + 1)
            .set("description", fmt::format("Pass {} of {}", index + 1, plan_.passes.size()))
            .set("size", dialect_.print(size))
            .set("block_width", texels.width)
            .set("block_height", texels.height)
            .set("texture", texture_of(pass))
            .set("across", pass.grid.width)
            .set("table", table_name)
            .set("column_mask", WeightTable::width - 1)
            .set("row_shift", std::countr_zero(unsigned{WeightTable::width}));

        std::vector<std::string> inputs;
        if (body.uses("source"))
            inputs.emplace_back("INPUT");
        if (body.uses("table"))
            inputs.emplace_back(table_name);
        std::string definitions = "\n" + dialect_.fill_all(body.used(), holes);
        for (const int read : pass.reads) {
            const Pass& earlier = plan_.passes[read];
            inputs.push_back(texture_of(earlier));
            definitions += dialect_.fill("read_planes", Holes()
                                                            .set("number", read)
                                                            .set("texture", inputs.back())
                                                            .set("across", earlier.grid.width));
        }
        return dialect_.fill("pass", holes.set("inputs", fmt::format("{}", fmt::join(inputs, ", ")))
                                         .set("definitions", definitions));
    }

    const Plan& plan_;
    const Origin& origin_;
    emit::Dialect dialect_{plan_.machine().target.dialect};
};

std::string scaling_mode(const std::string& name) {
    using nlohmann::ordered_json;
    const ordered_json effect{{"name", fmt::format("{}\\{}", effect_folder, name)}};
    const ordered_json mode{{"name", "upshade " + name},
                            {"effects", ordered_json::array({effect})}};
    return ordered_json{{"scalingModes", ordered_json::array({mode})}}.dump(
               2, ' ', false, ordered_json::error_handler_t::replace) +
           "\n";
}

} // namespace

std::map<std::string, std::string> print_magpie(const Plan& plan, const Origin& origin,
                                                const std::string& name, double strength) {
    std::map<std::string, std::string> files{{name + "-scaling-mode.json", scaling_mode(name)}};
    std::string table_file;
    if (!plan.table.bytes.empty()) {
        // A directive holds this name, so it must have no blank in front and start no comment.
        table_file = trimmed(file_name_from(name) + ".dds");
        files[table_file] = dds_of(plan.table);
    }
    files[name + ".hlsl"] = EffectPrinter(plan, origin).print(table_file, strength);
    return files;
}

} // namespace upshade
