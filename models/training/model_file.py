"""Writes upshade's model format, which docs/models.md describes."""

import json
from dataclasses import dataclass

import torch
from torch import Tensor

from .network import Convolution
from .recipes import Recipe


@dataclass(frozen=True)
class Credit:
    author: str
    licence: str
    notice: str


def tensor_entry(values: Tensor) -> dict[str, object]:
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


def model_text(layers: list[Convolution], recipe: Recipe, credit: Credit) -> str:
    """One line a layer."""
    entries: list[dict[str, object]] = []
    for index, layer in enumerate(layers):
        weight = layer.weight if index else exact_in_half_precision(layer.weight)
        entry: dict[str, object] = {
            "op": "conv",
            "weight": tensor_entry(weight.permute(0, 3, 1, 2)),
            "bias": tensor_entry(layer.bias),
        }
        if index:
            entries.append({"op": "clip", "min": 0, "max": 1})
            if recipe.int8:
                entry["input_ranges"] = tensor_entry(torch.ones(weight.shape[3]))
        entries.append(entry)
    header = {
        "format": "upshade-model",
        "version": 1,
        "name": recipe.name,
        "author": credit.author,
        "licence": credit.licence,
        "notice": credit.notice,
        "colour": recipe.colour,
        "scale": 2,
        "base": "bilinear",
        "clamp": False,
        "padding": "edge",
    }
    fields = "".join(f'  "{key}": {json.dumps(value)},\n' for key, value in header.items())
    lines = ",\n".join("    " + json.dumps(entry, separators=(",", ":")) for entry in entries)
    return f'{{\n{fields}  "layers": [\n{lines}\n  ]\n}}\n'
