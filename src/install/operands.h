#pragma once

// The models and shaders that install is asked for.

#include "compile/options.h"
#include "install/stand_in.h"
#include "read/model.h"

namespace upshade {

struct ModelOperand {
    /// As it was given, or the path of the user's shader that it names.
    std::string path;
    std::string name;
    /// Its text, if it is a shader. One of the user's has their glsl-shader-opts as its defaults.
    std::string shader;
    /// Nothing for a shader that upshade made, which is taken as it is.
    std::optional<Network> network;
    /// What such a shader's header says.
    CompileOptions compiled_with;
    /// None unless it is one of the user's shaders.
    std::vector<StandIn> stand_ins;

    /// Whether it is a chroma model that is added, to run beside any other.
    bool adds_chroma() const;
};

struct ModelOperands {
    std::vector<ModelOperand> models;
    std::vector<finding::OriginalStays> left_out;
};

/// A shader of the user's may be named as mpv.conf does, or by its file's name alone. One that is
/// no network is left out, unless no operand can be read.
ModelOperands read_operands(const std::vector<std::string>& operands, const ReadOptions& options,
                            const Configuration& configuration, bool as_stand_ins);

/// Every shader that the configuration can load, as a model with stand-ins or as one that is left
/// out.
ModelOperands read_own_shaders(const Configuration& configuration, const ReadOptions& options);

} // namespace upshade
