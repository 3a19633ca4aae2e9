"""Scores chroma shaders in ffmpeg's libplacebo filter, beside that filter's own Lanczos.

usage: chroma.py FOLDER SHADER...

Each PNG in FOLDER becomes 8-bit 4:2:0 video, sited left, in three ways: bicubic, bilinear, and the
bicubic one after x264 at CRF 23. The score is the mean PSNR of U and V, away from the edges.

Needs numpy and Pillow, and ffmpeg with libplacebo and libx264.
"""

import subprocess
import sys
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import Image

Planes = NDArray[np.float32]

MARGIN = 8
RAW = ["-f", "rawvideo"]
TAGS = "setparams=range=tv:colorspace=bt709:color_primaries=bt709:color_trc=bt709"
# A still scene reaches its quality only after some frames.
X264_FRAMES = 12


def ffmpeg(data: bytes, *arguments: str) -> bytes:
    command = ["ffmpeg", "-v", "error", *arguments, "-"]
    done = subprocess.run(command, input=data, capture_output=True, check=False)
    # It exits with 0 when a shader fails.
    if done.returncode or done.stderr:
        sys.exit(done.stderr.decode(errors="replace"))
    return done.stdout


def planes_of(path: Path) -> Planes:
    """Limited-range BT.709, in levels of 255, with even sides."""
    rgb = np.asarray(Image.open(path).convert("RGB"), np.float32) / 255
    red, green, blue = rgb[: rgb.shape[0] // 2 * 2, : rgb.shape[1] // 2 * 2].transpose(2, 0, 1)
    luma = 0.2126 * red + 0.7152 * green + 0.0722 * blue
    chroma = np.stack([(blue - luma) / 1.8556, (red - luma) / 1.5748])
    return np.stack([16 + 219 * luma, *(128 + 224 * chroma)])


def subsampled(planes: Planes, shrink: Image.Resampling) -> bytes:
    _, height, width = planes.shape
    left = (MARGIN - 0.5, MARGIN, MARGIN + width - 0.5, MARGIN + height)
    padded = (Image.fromarray(np.pad(plane, MARGIN, "edge")) for plane in planes[1:])
    halves = (np.asarray(plane.resize((width // 2, height // 2), shrink, left)) for plane in padded)
    return b"".join(np.rint(plane).astype("u1").tobytes() for plane in (planes[0], *halves))


class Sample:
    def __init__(self, path: Path) -> None:
        self.planes = planes_of(path)
        _, height, width = self.planes.shape
        self.input = [*RAW, "-pix_fmt", "yuv420p", "-s", f"{width}x{height}", "-i", "-"]
        bicubic = subsampled(self.planes, Image.Resampling.BICUBIC)
        bilinear = subsampled(self.planes, Image.Resampling.BILINEAR)
        self.video = bicubic + bilinear + self.compressed(bicubic)

    def compressed(self, frame: bytes) -> bytes:
        x264 = ["-c:v", "libx264", "-crf", "23", "-threads", "1", "-f", "h264"]
        stream = ffmpeg(frame * X264_FRAMES, *self.input, *x264)
        return ffmpeg(stream, "-f", "h264", "-i", "-", *RAW)[-len(frame) :]

    def scores(self, shader: str | None) -> list[float]:
        chain = (
            f"{TAGS}:chroma_location=left,libplacebo=format=yuv444p16:upscaler=lanczos"
            ":sigmoid=0:dithering=none:disable_linear=1"
        ) + (f":custom_shader_path={shader}" if shader else "")
        device = ["-init_hw_device", "vulkan"]
        shown = ffmpeg(self.video, *device, *self.input, "-vf", chain, *RAW)
        errors = np.frombuffer(shown, "<u2").reshape(-1, *self.planes.shape) / 256 - self.planes
        squares = (errors[:, 1:, MARGIN:-MARGIN, MARGIN:-MARGIN] / 255) ** 2
        return list(-10 * np.log10(squares.mean((1, 2, 3))))


if __name__ == "__main__":
    if len(sys.argv) < 2 or not (paths := sorted(Path(sys.argv[1]).glob("*.png"))):
        sys.exit(__doc__)
    samples = [Sample(path) for path in paths]
    for shader in [None, *sys.argv[2:]]:
        means = np.mean([sample.scores(shader) for sample in samples], 0)
        figures = " / ".join(f"{mean:.2f}" for mean in means)
        print(f"{figures}  {Path(shader).stem if shader else 'Lanczos'}", flush=True)
