"""Random changes to patches, each of which gets its own."""

from functools import cache

import torch
from torch import Tensor
from torch.nn import functional

from .pictures import SIDE
from .resample import BICUBIC, BILINEAR, BOX, HERMITE, LANCZOS3, MITCHELL


def uniform(patches: Tensor) -> Tensor:
    """A number from 0 to 1 for each patch."""
    return torch.rand(len(patches), 1, 1, 1, device=patches.device)


def some(patches: Tensor, changed: Tensor, share: float) -> Tensor:
    return torch.where(uniform(patches) < share, changed, patches)


def turn_and_flip(patches: Tensor) -> Tensor:
    patches = some(patches, patches.flip(2), 0.5)
    patches = some(patches, patches.flip(3), 0.5)
    return some(patches, patches.mT, 0.5)


def vary_contrast(patches: Tensor) -> Tensor:
    """Covers limited-range video, whose contrast is 219/255."""
    anchor = uniform(patches)
    return some(patches, (patches - anchor) * (0.8 + 0.2 * uniform(patches)) + anchor, 0.25)


def vary_colour(patches: Tensor, channels: int) -> Tensor:
    """Shuffles the channels of some patches, which gives luma other edges too."""
    order = torch.rand(len(patches), 3, 1, 1, device=patches.device).argsort(1)
    red, green, blue = some(patches, patches.gather(1, order.expand_as(patches)), 0.3).unbind(1)
    if channels == 3:
        return torch.stack([red, green, blue], 1)
    return (0.299 * red + 0.587 * green + 0.114 * blue)[:, None]


def choose(matrices: Tensor, count: int) -> Tensor:
    return matrices[torch.randint(len(matrices), (count, 1), device=matrices.device)]


def resample(patches: Tensor, matrices: Tensor) -> Tensor:
    """Each patch by its own matrix, along both axes."""
    return (matrices @ patches @ matrices.mT).clamp(0, 1)


@cache
def enlargements(device: torch.device) -> Tensor:
    """Of a patch's middle to all of it, as animation is drawn at 720 rows or more for 1080."""
    return torch.stack(
        [
            functional.pad(grow.matrix(side, SIDE, device), [(SIDE - side) // 2] * 2)
            for side in range(86, 125, 2)
            for grow in (BICUBIC, BILINEAR, MITCHELL, LANCZOS3)
        ]
    )


def enlarge(patches: Tensor) -> Tensor:
    return resample(patches, choose(enlargements(patches.device), len(patches)))


@cache
def round_trips(device: torch.device) -> Tensor:
    """To between 75% and 90% of a patch's size, and back."""
    return torch.stack(
        [
            grow.matrix(side, SIDE, device) @ BICUBIC.matrix(SIDE, side, device)
            for side in range(96, 116)
            for grow in [BICUBIC] * 9 + [BILINEAR]
        ]
    )


def blur(patches: Tensor) -> Tensor:
    return resample(patches, choose(round_trips(patches.device), len(patches)))


@cache
def gaussians(device: torch.device) -> Tensor:
    places = torch.arange(SIDE, device=device)
    sigmas = torch.linspace(0.4, 0.9, 6, device=device)[:, None, None]
    weights = (-((places[:, None] - places) / sigmas).square() / 2).exp()
    return weights / weights.sum(2, keepdim=True)


def soften_chroma(pictures: Tensor) -> Tensor:
    """Cameras and video masters record less detail in chroma than in luma."""
    chroma = resample(pictures[:, 1:], choose(gaussians(pictures.device), len(pictures)))
    return torch.cat([pictures[:, :1], chroma], 1)


def halvings(count: int, box_share: float, device: torch.device) -> Tensor:
    """A matrix for each of `count` patches."""
    box, *others = (
        shrink.matrix(SIDE, SIDE // 2, device)
        for shrink in (BOX, BICUBIC, BICUBIC, LANCZOS3, HERMITE)
    )
    return some(choose(torch.stack(others), count), box, box_share)


def periodic_patterns(count: int, channels: int, side: int, device: torch.device) -> Tensor:
    """Two colours or many, in a cell of up to 4x4 pixels that repeats."""
    cells = torch.rand(count, channels, 4, 4, device=device)
    first, second = torch.rand(2, count, channels, 1, 1, device=device)
    first, second = (some(colour, colour.round(), 0.3) for colour in (first, second))
    cells = some(cells, torch.where(cells[:, :1] < 0.5, first, second), 0.6)
    places = torch.arange(side, device=device)
    rows, columns = (
        functional.one_hot(places % torch.randint(1, 5, (count, 1, 1), device=device), 4).float()
        for _ in range(2)
    )
    return rows @ cells @ columns.mT
