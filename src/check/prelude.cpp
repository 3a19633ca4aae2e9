#include "check/prelude.h"

#include "check/formats.h"
#include "core/limits.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace upshade {
namespace {

/// Our own names start with host_.
class Prelude {
public:
    Prelude(const hook::UserShader& shader, const hook::Pass& pass, const hook::Identifiers& names,
            Hosts host, std::string_view stage)
        : shader_(shader), pass_(pass), names_(names), host_(host),
          next_(overlap(host, hosts::gpu_next)) {
        add_version();
        add_uniforms();
        add_output();
        add_helpers();
        for (const hook::Parameter& parameter : shader.parameters)
            add_parameter(parameter);
        for (const hook::Name& bind : pass_.binds)
            add_bind(bind.text, stage);
    }

    const std::string& text() const { return text_; }

private:
    template <typename... Args>
    void add(fmt::format_string<Args...> format, Args&&... args) {
        text_ += fmt::format(format, std::forward<Args>(args)...) + '\n';
    }

    /// Adds the line if the body uses `name`.
    void offer(std::string_view name, std::string_view line) {
        if (names_.may_include(name))
            add("{}", line);
    }

    void offer_macro(const std::string& name, std::string_view parameters, std::string_view value) {
        offer(name, fmt::format("#define {}{} {}", name, parameters, value));
    }

    /// Takes the next binding, in the versions of GLSL that can state one.
    std::string layout(std::string_view others = "") {
        if (overlap(host_, hosts::opengl_4_1))
            return others.empty() ? "" : fmt::format("layout({})", others);
        return fmt::format("layout(binding = {}{}{})", bindings_++, others.empty() ? "" : ", ",
                           others);
    }

    void add_version() {
        if (overlap(host_, hosts::opengl_es)) {
            add("#version 320 es");
            for (const char* type : {"float", "int", "sampler2D", "sampler3D"})
                add("precision highp {};", type);
            return;
        }
        add("#version {}", overlap(host_, hosts::opengl_4_1) ? 410
                           : overlap(host_, hosts::opengl)   ? 440
                                                             : 450);
        if (next_on_vulkan() && names_.any_holds({"subgroup", "Subgroup"}))
            for (const char* part :
                 {"basic", "vote", "arithmetic", "ballot", "shuffle", "clustered", "quad"})
                add("#extension GL_KHR_shader_subgroup_{} : enable", part);
    }

    void add_uniforms() {
        add("{} uniform host_block {{ int frame; float random; "
            "vec2 input_size, target_size, tex_offset; vec2 host_vec2; float host_float; "
            "mat2 host_mat2; }};",
            layout("std140"));
        // A specialisation constant can start a `const`, but arithmetic on a float one cannot.
        const bool specialised = next_on_vulkan() && may_need_constant_gain(names_);
        add("{}const float host_gain = 0.5;", specialised ? "layout(constant_id = 0) " : "");
    }

    void add_output() {
        if (pass_.compute) {
            // The number of threads has a rule of its own.
            add("layout(local_size_x = {}, local_size_y = {}) in;",
                std::min(pass_.compute->threads.width, limits::workgroup_threads),
                std::min(pass_.compute->threads.height, limits::workgroup_threads));
            add("{} writeonly uniform image2D out_image;", layout("rgba16f"));
        } else {
            add("layout(location = 0) in vec2 host_position;");
            add("layout(location = 0) out vec4 out_color;");
        }
    }

    void add_helpers() {
        const std::string_view scaled = "(host_vec2 * vec2(id))";
        if (next_) {
            offer("linearize", "vec4 linearize(vec4 colour) { return colour; }");
            offer("delinearize", "vec4 delinearize(vec4 colour) { return colour; }");
        } else {
            offer_macro("tex1D", "", "texture");
            offer_macro("tex3D", "", "texture");
            offer_macro("LUT_POS", "(x, size)", "mix(0.5 / (size), 1.0 - 0.5 / (size), (x))");
        }
        if (pass_.compute && next_) {
            offer_macro("frag_pos", "(id)", scaled);
            offer_macro("frag_map", "(id)", scaled);
            offer_macro("gl_FragCoord", "", "vec4(host_vec2, 0.0, 1.0)");
        } else if (pass_.compute) {
            offer_macro("outcoord", "(id)", scaled);
            offer("out_scale", "vec2 out_scale;");
        }
    }

    void add_parameter(const hook::Parameter& parameter) {
        const std::string& name = parameter.name.text;
        if (name.empty() || parameter.type.empty())
            return;
        if (parameter.kind == hook::Parameter::Kind::define)
            add("#define {} {:.0f}", name, parameter.value);
        else if (parameter.kind == hook::Parameter::Kind::constant)
            add("const {0} {1} = {0}({2:#});", parameter.type, name, parameter.value);
        else
            add("{} uniform host_block{} {{ {} {}; }};", layout("std140"), blocks_++,
                parameter.type, name);
        for (std::size_t choice = 0; choice < parameter.choices.size(); ++choice)
            add("#define {} {}", parameter.choices[choice], choice);
    }

