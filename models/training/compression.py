"""Halved pictures as they look after x264."""

import random
import subprocess

from PIL import Image, ImageChops

from .errors import TrainingError


def ffmpeg(arguments: str, data: bytes) -> bytes:
    command = ["ffmpeg", "-loglevel", "error", *arguments.split()]
    try:
        return subprocess.run(command, input=data, capture_output=True, check=True).stdout
    except FileNotFoundError as error:
        raise TrainingError("compressed training frames need ffmpeg on the PATH") from error
    except subprocess.CalledProcessError as error:
        reason = error.stderr.decode(errors="replace").strip()
        raise TrainingError(f"ffmpeg could not encode with libx264: {reason}") from error


def compress_half(picture: Image.Image, crf: float, rng: random.Random) -> Image.Image:
    """The luma of one frame of a short pan, so that I, P and B frames all occur."""
    luma = picture.convert("L")
    count = rng.choice([1, 3, 5])
    kept = rng.randrange(count)
    across, down = rng.randint(-5, 5), rng.randint(-5, 5)
    shrink = rng.choice([Image.Resampling.BOX, Image.Resampling.BICUBIC, Image.Resampling.LANCZOS])
    size = (luma.width // 2, luma.height // 2)
    # 4:2:0 video has an even size.
    width, height = (side + side % 2 for side in size)
    frames = b"".join(
        ImageChops.offset(luma, across * time, down * time)
        .resize(size, shrink)
        .crop((0, 0, width, height))
        .tobytes()
        for time in range(-kept, count - kept)
    )
    raw = "-f rawvideo -pix_fmt gray"
    x264 = f"-c:v libx264 -threads 1 -crf {crf:.1f} -pix_fmt yuv420p"
    video = ffmpeg(f"{raw} -s {width}x{height} -i - {x264} -f h264 -", frames)
    decoded = ffmpeg(f"-f h264 -i - {raw} -", video)
    frame = Image.frombytes("L", (width, height), decoded[kept * width * height :])
    return frame.crop((0, 0, *size))
