"""From RGB to 4:2:0 video, and from there to what a chroma model takes."""

from functools import cache

import torch
from torch import Tensor

from .pictures import SIDE
from .resample import AREA, BICUBIC, BILINEAR, LANCZOS3, Filter
from .variation import some, uniform

# How far chroma samples lie from the centres of their blocks, across, in pixels.
LEFT = -0.5
CENTRE = 0.0
GREY = 128 / 255

# Video is nearly always sited left, and JPEG centred.
SITINGS = (LEFT, LEFT, LEFT, LEFT, CENTRE)


def to_ycbcr(rgb: Tensor) -> Tensor:
    """BT.709 in the full range."""
    red, green, blue = rgb.unbind(1)
    luma = 0.2126 * red + 0.7152 * green + 0.0722 * blue
    return torch.stack([luma, (blue - luma) / 1.8556 + GREY, (red - luma) / 1.5748 + GREY], 1)


def as_video(rgb: Tensor) -> Tensor:
    """Mostly in the limited range, and at times with V before U, as NV21 has them."""
    full = to_ycbcr(rgb)
    limited = torch.cat(
        [(full[:, :1] * 219 + 16) / 255, (full[:, 1:] - GREY) * 224 / 255 + GREY], 1
    )
    video = some(full, limited, 0.7)
    return some(video, torch.cat([video[:, :1], video[:, 1:].flip(1)], 1), 0.1)


def recolour(drawings: Tensor) -> Tensor:
    """Gives black and white two other colours, since most drawn text and lines are grey."""
    ends = torch.rand(2, len(drawings), 3, 1, 1, device=drawings.device)
    dark, light = (some(some(end, end.round(), 0.3), uniform(end).round(), 0.3) for end in ends)
    shade = drawings.mean(1, keepdim=True)
    return (dark.lerp(light, shade) + drawings - shade).clamp(0, 1)


def halve(chroma: Tensor, shrink: Filter, siting: float) -> Tensor:
    rows, columns = chroma.shape[-2:]
    down = shrink.matrix(rows, rows // 2, chroma.device)
    return down @ chroma @ shrink.matrix(columns, columns // 2, chroma.device, siting).T


def double(chroma: Tensor, siting: float) -> Tensor:
    """Onto luma's grid, as a shader does before its network."""
    rows, columns = chroma.shape[-2:]
    down = BILINEAR.matrix(rows, 2 * rows, chroma.device)
    return down @ chroma @ BILINEAR.matrix(columns, 2 * columns, chroma.device, -siting / 2).T


@cache
def matrices(device: torch.device) -> tuple[Tensor, Tensor, Tensor]:
    """For each filter and siting: halving down, halving across, and doubling across."""
    ways = [
        (
            shrink.matrix(SIDE, SIDE // 2, device),
            shrink.matrix(SIDE, SIDE // 2, device, siting),
            BILINEAR.matrix(SIDE // 2, SIDE, device, -siting / 2),
        )
        for shrink in (*[BICUBIC] * 6, LANCZOS3, BILINEAR, BILINEAR, AREA)
        for siting in SITINGS
    ]
    down, across, back = map(torch.stack, zip(*ways, strict=True))
    return down, across, back


class Subsampling:
    """A random filter and siting for each of some patches."""

    def __init__(self, count: int, device: torch.device) -> None:
        picks = torch.randint(len(matrices(device)[0]), (count, 1), device=device)
        self.down, self.across, self.back = (stack[picks] for stack in matrices(device))

    def halve(self, chroma: Tensor) -> Tensor:
        return self.down @ chroma @ self.across.mT

    def double(self, chroma: Tensor) -> Tensor:
        return BILINEAR.matrix(SIDE // 2, SIDE, chroma.device) @ chroma @ self.back.mT
