"""Resizing as a product with one matrix for each axis, which autograd can differentiate."""

from collections.abc import Callable
from dataclasses import dataclass

import torch
from torch import Tensor
from torch.nn import functional


@dataclass(frozen=True)
class Filter:
    radius: float
    weight: Callable[[Tensor], Tensor]

    def matrix(self, source: int, target: int, device: torch.device, shift: float = 0) -> Tensor:
        """Taps outside the picture are dropped, the rest rescaled. `shift` is in source pixels."""
        step = source / target
        centres = (torch.arange(target, device=device) + 0.5) * step - 0.5 + shift
        distance = (torch.arange(source, device=device) - centres[:, None]).abs() / max(step, 1)
        taps = self.weight(distance) * (distance < self.radius)
        return taps / taps.sum(1, keepdim=True)

    def resize(self, pictures: Tensor, factor: float) -> Tensor:
        rows, columns = (
            self.matrix(side, round(side * factor), pictures.device) for side in pictures.shape[-2:]
        )
        return rows @ pictures @ columns.T


def catmull_rom(x: Tensor) -> Tensor:
    return torch.where(x < 1, (1.5 * x - 2.5) * x * x + 1, ((2.5 - 0.5 * x) * x - 4) * x + 2)


def mitchell(x: Tensor) -> Tensor:
    near, far = (21 * x - 36) * x * x + 16, ((36 - 7 * x) * x - 60) * x + 32
    return torch.where(x < 1, near, far) / 18


BOX = Filter(0.5, torch.ones_like)
# A 2x2 mean that may lie between pixels: each counts by how much of it is covered.
AREA = Filter(0.75, lambda x: (1.5 - 2 * x).clamp(max=1))
BILINEAR = Filter(1, lambda x: 1 - x)
HERMITE = Filter(1, lambda x: (2 * x - 3) * x * x + 1)
BICUBIC = Filter(2, catmull_rom)
MITCHELL = Filter(2, mitchell)
LANCZOS3 = Filter(3, lambda x: torch.sinc(x) * torch.sinc(x / 3))

# A player that shows 720p on a 1080p screen shrinks the doubled frame by this much.
PLAYER_SHRINK = 0.75


def bilinear_double(pictures: Tensor) -> Tensor:
    doubled: Tensor = functional.interpolate(pictures, scale_factor=2, mode="bilinear")
    return doubled


def to_8_bits(pictures: Tensor) -> Tensor:
    """Halves round up, as in integer arithmetic; a 2x2 mean gives many of them."""
    return (pictures.clamp(0, 1) * 255 + 0.501).floor() / 255
