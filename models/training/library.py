"""The pictures of a training run: the user's, and generated ones."""

import io
import sys
import zlib
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from PIL import Image

from .canvas import find_fonts
from .cels import draw_cel
from .drawings import draw
from .errors import TrainingError
from .files import write_whole
from .pictures import decode, find_pictures, read_picture


@dataclass(frozen=True)
class Pictures:
    natural: list[Image.Image]
    generated: list[Image.Image]


def keep(make: Callable[[int], Image.Image], number: int, path: Path) -> None:
    buffer = io.BytesIO()
    make(number).save(buffer, "WEBP", lossless=True, method=0, quality=0)
    write_whole(path, buffer.getvalue())


def cached(stem: Path, make: Callable[[int], Image.Image], count: int) -> list[Image.Image]:
    paths = [stem.with_name(f"{stem.name}-{number}.webp") for number in range(count)]
    if missing := {number: path for number, path in enumerate(paths) if not path.exists()}:
        print(f"making {len(missing)} pictures in {stem.parent}", file=sys.stderr)
        with ProcessPoolExecutor() as processes:
            list(processes.map(partial(keep, make), missing, missing.values()))
    with ThreadPoolExecutor() as threads:
        return list(threads.map(decode, paths))


class Library:
    """Drawing is slow, so `cache` keeps the results, under a hash of their fonts."""

    def __init__(self, folder: Path, cache: Path, fonts: Path, drawings: int, hold_out: int):
        self.cache = cache
        paths = find_pictures(folder, cache)
        if hold_out >= len(paths):
            raise TrainingError(
                f"{folder}: cannot hold out {hold_out} of {len(paths)} pictures; lower --hold-out"
            )
        with ThreadPoolExecutor() as threads:
            natural = list(threads.map(read_picture, paths))
        faces = find_fonts(fonts)
        key = zlib.crc32(str([face.name for face in faces]).encode())
        generated = cached(
            cache / f"{key:08x}-drawing", partial(draw, fonts=faces), drawings + 2 * hold_out
        )
        # Evenly spaced, since files with neighbouring names tend to be alike.
        held = {(2 * i + 1) * len(paths) // (2 * hold_out) for i in range(hold_out)}
        kept = [picture for i, picture in enumerate(natural) if i not in held]
        self.training = Pictures(kept, generated[:drawings])
        self.held_out = Pictures([natural[i] for i in sorted(held)], generated[drawings:])

    def cels(self) -> list[Image.Image]:
        """As many as there are drawings."""
        return cached(self.cache / "cel", draw_cel, len(self.training.generated))
