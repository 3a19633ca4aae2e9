"""A network that corrects bilinearly doubled chroma, guided by luma.

It works on blocks of 2x2 pixels. A chain of convolutions makes gates, which multiply differences
between the chroma of neighbouring pixels. A last convolution turns the products into four
coefficients for each plane. Three weigh fixed shapes. The fourth weighs luma's detail, as the slope
of a guided filter does.

Nothing after the products has a bias, so flat chroma stays flat whatever luma does.
"""

import itertools
from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional

from .network import Convolution, Layer
from .recipes import Recipe

PIXELS = 4
# Over a block's pixels: a constant, a ramp across and a ramp down.
SHAPES = ((0.5, 0.5, 0.5, 0.5), (0.5, -0.5, 0.5, -0.5), (0.5, 0.5, -0.5, -0.5))
COEFFICIENTS = len(SHAPES) + 1
# A block's sides, and then its diagonals.
PIXEL_PAIRS = ((0, 1), (2, 3), (0, 2), (1, 3), (0, 3), (1, 2))

# Detail is faint. The gains let weights of one size serve every layer.
DETAIL_GAIN = 12.0
# A power of two, so that equal values cancel exactly in half precision too.
DIFFERENCE_GAIN = 16.0
OUTPUT_GAIN = 1 / 16


class ChromaLayers(NamedTuple):
    """Only the chain has biases. In a layer for both planes, U's channels come before V's."""

    chain: list[Convolution]
    differences: Tensor
    coefficients: Tensor
    shapes: Tensor
    slopes: Tensor
    luma_detail: Tensor


def for_both_planes(weight: Tensor) -> Tensor:
    """U and V share weights, and do not mix. upshade skips the blocks of zeros that this makes."""
    inputs = weight.shape[3]
    return torch.cat([functional.pad(weight, (0, inputs)), functional.pad(weight, (inputs, 0))])


def differences(count: int) -> Tensor:
    """The weights of a 1x1 convolution of Y, U and V."""
    weight = torch.zeros(count, 1, 1, PIXELS)
    for row, (first, second) in zip(weight, itertools.cycle(PIXEL_PAIRS)):
        row[..., first], row[..., second] = DIFFERENCE_GAIN, -DIFFERENCE_GAIN
    return functional.pad(for_both_planes(weight), (PIXELS, 0))


def detail_filter(weight: Tensor) -> Tensor:
    """Makes kernels sum to zero over each plane, so that they see detail and not the level."""
    by_plane = torch.unflatten(weight, 3, (-1, PIXELS))
    return (by_plane - by_plane.mean((1, 2, 4), keepdim=True)).flatten(3) * DETAIL_GAIN


class ChromaUpscaler(nn.Module):
    """The last of the recipe's widths is the number of gates."""

    differences: Tensor
    shapes: Tensor
    slopes: Tensor

    def __init__(self, recipe: Recipe) -> None:
        super().__init__()
        widths, expansion = recipe.widths, recipe.expansion
        self.layers = [
            Layer(3 * PIXELS, widths[0], 3, expansion, skip=False),
            *(Layer(a, b, 3, expansion, skip=True) for a, b in itertools.pairwise(widths)),
            Layer(widths[-1], COEFFICIENTS, recipe.last_kernel, expansion, skip=False),
            # The skip starts luma's detail as a high-pass. From noise, it may never come into use.
            Layer(PIXELS, PIXELS, 3, expansion, skip=True),
        ]
        self.registered = nn.ModuleList(self.layers)
        shapes = functional.pad(torch.tensor(SHAPES).T, (0, 1))
        slopes = functional.pad(torch.ones(PIXELS, 1), (len(SHAPES), 0))
        self.register_buffer("differences", differences(widths[-1]), persistent=False)
        self.register_buffer("shapes", for_both_planes(shapes[:, None, None]), persistent=False)
        self.register_buffer("slopes", for_both_planes(slopes[:, None, None]), persistent=False)

    def convolutions(self, on_grid: bool) -> ChromaLayers:
        """`on_grid` is ignored, since chroma models are not trained for int8."""
        (first, bias), *chain, (last, _), (detail, _) = (layer.collapse() for layer in self.layers)
        return ChromaLayers(
            [Convolution(detail_filter(first), bias), *(Convolution(*layer) for layer in chain)],
            self.differences,
            for_both_planes(last * OUTPUT_GAIN),
            self.shapes,
            self.slopes,
            detail_filter(detail),
        )

    def correction(self, packed: Tensor, int8: bool) -> Tensor:
        """For patches from `pack_chroma`. It pads with zeros, so crop the borders away."""
        return correction(self.convolutions(int8), packed.permute(0, 3, 1, 2), replicate=False)


def pack_chroma(pictures: Tensor) -> Tensor:
    """Y, U and V as blocks, with channels last."""
    return functional.pixel_unshuffle(pictures, 2).permute(0, 2, 3, 1).contiguous()


def correction(layers: ChromaLayers, blocks: Tensor, replicate: bool) -> Tensor:
    def convolve(features: Tensor, weight: Tensor, bias: Tensor | None = None) -> Tensor:
        reach = weight.shape[1] // 2
        if replicate:
            features, reach = functional.pad(features, [reach] * 4, mode="replicate"), 0
        return functional.conv2d(features, weight.permute(0, 3, 1, 2), bias, padding=reach)

    first, *chain = layers.chain
    gates = convolve(blocks, first.weight, first.bias)
    for layer in chain:
        gates = convolve(functional.hardtanh(gates, 0, 1), layer.weight, layer.bias)
    products = torch.cat([gates, gates], 1) * convolve(blocks, layers.differences)
    coefficients = convolve(products, layers.coefficients)
    detail = convolve(blocks[:, :PIXELS], layers.luma_detail)
    guided = convolve(coefficients, layers.slopes) * torch.cat([detail, detail], 1)
    result = convolve(coefficients, layers.shapes) + guided
    return functional.pixel_shuffle(result.contiguous(), 2)


def restore_chroma(layers: ChromaLayers, pictures: Tensor) -> Tensor:
    """What upshade computes from the model file, for Y and doubled U and V."""
    blocks = functional.pixel_unshuffle(pictures, 2)
    return pictures[:, 1:] + correction(layers, blocks, replicate=True)
