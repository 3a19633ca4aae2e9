"""Writes upshade's model format, which docs/models.md describes."""

import json
from dataclasses import dataclass

import torch
from torch import Tensor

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


def chroma_entries(layers: list[Convolution]) -> list[Entry]:
    first, *chain, gates, differences, last = (conv_entry(it.weight, it.bias) for it in layers)
    return [
        first,
        *(entry for layer in chain for entry in (CLIP, layer)),
        CLIP,
        {"name": "gates"} | gates,
        {"name": "differences", "inputs": ["input"]} | differences,
        {"op": "multiply", "inputs": ["gates", "differences"]},
        last,
    ]


def model_text(layers: list[Convolution], recipe: Recipe, credit: Credit) -> str:
    """One line a layer."""
    chroma = recipe.colour == "chroma"
    entries = chroma_entries(layers) if chroma else doubling_entries(layers, recipe.int8 > 0)
    stages = (
        {"unshuffle": 2, "border": "edge", "scale": 1, "base": "nearest"}
        if chroma
        else {"scale": 2, "base": "bilinear"}
    )
    header = {
        "format": "upshade-model",
        "version": 3 if chroma else 1,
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
