"""Patches as they look after x264."""

import random
import subprocess
from concurrent.futures import Executor, Future
from dataclasses import dataclass
from math import isqrt

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from .errors import TrainingError
from .resample import to_8_bits
from .subsampling import Subsampling
from .variation import resample

CRF_RANGE = (16, 32)


def ffmpeg(arguments: str, data: bytes) -> bytes:
    command = ["ffmpeg", "-loglevel", "error", *arguments.split()]
    try:
        return subprocess.run(command, input=data, capture_output=True, check=True).stdout
    except FileNotFoundError as error:
        raise TrainingError("compressed training frames need ffmpeg on the PATH") from error
    except subprocess.CalledProcessError as error:
        reason = error.stderr.decode(errors="replace").strip()
        raise TrainingError(f"ffmpeg could not encode with libx264: {reason}") from error


def x264_round_trip(frames: Tensor, layout: str, size: tuple[int, int], crf: float) -> Tensor:
    """Encodes and decodes frames whose values are in the order of ffmpeg's pixel format."""
    levels = (to_8_bits(frames) * 255).round().byte().cpu().numpy().tobytes()
    raw = f"-f rawvideo -pix_fmt {layout}"
    x264 = f"-c:v libx264 -threads 1 -crf {crf:.1f} -pix_fmt yuv420p"
    video = ffmpeg(f"{raw} -s {size[1]}x{size[0]} -i - {x264} -f h264 -", levels)
    decoded = np.frombuffer(ffmpeg(f"-threads 1 -f h264 -i - {raw} -", video), np.uint8)
    return torch.tensor(decoded, device=frames.device).view_as(frames) / 255


def through_x264(frames: Tensor, crf: float) -> Tensor:
    """Encodes and decodes a clip of (frame, 1, row, column)."""
    rows, columns = frames.shape[2:]
    # 4:2:0 video has an even size.
    even = functional.pad(frames, (0, columns % 2, 0, rows % 2))
    return x264_round_trip(even, "gray", (even.shape[2], even.shape[3]), crf)[..., :rows, :columns]


def planes_through_x264(luma: Tensor, chroma: Tensor, crf: float) -> tuple[Tensor, Tensor]:
    """The same for 4:2:0 frames."""
    planes = torch.cat([luma.flatten(1), chroma.flatten(1)], 1)
    decoded = x264_round_trip(planes, "yuv420p", (luma.shape[2], luma.shape[3]), crf)
    area = luma[0].numel()
    return decoded[:, :area].view_as(luma), decoded[:, area:].view_as(chroma)


def side_by_side(patches: Tensor) -> Tensor:
    """A square number of patches as one picture."""
    grid = isqrt(len(patches))
    rows = torch.unflatten(patches, 0, (grid, grid)).permute(2, 0, 3, 1, 4)
    return rows.flatten(3).flatten(1, 2)


def cut_apart(picture: Tensor, count: int) -> Tensor:
    grid = isqrt(count)
    tiles = torch.unflatten(picture.unflatten(2, (grid, -1)), 1, (grid, -1))
    return tiles.permute(1, 3, 0, 2, 4).flatten(0, 1)


@dataclass(frozen=True)
class Clip:
    """A still or a pan. One frame is kept, so that I, P and B frames all occur."""

    frames: list[Tensor]
    kept: int
    crf: float

    @staticmethod
    def of(source: Tensor) -> "Clip":
        rng = random.Random(int(torch.randint(1 << 30, ())))
        count = rng.choice([1, 3, 6, 12])
        kept, crf = rng.randrange(count), rng.uniform(*CRF_RANGE)
        down, across = (0, 0) if rng.random() < 0.5 else (rng.randint(-3, 3), rng.randint(-3, 3))
        times = range(-kept, count - kept)
        return Clip([source.roll((down * t, across * t), (2, 3)) for t in times], kept, crf)


def start_clip(source: Tensor, halvings: Tensor, threads: Executor) -> Future[Tensor]:
    """Halves a square number of luma patches, and encodes them side by side."""
    clip = Clip.of(source)
    frames = torch.stack([side_by_side(resample(frame, halvings)) for frame in clip.frames])
    kept, crf, count = clip.kept, clip.crf, len(source)
    return threads.submit(lambda: cut_apart(through_x264(frames, crf)[kept], count))


def start_chroma_clip(source: Tensor, threads: Executor) -> Future[Tensor]:
    """Subsamples patches of Y, U and V and encodes them likewise. U and V come back doubled."""
    clip = Clip.of(source)
    way = Subsampling(len(source), source.device)
    luma = torch.stack([side_by_side(frame[:, :1]) for frame in clip.frames])
    chroma = torch.stack([side_by_side(way.halve(frame[:, 1:])) for frame in clip.frames])
    kept, crf, count = clip.kept, clip.crf, len(source)

    def encode() -> Tensor:
        y, uv = (cut_apart(plane[kept], count) for plane in planes_through_x264(luma, chroma, crf))
        return torch.cat([y, way.double(uv)], 1)

    return threads.submit(encode)
