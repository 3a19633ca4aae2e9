"""Pairs of a degraded patch and the true one, made on the device that trains."""

import dataclasses
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import cached_property

import torch
from torch import Tensor

from . import variation
from .atlas import Atlases
from .checkpoint import Network
from .chroma_network import pack_chroma
from .compression import start_chroma_clip, start_clip
from .network import pack
from .pictures import SIDE
from .recipes import Recipe
from .resample import LANCZOS3, bilinear_double, to_8_bits
from .subsampling import Subsampling, as_video, recolour
from .variation import some

# Output pixels on each side that the loss leaves out: zero padding spoils two for each 3x3 layer,
# and this covers six.
MARGIN = 12

# Degraded patches, and the true ones.
Pairs = tuple[Tensor, Tensor]


def inner(patches: Tensor) -> Tensor:
    return patches[..., MARGIN:-MARGIN, MARGIN:-MARGIN]


@dataclass(frozen=True)
class Mix:
    """The settings that decide what patches look like. Models with one mix share a pool."""

    channels: int
    generated: float
    cels: float
    enlarged: float
    blurred: float
    box: float
    compressed: float
    patterns: float
    taught: bool

    @staticmethod
    def of(recipe: Recipe) -> "Mix":
        kind = ChromaMix if recipe.colour == "chroma" else Mix
        return kind(*(getattr(recipe, field.name) for field in dataclasses.fields(Mix)))

    def drawings(self, atlases: Atlases, count: int) -> Tensor:
        return atlases.generated.cut(count)

    def truths(self, atlases: Atlases, count: int) -> Tensor:
        generated = round(count * self.generated)
        cels = min(round(count * self.cels), count - generated)
        parts = [atlases.natural.cut(count - generated - cels)]
        if cels:
            parts.append(atlases.cels.cut(cels))
        # Text stays upright, as it is on a screen.
        parts = [*map(variation.turn_and_flip, parts), self.drawings(atlases, generated)]
        truth = variation.vary_contrast(variation.vary_colour(torch.cat(parts), self.channels))
        return some(truth, variation.enlarge(truth), self.enlarged)

    def softened(self, truth: Tensor) -> Tensor:
        return some(truth, variation.blur(truth), self.blurred)

    def clean_pairs(self, atlases: Atlases, count: int) -> Pairs:
        truth = self.truths(atlases, count)
        halvings = variation.halvings(count, self.box, atlases.device)
        return variation.resample(self.softened(truth), halvings), truth

    def compressed_pairs(self, atlases: Atlases, clips: int, clip_size: int) -> Pairs:
        truths = [self.truths(atlases, clip_size) for _ in range(clips)]
        with ThreadPoolExecutor() as threads:
            halves = [
                start_clip(
                    self.softened(truth),
                    variation.halvings(clip_size, self.box, atlases.device),
                    threads,
                )
                for truth in truths
            ]
        return torch.cat([half.result() for half in halves]), torch.cat(truths)

    def pattern_pairs(self, atlases: Atlases, count: int) -> Pairs:
        """Left to itself, a network magnifies rounding errors on some patterns."""
        low = to_8_bits(
            variation.periodic_patterns(count, self.channels, SIDE // 2, atlases.device)
        )
        return low, LANCZOS3.resize(low, 2).clamp(0, 1)

    def pack(self, low: Tensor) -> tuple[Tensor, Tensor]:
        """What the network takes, and the base that it corrects."""
        low = to_8_bits(low)
        return pack(low), bilinear_double(low)


class ChromaMix(Mix):
    """Its pairs are Y, U and V after subsampling and a doubling, and the true U and V."""

    def drawings(self, atlases: Atlases, count: int) -> Tensor:
        plain = super().drawings(atlases, count)
        return some(plain, recolour(plain), 0.6)

    def videos(self, atlases: Atlases, count: int) -> Tensor:
        sharp = as_video(self.truths(atlases, count))
        # The drawings come last. They stand for screens, whose colour is sharp.
        filmed = count - round(count * self.generated)
        soft = some(sharp, variation.soften_chroma(sharp), self.blurred)
        return torch.cat([soft[:filmed], sharp[filmed:]])

    def subsampled(self, truth: Tensor) -> Pairs:
        way = Subsampling(len(truth), truth.device)
        doubled = way.double(to_8_bits(way.halve(truth[:, 1:])))
        return torch.cat([to_8_bits(truth[:, :1]), doubled], 1), truth[:, 1:]

    def clean_pairs(self, atlases: Atlases, count: int) -> Pairs:
        return self.subsampled(self.videos(atlases, count))

    def compressed_pairs(self, atlases: Atlases, clips: int, clip_size: int) -> Pairs:
        # These inputs have twelve times the values of a luma model's.
        truths = [self.videos(atlases, max(clip_size // 4, 16)) for _ in range(clips)]
        with ThreadPoolExecutor() as threads:
            decoded = [start_chroma_clip(truth, threads) for truth in truths]
        return torch.cat([clip.result() for clip in decoded]), torch.cat(truths)[:, 1:]

    def pattern_pairs(self, atlases: Atlases, count: int) -> Pairs:
        """No network can restore these, so it learns to leave them as they are."""
        patterns = variation.periodic_patterns(count, self.channels, SIDE, atlases.device)
        low, _ = self.subsampled(as_video(patterns))
        return low, low[:, 1:]

    def pack(self, low: Tensor) -> tuple[Tensor, Tensor]:
        return pack_chroma(low), low[:, 1:]


class Pool:
    """A ring of ready patches. Making them apart from the steps keeps a step to a few kernels."""

    def __init__(self, mix: Mix, atlases: Atlases, teacher: Network | None) -> None:
        self.mix = mix
        self.atlases = atlases
        self.teacher = teacher if mix.taught else None
        self.on_gpu = atlases.device.type == "cuda"
        parts, self.part_size = (12, 1024) if self.on_gpu else (4, 64)
        self.oldest = 0
        inputs, targets = zip(*(self.make_part() for _ in range(parts)), strict=True)
        self.inputs, self.targets = torch.cat(inputs), torch.cat(targets)

    @cached_property
    def compressed(self) -> Pairs:
        """Encoding is slow, so one stock serves the whole run."""
        return self.mix.compressed_pairs(self.atlases, *((128, 256) if self.on_gpu else (32, 16)))

    def pairs(self, count: int) -> Pairs:
        """In random order."""
        patterns = round(count * self.mix.patterns)
        compressed = min(round(count * self.mix.compressed), count - patterns)
        parts = []
        if clean := count - patterns - compressed:
            parts.append(self.mix.clean_pairs(self.atlases, clean))
        if patterns:
            parts.append(self.mix.pattern_pairs(self.atlases, patterns))
        if compressed:
            low, truth = self.compressed
            picks = torch.randint(len(low), (compressed,), device=low.device)
            parts.append((low[picks], truth[picks]))
        low, truth = map(torch.cat, zip(*parts, strict=True))
        order = torch.randperm(count, device=truth.device)
        return low[order], truth[order]

    @torch.no_grad()
    def make_part(self) -> tuple[Tensor, Tensor]:
        """Packed inputs; and the bilinear doubling, the truth and the teacher's answer, stacked."""
        low, truth = self.pairs(self.part_size)
        packed, base = self.mix.pack(low)
        taught = truth
        if self.teacher:
            taught = (base + self.teacher.correction(packed, int8=False)).clamp(0, 1)
        return packed, inner(torch.stack([base, truth, taught], 1)).contiguous()

    def renew_part(self) -> None:
        place = slice(self.oldest, self.oldest + self.part_size)
        self.inputs[place], self.targets[place] = self.make_part()
        self.oldest = place.stop % len(self.inputs)
