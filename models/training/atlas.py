"""A library's training pictures on the device, ready to have patches cut from them."""

from functools import cached_property

import torch
from torch import Tensor

from .library import Library
from .pictures import SIDE, to_tensor
from .resample import BICUBIC


class Atlas:
    """Pictures of any sizes in one buffer, so that one gather cuts a whole batch."""

    def __init__(self, pictures: list[Tensor]) -> None:
        self.pixels = torch.cat([picture.flatten(1) for picture in pictures], 1)
        sizes = torch.tensor([picture.shape[1:] for picture in pictures], device=self.pixels.device)
        self.heights, self.widths = sizes.unbind(1)
        areas = self.heights * self.widths
        self.starts = areas.cumsum(0) - areas
        # By area, large pictures would crowd out the rest; by count, small ones would repeat.
        self.shares = areas.sqrt()

    def cut(self, count: int) -> Tensor:
        chosen = self.shares.multinomial(max(count, 1), replacement=True)[:count]
        steps = torch.arange(SIDE, device=chosen.device)

        def span(lengths: Tensor) -> Tensor:
            places = lengths[chosen] - SIDE + 1
            first = torch.randint_like(places, 1 << 30) % places
            return first[:, None] + steps

        rows = self.starts[chosen, None] + span(self.heights) * self.widths[chosen, None]
        return self.pixels[:, rows[:, :, None] + span(self.widths)[:, None]].transpose(0, 1) / 255


class Atlases:
    def __init__(self, library: Library, device: torch.device) -> None:
        self.library = library
        self.device = device
        originals = [to_tensor(picture, device) for picture in library.training.natural]
        # Smaller copies have the crisp detail that soft originals lack.
        reduced = [
            BICUBIC.resize(picture.float(), 0.6).round().clamp(0, 255).byte()
            for picture in originals
            if min(picture.shape[1:]) * 0.6 >= SIDE
        ]
        self.natural = Atlas(originals + reduced)
        self.natural.shares[len(originals) :] *= 0.5
        self.generated = Atlas([to_tensor(p, device) for p in library.training.generated])

    @cached_property
    def cels(self) -> Atlas:
        return Atlas([to_tensor(picture, self.device) for picture in self.library.cels()])
