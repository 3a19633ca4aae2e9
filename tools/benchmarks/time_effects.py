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
from pathlib import Path

from PIL import Image

from dispatches import Size
from magpie import Effect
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
    # Vulkan's textures give and take 32 bits.
    r"(Texture2D<)(.norm )?MF": r"\1float",
    # glslang lacks these conversions to halves, which our effects and Magpie's CuNNy use.
    r"\(real4\)\((\d)[.0]*\)": r"real4(\1.0, \1.0, \1.0, \1.0)",
    r"\b(r\d+) = 0\.0\b": r"\1 = MF4(0.0, 0.0, 0.0, 0.0)",
    r"\b([ry][\d_]+) = ((max|clamp)\(.*\));": r"\1 = MF4(\2);",
}


def spirv_of(effect: Effect, fp16: bool, folder: Path) -> list[bytes]:
    codes = []
    for block in effect.passes:
        source = effect.source_of(block, fp16)
        for pattern, replacement in REPLACEMENTS.items():
            source = re.sub(pattern, replacement, source)
        (folder / "pass.hlsl").write_text(HALVES + source)
        paths = [f"-I{effect.path.parent}", folder / "pass.hlsl", "-o", folder / "pass.spv"]
        subprocess.run([*GLSLANG.split(), *map(str, paths)], check=True)
        codes.append((folder / "pass.spv").read_bytes())
    return codes


def frame_of(path: Path) -> tuple[Size, bytes]:
    picture = Image.open(path).convert("RGBA")
    return picture.size, picture.tobytes("raw", "BGRA")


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
    parser.add_argument("--frames", nargs="+", type=Path, required=True, help="pictures")
    parser.add_argument("--runs", type=int, default=200, help="the later half are counted")
    parser.add_argument("--no-fp16", action="store_true", help="as with Magpie's setting off")
    options = parser.parse_args()
    effects = [Effect(path) for path in options.effects]
    times: list[list[float]] = [[] for _ in effects]
    decibels: list[list[float]] = [[] for _ in effects]
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        codes = [spirv_of(effect, not options.no_fp16, folder) for effect in effects]
        for picture in options.frames:
            frame = frame_of(picture)
            results = []
            for index, effect in enumerate(effects):
                job = effect.job(codes[index], *frame).write(folder, vulkan=True)
                command: list[str | Path] = [TIMER, job, folder / "result", str(options.runs)]
                device, *runs = subprocess.check_output(command, text=True).splitlines()
                times[index].append(statistics.median(map(float, runs[len(runs) // 2 :])))
                results.append((folder / "result").read_bytes())
                decibels[index].append(likeness(results[0], results[-1]))

    print(f"{device}; HLSL taken to Vulkan by glslang; FP16 {'off' if options.no_fp16 else 'on'}")
    print(f"{'mean ms':>9} {'worst ms':>9} {'speed':>6} {'least dB':>9}  against the first")
    for path, its_times, its_decibels in zip(options.effects, times, decibels, strict=True):
        mean = statistics.fmean(its_times)
        speed = statistics.fmean(times[0]) / mean
        print(f"{mean:9.3f} {max(its_times):9.3f} {speed:5.2f}x {min(its_decibels):9.1f}  {path}")


if __name__ == "__main__":
    main()
