"""Times Magpie effects on Vulkan, all by one route: glslang's HLSL, with fp16 for min16float.

That is not Direct3D's route, so label the times. Build the target time_dispatches first.
Needs Pillow, and glslangValidator on the PATH.
"""

import argparse
import math
import re
import statistics
import subprocess
import tempfile
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

from PIL import Image

from magpie import Block, Effect
from running import PROGRAM

TIMER = PROGRAM.parent / "tools/benchmarks/time_dispatches"
GLSLANG = (
    "glslangValidator -D -V -S comp -e main --target-env vulkan1.2 --quiet --no-storage-format"
    " --hlsl-enable-16bit-types --shift-sampler-binding 1 --shift-UAV-binding 17"
    " --shift-image-binding 17 --shift-texture-binding 25"
)
# glslang has mad only for 32 bits.
HALVES = "#define mad(a, b, c) ((a) * (b) + (c))\n"
REPLACEMENTS = {
    # glslang would also mark these as of relaxed precision, which is only for 32 bits.
    "min16float": "half",
    # Vulkan's textures give and take 32 bits.
    r"(Texture2D<)(.norm )?MF": r"\1float",
    # glslang lacks these conversions to halves, which our effects and Magpie's CuNNy use.
    r"\(real4\)\((\d)[.0]*\)": r"real4(\1.0, \1.0, \1.0, \1.0)",
    r"\b(r\d+) = 0\.0\b": r"\1 = MF4(0.0, 0.0, 0.0, 0.0)",
    r"\b((?:r|y|sum)[\d_]+) = ((max|clamp)\(.*\));": r"\1 = MF4(\2);",
}


def spirv_of(effect: Effect, fp16: bool) -> list[bytes]:
    def compiled(block: Block) -> bytes:
        source = effect.source_of(block, fp16)
        for pattern, replacement in REPLACEMENTS.items():
            source = re.sub(pattern, replacement, source)
        with tempfile.TemporaryDirectory() as name:
            hlsl, spirv = Path(name, "pass.hlsl"), Path(name, "pass.spv")
            hlsl.write_text(HALVES + source)
            paths = [f"-I{effect.path.parent}", str(hlsl), "-o", str(spirv)]
            subprocess.run([*GLSLANG.split(), *paths], check=True)
            return spirv.read_bytes()

    with ThreadPoolExecutor() as pool:
        return list(pool.map(compiled, effect.passes))


@dataclass
class Timing:
    """The lists have an entry for each frame."""

    device: str
    milliseconds: list[float]
    results: list[bytes]


def time_effect(effect: Effect, codes: list[bytes], frames: list[Image.Image], runs: int) -> Timing:
    with tempfile.TemporaryDirectory() as name:
        paths = [Path(name, f"frame{index}") for index in range(len(frames))]
        for path, frame in zip(paths, frames, strict=True):
            path.write_bytes(frame.tobytes("raw", "BGRA"))
        job = effect.job(codes, frames[0].size, b"").write(Path(name), vulkan=True)
        command: list[str | Path] = [TIMER, job, str(runs), *paths]
        device, *lines = subprocess.check_output(command, text=True).splitlines()
        times = [statistics.median(map(float, line.split()[runs // 2 :])) for line in lines]
        return Timing(device, times, [path.with_suffix(".result").read_bytes() for path in paths])


def likeness(one: bytes, other: bytes) -> float:
    """The PSNR over some of the pixels, so that a wrong result does not pass for a fast one."""
    if len(one) != len(other):
        return math.nan
    step = 4 * (len(one) // 400_000 | 1)
    pairs = (zip(one[colour::step], other[colour::step], strict=True) for colour in range(3))
    error = statistics.fmean((a - b) ** 2 for colour in pairs for a, b in colour)
    return 10 * math.log10(255**2 / error) if error else math.inf


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("effects", nargs="+", type=Path, help="the first is the baseline")
    parser.add_argument(
        "--frames", nargs="+", type=Path, required=True, help="pictures of one size"
    )
    parser.add_argument("--runs", type=int, default=200, help="the later half are counted")
    parser.add_argument("--no-fp16", action="store_true", help="as with Magpie's setting off")
    options = parser.parse_args()
    frames = [Image.open(path).convert("RGBA") for path in options.frames]
    effects = [Effect(path) for path in options.effects]
    timings = [
        time_effect(effect, spirv_of(effect, not options.no_fp16), frames, options.runs)
        for effect in effects
    ]

    first = timings[0]
    setting = "off" if options.no_fp16 else "on"
    print(f"{first.device}; HLSL taken to Vulkan by glslang; FP16 {setting}")
    print(f"{'mean ms':>9} {'worst ms':>9} {'speed':>6} {'least dB':>9}  against the first")
    for path, timing in zip(options.effects, timings, strict=True):
        mean, worst = statistics.fmean(timing.milliseconds), max(timing.milliseconds)
        speed = statistics.fmean(first.milliseconds) / mean
        decibels = min(map(likeness, first.results, timing.results))
        print(f"{mean:9.3f} {worst:9.3f} {speed:5.2f}x {decibels:9.1f}  {path}")


if __name__ == "__main__":
    main()
