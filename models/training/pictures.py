"""From picture files to tensors."""

from pathlib import Path

import numpy as np
import torch
from PIL import Image
from torch import Tensor

from .errors import TrainingError

PICTURE_SUFFIXES = {".bmp", ".jpeg", ".jpg", ".png", ".tif", ".tiff", ".webp"}
# Of a training patch, before it is halved.
SIDE = 128


def find_pictures(folder: Path, cache: Path) -> list[Path]:
    """Every picture in or below `folder`, in a fixed order. Our own `cache` may lie there too."""
    paths = sorted(
        path
        for path in folder.rglob("*")
        if path.suffix.lower() in PICTURE_SUFFIXES
        and not path.name.startswith(".")
        and not path.resolve().is_relative_to(cache.resolve())
    )
    if not paths:
        raise TrainingError(f"{folder}: expected a folder with PNG, WebP or JPEG pictures in it")
    return paths


def decode(path: Path) -> Image.Image:
    """8-bit RGB."""
    try:
        with Image.open(path) as stored:
            if stored.mode.startswith("I"):
                # Pillow would clip 16-bit grey. Of 16-bit colour it too keeps the high byte.
                return Image.fromarray((np.array(stored) >> 8).astype(np.uint8)).convert("RGB")
            # Straight to RGB, a palette with transparency draws a warning.
            return stored.convert("RGBA").convert("RGB")
    except (OSError, SyntaxError, ValueError, Image.DecompressionBombError) as error:
        if path.read_bytes().startswith(b"version https://git-lfs"):
            raise TrainingError(f"{path}: a Git LFS pointer; run 'git lfs pull'") from error
        raise TrainingError(f"{path}: cannot be read as a picture: {error}") from error


def read_picture(path: Path) -> Image.Image:
    """8-bit RGB, large enough for a patch, and cut to an even size so that it can be halved."""
    picture = decode(path)
    if min(picture.size) < SIDE:
        raise TrainingError(
            f"{path}: expected at least {SIDE} pixels each way, "
            f"found {picture.width}x{picture.height}; take it out of the folder"
        )
    return picture.crop((0, 0, picture.width & ~1, picture.height & ~1))


def to_tensor(picture: Image.Image, device: torch.device) -> Tensor:
    """Bytes, as (channel, row, column)."""
    return torch.from_numpy(np.atleast_3d(np.array(picture))).to(device).permute(2, 0, 1)
