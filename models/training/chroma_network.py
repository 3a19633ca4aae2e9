"""A network that corrects bilinearly doubled chroma, guided by luma.

It works on blocks of 2x2 pixels. A chain of convolutions makes gates, which multiply differences
between the chroma of neighbouring pixels. A last convolution, without a bias, adds the products up.
So where chroma is flat the correction is exactly zero, whatever luma does.
"""

import itertools

import torch
from torch import Tensor, nn
from torch.nn import functional

from .network import Convolution, Layer
from .recipes import Recipe

# Y, U and V of a block's four pixels, and the corrections of U and V.
INPUTS = 12
OUTPUTS = 8

# Detail is faint, and fainter in chroma. These let weights of one size serve every layer.
DETAIL_GAINS = (12.0, 24.0, 24.0)
# A power of two, so that equal values cancel exactly in half precision too.
DIFFERENCE_GAIN = 16.0
OUTPUT_GAIN = 1 / 16

# A block's sides, and then its diagonals.
PIXEL_PAIRS = ((0, 1), (2, 3), (0, 2), (1, 3), (0, 3), (1, 2))


def differences(count: int) -> Tensor:
    """The weights of a 1x1 convolution, for U and V by turns."""
    weight = torch.zeros(count, 1, 1, INPUTS)
    for output in range(count):
        plane = 4 + 4 * (output % 2)
        first, second = PIXEL_PAIRS[output // 2 % len(PIXEL_PAIRS)]
        weight[output, ..., plane + first] = DIFFERENCE_GAIN
        weight[output, ..., plane + second] = -DIFFERENCE_GAIN
    return weight


class ChromaUpscaler(nn.Module):
    """The last of the recipe's widths is the number of gates.

    The first layer's kernels sum to zero over each plane, so it sees detail and not the level.
    """

    differences: Tensor
    detail_gains: Tensor

    def __init__(self, recipe: Recipe) -> None:
        super().__init__()
        widths, expansion = recipe.widths, recipe.expansion
        self.layers = [
            Layer(INPUTS, widths[0], 3, expansion, skip=False),
            *(Layer(a, b, 3, expansion, skip=True) for a, b in itertools.pairwise(widths)),
            Layer(widths[-1], OUTPUTS, recipe.last_kernel, expansion, skip=False),
        ]
        self.registered = nn.ModuleList(self.layers)
        self.register_buffer("differences", differences(widths[-1]), persistent=False)
        self.register_buffer("detail_gains", torch.tensor(DETAIL_GAINS)[:, None], persistent=False)

    def convolutions(self, on_grid: bool) -> list[Convolution]:
        """The chain, the differences, and the last. None is trained for int8's grid."""
        (first, bias), *chain, (last, _) = (layer.collapse() for layer in self.layers)
        by_plane = first.unflatten(3, (3, 4))
        detail = by_plane - by_plane.mean((1, 2, 4), keepdim=True)
        return [
            Convolution((detail * self.detail_gains).flatten(3), bias),
            *(Convolution(*layer) for layer in chain),
            Convolution(self.differences, self.differences.new_zeros(len(self.differences))),
            Convolution(last * OUTPUT_GAIN, last.new_zeros(OUTPUTS)),
        ]

    def correction(self, packed: Tensor, int8: bool) -> Tensor:
        """For patches from `pack_chroma`. It pads with zeros, so crop the borders away."""
        return correction(self.convolutions(int8), packed.permute(0, 3, 1, 2), replicate=False)


def pack_chroma(pictures: Tensor) -> Tensor:
    """Y, U and V as blocks, with channels last."""
    return functional.pixel_unshuffle(pictures, 2).permute(0, 2, 3, 1).contiguous()


def correction(layers: list[Convolution], blocks: Tensor, replicate: bool) -> Tensor:
    def convolve(layer: Convolution, features: Tensor) -> Tensor:
        reach = layer.weight.shape[1] // 2
        if replicate:
            features, reach = functional.pad(features, [reach] * 4, mode="replicate"), 0
        weight = layer.weight.permute(0, 3, 1, 2)
        return functional.conv2d(features, weight, layer.bias, padding=reach)

    first, *chain, difference, last = layers
    gates = convolve(first, blocks)
    for layer in chain:
        gates = convolve(layer, functional.hardtanh(gates, 0, 1))
    products = gates * convolve(difference, blocks)
    return functional.pixel_shuffle(convolve(last, products).contiguous(), 2)


def restore_chroma(layers: list[Convolution], pictures: Tensor) -> Tensor:
    """What upshade computes from the model file, for Y and doubled U and V."""
    blocks = functional.pixel_unshuffle(pictures, 2)
    return pictures[:, 1:] + correction(layers, blocks, replicate=True)
