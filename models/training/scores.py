"""Mean PSNR on held-out pictures, of the model's own channels."""

import statistics

import torch
from PIL import Image
from torch import Tensor

from .checkpoint import Layers
from .chroma_network import ChromaLayers, restore_chroma
from .compression import planes_through_x264, through_x264
from .library import Library
from .network import Convolution, upscale
from .pictures import to_tensor
from .recipes import Recipe
from .resample import BICUBIC, BILINEAR, BOX, LANCZOS3, PLAYER_SHRINK, Filter, to_8_bits
from .subsampling import LEFT, double, halve, to_ycbcr

BORDER = 8


def psnr(picture: Tensor, truth: Tensor) -> float:
    error = (picture.clamp(0, 1) - truth.clamp(0, 1))[..., BORDER:-BORDER, BORDER:-BORDER]
    return float(-10 * error.square().mean().clamp(min=1e-10).log10())


def score_chroma(layers: ChromaLayers, library: Library) -> dict[str, float]:
    def mean_psnr(pictures: list[Image.Image], shrink: Filter, crf: float = 0) -> float:
        scores = []
        for picture in pictures:
            truth = to_ycbcr(to_tensor(picture, layers.shapes.device)[None] / 255)
            luma, chroma = to_8_bits(truth[:, :1]), to_8_bits(halve(truth[:, 1:], shrink, LEFT))
            if crf:
                luma, chroma = planes_through_x264(luma, chroma, crf)
            restored = restore_chroma(layers, torch.cat([luma, double(chroma, LEFT)], 1))
            scores.append(psnr(restored, truth[:, 1:]))
        return statistics.mean(scores)

    natural, generated = library.held_out.natural, library.held_out.generated
    if not natural:
        return {}
    return {
        "bicubic": mean_psnr(natural, BICUBIC),
        "bilinear": mean_psnr(natural, BILINEAR),
        "crf23": mean_psnr(natural, BICUBIC, crf=23),
        "generated": mean_psnr(generated, BICUBIC),
    }


def score(layers: Layers, recipe: Recipe, library: Library) -> dict[str, float]:
    # cuDNN would time its kernels anew for every picture size.
    with torch.backends.cudnn.flags(enabled=False):
        if isinstance(layers, ChromaLayers):
            return score_chroma(layers, library)
        return score_doubling(layers, recipe, library)


def score_doubling(layers: list[Convolution], recipe: Recipe, library: Library) -> dict[str, float]:
    def load(picture: Image.Image) -> Tensor:
        converted = picture.convert("RGB" if recipe.colour == "rgb" else "L")
        return to_tensor(converted, layers[0].weight.device)[None] / 255

    def restore(truth: Tensor, shrink: Filter = BOX, int8: bool = False) -> Tensor:
        return upscale(layers, to_8_bits(shrink.resize(truth, 0.5)), int8)

    results: dict[str, list[float]] = {}

    def record(name: str, picture: Tensor, truth: Tensor) -> None:
        results.setdefault(name, []).append(psnr(picture, truth))

    for picture in library.held_out.natural:
        truth = load(picture)
        restored, rounded = restore(truth), restore(truth, int8=True)
        record("box", restored, truth)
        record("bicubic", restore(truth, BICUBIC), truth)
        record("1.5x", *(LANCZOS3.resize(p, PLAYER_SHRINK) for p in (restored, truth)))
        record("int8", rounded, truth)
        record("int8-to-float", rounded, restored)
        if recipe.compressed:
            frame = through_x264(BICUBIC.resize(truth, 0.5), crf=28)
            record("crf28", upscale(layers, frame), truth)
    for truth in map(load, library.held_out.generated):
        record("generated", restore(truth), truth)
    return {name: statistics.mean(values) for name, values in results.items()}