    void add_bind(const std::string& name, std::string_view stage) {
        if (!bound_.insert(name).second)
            return;
        if (const auto* texture = shader_.texture(name)) {
            add_texture(*texture);
        } else if (const auto* buffer = shader_.buffer(name)) {
            add_buffer(*buffer);
        } else {
            const std::string_view image = name == "HOOKED" ? stage : name;
            if (next_ && (image == "MAIN" || image == "MAINPRESUB"))
                add_image({name, "MAIN", "MAINPRESUB"});
            else
                add_image({name, std::string(image)});
        }
    }

    void add_texture(const hook::Texture& texture) {
        const std::string& name = texture.name.text;
        const TextureFormat format = find_format(texture.format.text).value_or(TextureFormat{});
        if (texture.storage_line != 0) {
            add("{} coherent uniform highp image{}D {};", layout(format.image_layout),
                texture.size.size(), name);
            return;
        }
        add("{} uniform highp {}sampler{}D {};", layout(), format.sampler_prefix,
            texture.size.size(), name);
        if (next_)
            offer_macro(name + "_tex", "(at)", fmt::format("textureLod({}, at, 0.0)", name));
    }

    void add_buffer(const hook::Buffer& buffer) {
        std::string members;
        for (const hook::Variable& variable : buffer.variables)
            members += fmt::format(" {} {}{};", variable.type, variable.name,
                                   variable.count > 1 ? fmt::format("[{}]", variable.count) : "");
        add("{} {} host_block{} {{{} }};", layout(buffer.storage ? "std430" : "std140"),
            buffer.storage ? "coherent buffer" : "uniform", blocks_++, members);
    }

    void add_image(const std::set<std::string>& aliases) {
        const int index = images_++;
        const std::string sampler = fmt::format("host_image{}", index);
        const std::string position = pass_.compute ? "(host_vec2 + host_vec2)" : "host_position";
        const auto sample = [&](std::string_view at) {
            return fmt::format("(host_float * textureLod({}, {}, 0.0))", sampler, at);
        };
        add("{} uniform sampler2D {};", layout(), sampler);
        for (const std::string& name : aliases) {
            if (!defined_.insert(name).second)
                continue;
            offer_macro(name + "_raw", "", sampler);
            offer_macro(name + "_pos", "", position);
            offer_macro(name + "_mul", "", "host_gain");
            offer_macro(name + "_rot", "",
                        next_ && names_.may_include("const") ? "mat2(1.0)" : "host_mat2");
            for (const char* suffix : {"_size", "_pt", "_off"})
                offer_macro(name + suffix, "", "host_vec2");
            offer_macro(name + "_tex", "(at)", sample("at"));
            offer_macro(name + "_texOff", "(by)", sample("vec2(by)"));
            offer_macro(name + "_gather", "(at, c)",
                        fmt::format("(host_float * textureGather({}, at, c))", sampler));
            if (pass_.compute)
                offer_macro(name + "_map", "(id)", "(host_vec2 * vec2(id))");
        }
        if (!next_)
            add_gpu_internals(index);
    }

    /// --vo=gpu leaves the names behind its macros in sight, where a body can use or redefine them.
    void add_gpu_internals(int index) {
        const auto declare = [&](std::string_view type, std::string_view stem) {
            const std::string name = fmt::format("{}{}", stem, index);
            offer(name, fmt::format("{} {};", type, name));
        };
        if (names_.may_include(fmt::format("texture{}", index)))
            declare(layout() + " uniform sampler2D", "texture");
        declare("mat2", "texture_rot");
        for (const char* stem : {"texcoord", "texture_size", "texture_off", "pixel_size"})
            declare("vec2", stem);
    }

    bool next_on_vulkan() const { return next_ && overlap(host_, hosts::vulkan); }

    const hook::UserShader& shader_;
    const hook::Pass& pass_;
    const hook::Identifiers& names_;
    Hosts host_;
    bool next_;
    std::string text_;
    std::set<std::string> bound_;
    std::set<std::string> defined_;
    int bindings_ = 0;
    int blocks_ = 0;
    int images_ = 0;
};

} // namespace

std::string prelude_for(const hook::UserShader& shader, const hook::Pass& pass,
                        const hook::Identifiers& names, Hosts host, std::string_view stage) {
    return Prelude(shader, pass, names, host, stage).text();
}

bool may_need_constant_gain(const hook::Identifiers& names) {
    return names.may_include("const") && names.any_holds({"_mul"});
}

} // namespace upshade
