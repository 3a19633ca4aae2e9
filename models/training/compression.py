"""Halved luma as it looks after x264."""

import random
import subprocess
from concurrent.futures import Executor, Future
from math import isqrt

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from .errors import TrainingError
from .resample import to_8_bits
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


def through_x264(frames: Tensor, crf: float) -> Tensor:
    """Encodes and decodes a clip of (frame, 1, row, column)."""
    rows, columns = frames.shape[2:]
    # 4:2:0 video has an even size.
    even = functional.pad(frames, (0, columns % 2, 0, rows % 2))
    levels = (to_8_bits(even) * 255).round().byte().cpu().numpy().tobytes()
    raw = "-f rawvideo -pix_fmt gray"
    x264 = f"-c:v libx264 -threads 1 -crf {crf:.1f} -pix_fmt yuv420p"
    video = ffmpeg(f"{raw} -s {even.shape[3]}x{even.shape[2]} -i - {x264} -f h264 -", levels)
    decoded = np.frombuffer(ffmpeg(f"-threads 1 -f h264 -i - {raw} -", video), np.uint8)
    return torch.tensor(decoded, device=frames.device).view_as(even)[..., :rows, :columns] / 255


def start_clip(source: Tensor, halvings: Tensor, threads: Executor) -> Future[Tensor]:
    """Halves a square number of patches and encodes them side by side, as a still or a pan.

    One frame is kept, so that I, P and B frames all occur.
    """
    rng = random.Random(int(torch.randint(1 << 30, ())))
    count = rng.choice([1, 3, 6, 12])
    kept, crf = rng.randrange(count), rng.uniform(*CRF_RANGE)
    down, across = (0, 0) if rng.random() < 0.5 else (rng.randint(-3, 3), rng.randint(-3, 3))
    times = range(-kept, count - kept)
    halves = [resample(source.roll((down * t, across * t), (2, 3)), halvings) for t in times]
    grid, side = isqrt(len(source)), halves[0].shape[-1]
    tiles = torch.stack(halves).view(count, grid, grid, side, side).transpose(2, 3)

    def encode() -> Tensor:
        frame = through_x264(tiles.reshape(count, 1, grid * side, grid * side), crf)[kept]
        return frame.view(grid, side, grid, side).transpose(1, 2).reshape(-1, 1, side, side)

    return threads.submit(encode)
