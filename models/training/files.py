"""Reading pictures, and writing files whole."""

import io
from pathlib import Path

from PIL import Image, ImageMath

from .errors import TrainingError

PICTURE_SUFFIXES = {".bmp", ".jpeg", ".jpg", ".png", ".tif", ".tiff", ".webp"}


def find_pictures(folder: Path) -> list[Path]:
    """Every picture in or below `folder`, in a fixed order."""
    paths = sorted(
        path
        for path in folder.rglob("*")
        if path.suffix.lower() in PICTURE_SUFFIXES and not path.name.startswith(".")
    )
    if not paths:
        raise TrainingError(f"{folder}: expected a folder with PNG, WebP or JPEG pictures in it")
    return paths


def read_picture(path: Path) -> Image.Image:
    """8-bit RGB, cut to an even size so that it can be halved."""
    try:
        with Image.open(path) as stored:
            picture = stored.crop((0, 0, stored.width & ~1, stored.height & ~1))
    except OSError as error:
        raise TrainingError(f"{path}: cannot be read as a picture: {error}") from error
    if picture.mode.startswith("I"):
        # Pillow clips 16-bit grey where it should scale it.
        picture = ImageMath.lambda_eval(lambda a: a["grey"] / 257, grey=picture.convert("I"))
    return picture.convert("RGB")


def write_whole(path: Path, content: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(path.name + ".partial")
    partial.write_bytes(content)
    partial.replace(path)


def write_webp(path: Path, picture: Image.Image) -> None:
    buffer = io.BytesIO()
    picture.save(buffer, "WEBP", lossless=True, method=2, quality=30)
    write_whole(path, buffer.getvalue())
