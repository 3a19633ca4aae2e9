"""Writes upshade's model format, which docs/models.md describes."""

import json
from dataclasses import dataclass

import torch
from torch import Tensor

from .checkpoint import Layers
from .chroma_network import PIXELS, ChromaLayers
from .network import Convolution
from .recipes import Recipe

Entry = dict[str, object]

CLIP: Entry = {"op": "clip", "min": 0, "max": 1}


@dataclass(frozen=True)
class Credit:
    author: str
    licence: str
    notice: str


def tensor_entry(values: Tensor) -> Entry:
    # Adding zero turns -0.0 into 0.0.
    data = [float(f"{value:.5g}") + 0.0 for value in values.flatten().tolist()]
    return {"shape": list(values.shape), "data": data}


def exact_in_half_precision(weight: Tensor) -> Tensor:
    """Rounds first-layer kernels so that they sum to zero in fp16 shaders too."""
    # Half precision has 11 bits; one is left for the correction.
    step = 2 ** (weight.abs().amax((1, 2, 3), keepdim=True).log2().ceil() - 10)
    rounded = (weight / step).round() * step
    rounded[:, 1, 1] -= rounded.sum((1, 2))
    return rounded


def conv_entry(weight: Tensor, bias: Tensor) -> Entry:
    return {
        "op": "conv",
        "weight": tensor_entry(weight.permute(0, 3, 1, 2)),
        "bias": tensor_entry(bias),
    }


def doubling_entries(layers: list[Convolution], int8: bool) -> list[Entry]:
    first, *rest = layers
    entries = [conv_entry(exact_in_half_precision(first.weight), first.bias)]
    for layer in rest:
        ranges = {"input_ranges": tensor_entry(torch.ones(layer.weight.shape[3]))} if int8 else {}
        entries += [CLIP, conv_entry(layer.weight, layer.bias) | ranges]
    return entries


def chroma_entries(layers: ChromaLayers) -> list[Entry]:
    """upshade fuses layers in the order given, and this order costs least."""

    def linear(name: str, source: str, weight: Tensor) -> Entry:
        no_bias = weight.new_zeros(len(weight))
        return {"name": name, "inputs": [source]} | conv_entry(weight, no_bias)

    *hidden, gates = (conv_entry(layer.weight, layer.bias) for layer in layers.chain)
    return [
        *(entry for layer in hidden for entry in (layer, CLIP)),
        {"name": "gates"} | gates,
        {"name": "gates twice", "inputs": ["gates", "gates"], "op": "concat"},
        linear("differences", "input", layers.differences),
        {"name": "luma", "inputs": ["input"], "op": "slice", "first": 0, "count": PIXELS},
        linear("detail", "luma", layers.luma_detail),
        {"name": "detail twice", "inputs": ["detail", "detail"], "op": "concat"},
        {"name": "products", "inputs": ["gates twice", "differences"], "op": "multiply"},
        linear("coefficients", "products", layers.coefficients),
        linear("shapes", "coefficients", layers.shapes),
        linear("slopes", "coefficients", layers.slopes),
        {"name": "guided", "inputs": ["slopes", "detail twice"], "op": "multiply"},
        {"inputs": ["shapes", "guided"], "op": "add"},
    ]


def model_text(layers: Layers, recipe: Recipe, credit: Credit) -> str:
    """One line a layer."""
    if isinstance(layers, ChromaLayers):
        version, entries = 3, chroma_entries(layers)
        stages = {"unshuffle": 2, "border": "edge", "scale": 1, "base": "nearest"}
    else:
        version, entries = 1, doubling_entries(layers, recipe.int8 > 0)
        stages = {"scale": 2, "base": "bilinear"}
    header = {
        "format": "upshade-model",
        "version": version,
        "name": recipe.name,
        "author": credit.author,
        "licence": credit.licence,
        "notice": credit.notice,
        "colour": recipe.colour,
        **stages,
        "clamp": False,
        "padding": "edge",
    }
    fields = "".join(f'  "{key}": {json.dumps(value)},\n' for key, value in header.items())
    lines = ",\n".join("    " + json.dumps(entry, separators=(",", ":")) for entry in entries)
    return f'{{\n{fields}  "layers": [\n{lines}\n  ]\n}}\n'
