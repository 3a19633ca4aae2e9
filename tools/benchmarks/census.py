"""Counts the CNN shaders in some folders that are read as models, and holds each against itself.

usage: census.py PICTURE FOLDER...

The reference is the shader itself on the GPU, with three changes. It has no WHEN, so it runs in any
window. Where it offers fp32 arithmetic it takes that. And it rounds what it stores to the nearest
fp16: lavapipe truncates, which darkens a deep shader by half a level.

Exits with 1 if a shader is read and does not match.
"""

import re
import sys
import tempfile
from pathlib import Path

import numpy as np

from running import run_upshade

FAMILIES = re.compile(r"Anime4K_(.*_CNN|3DGraphics|AIO)|FSRCNNX|A[CR]Net|AiUpscale|ArtCNN", re.I)
LEAST_DB = 60
MOST_LEVELS = 8
ROUND = "#define NEAREST_HALF(v) uintBitsToFloat(floatBitsToUint(v) + 0x1000u & 0xFFFFE000u)\n"
STORE = "#define STORE(texel, v) imageStore(out_image, texel, NEAREST_HALF(vec4(v)))\n"
CHANGES = {
    r"(?m)^//!WHEN.*\n": "",
    r"#ifdef GL_EXT_shader_explicit_arithmetic_types_float16": "#if 0",
    r"vec4 hook\(": ROUND + "vec4 raw();\nvec4 hook() { return NEAREST_HALF(raw()); }\nvec4 raw(",
    r"imageStore\(out_image,": "STORE(",
    r"void hook\(": ROUND + STORE + "void hook(",
}


def shaders_in(folders: list[str]) -> list[Path]:
    files = (file for folder in folders for file in sorted(Path(folder).rglob("*.glsl")))
    return [file for file in files if FAMILIES.search(file.name) and "GAN" not in file.name]


def compare(shader: Path, picture: Path, folder: Path) -> tuple[bool, str]:
    """Holds the shader against model.f32."""
    text = shader.read_text("utf-8")
    for pattern, replacement in CHANGES.items():
        text = re.sub(pattern, replacement, text)
    (folder / "always.glsl").write_text(text, "utf-8")
    run = run_upshade("upscale", "always.glsl", picture, "shader.f32", folder=folder)
    if run.status != 0:
        return False, run.last_line
    results = [np.fromfile(folder / name, "<f4").clip(0, 1) for name in ("shader.f32", "model.f32")]
    error = results[0] - results[1]
    decibels = -10 * np.log10(max(float(np.mean(error**2)), 1e-20))
    levels = 255 * float(np.abs(error).max())
    matches = bool(decibels >= LEAST_DB and levels <= MOST_LEVELS)
    return matches, f"{decibels:5.1f} dB, worst pixel {levels:4.2f}"


def main(picture: Path, shaders: list[Path], folder: Path) -> int:
    read = matched = 0
    for shader in shaders:
        run = run_upshade("upscale", shader, picture, "model.f32", "--cpu", folder=folder)
        if run.status == 0:
            matches, figures = compare(shader, picture, folder)
            read += 1
            matched += matches
            verdict = "matches" if matches else "DIFFERS"
            cost = f"{run.seconds:.2f} s, {run.megabytes:.0f} MB"
            print(f"{verdict} {shader.name:48} {figures}; {cost}")
        else:
            print(f"refused {run.last_line.replace(str(shader), shader.name)}")
        sys.stdout.flush()
    print(f"{len(shaders)} shaders, {read} read, {matched} match")
    return 0 if matched == read else 1


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        found = [shader.resolve() for shader in shaders_in(sys.argv[2:])]
        sys.exit(main(Path(sys.argv[1]).resolve(), found, Path(scratch)))
