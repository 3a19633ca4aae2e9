"""Exports, checks and times the shaders of figures.py."""

import json
import os
import subprocess
import uuid
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from figures_results import Row, Shader
from running import PROGRAM

# An entry of `upshade devices --json`.
Gpu = dict[str, Any]

MAKERS = {0x10DE: "nvidia", 0x1002: "amd", 0x8086: "intel"}
CHROMA_MODELS = ["tiny-chroma", "small-chroma"]
LARGEST_CROP = (384, 128)
# `bench` turns these caches off. With them, timing reuses what the check has compiled.
DRIVER_CACHES = {
    "MESA_SHADER_CACHE_DISABLE": "false",
    "__GL_SHADER_DISK_CACHE": "1",
    "__GL_SHADER_DISK_CACHE_SKIP_CLEANUP": "1",
    "AMD_VK_USE_PIPELINE_CACHE": "true",
}


class RunError(Exception):
    pass


@dataclass
class Variant:
    """A column of the table. docs/precision.md promises `least_db`."""

    name: str
    options: list[str]
    least_db: float = 60


@dataclass
class Sample:
    """A picture with the middle of each of `count` frames, one below the other."""

    path: Path
    count: int


def upshade(*arguments: str | Path, may_fail: bool = False) -> str:
    """Its standard output. With `may_fail`, any output at all counts as success."""
    run = subprocess.run(
        [PROGRAM, *arguments],
        env=DRIVER_CACHES | dict(os.environ),
        capture_output=True,
        encoding="utf-8",
        check=False,
    )
    if run.returncode != 0 and not (may_fail and run.stdout):
        raise RunError(run.stderr.strip().rpartition("\n")[2] or f"exit status {run.returncode}")
    return run.stdout


def find_gpu(index: str | None) -> Gpu:
    gpus: list[Gpu] = json.loads(upshade("devices", "--json"))["devices"]
    for gpu in gpus:
        if gpu["default"] if index is None else str(gpu["index"]) == index:
            return gpu
    raise RunError(f"--device {index}: `upshade devices` lists no such number")


def matrix_options(gpu: Gpu) -> list[str]:
    options = [
        f"--subgroup={gpu['subgroup_size']}",
        f"--shared-memory={min(gpu['shared_memory_kib'], 48)}",
        f"--tune=cores={gpu['cores'] or 'any'}",
    ]
    # A maker's profile chooses among its shapes.
    if gpu["vendor_id"] not in MAKERS:
        shapes = (each["shape"] for each in gpu["matrix_shapes"] if each["input"] == "f16")
        options.append(f"--matrix-shape={next(shapes)}")
    return options


def variants_for(gpu: Gpu) -> list[Variant]:
    """The plain export, and then each mode for this GPU, as `install --quick` would compile it."""
    maker = f"--gpu={MAKERS.get(gpu['vendor_id'], 'any')}"
    variants = [
        Variant("Plain `export`", []),
        Variant("`--skip off`", ["--skip=off"]),
        Variant("`fp16`", [maker]),
    ]
    if "dp4a" in gpu["math"]:
        variants.append(Variant("`dp4a`", [maker, "--math=dp4a"], least_db=45))
    if "matrix" in gpu["math"]:
        variants.append(Variant("`matrix`", [maker, "--math=matrix", *matrix_options(gpu)]))
    return variants


def write_sample(frames: Path, size: str, path: Path) -> Sample:
    """Whole frames would keep the CPU busy for longer than all the timing takes."""
    endings = {".png", ".jpg", ".jpeg", ".webp"}
    files = [file for file in sorted(frames.iterdir()) if file.suffix.lower() in endings]
    pictures = [Image.open(file) for file in files]
    if not pictures:
        raise RunError(f"{frames}: expected PNG, JPEG or WebP pictures, found none")
    sizes = [LARGEST_CROP, tuple(map(int, size.split("x"))), *(each.size for each in pictures)]
    width, height = map(min, zip(*sizes, strict=True))
    sample = Image.new("RGB", (width, height * len(pictures)))
    for index, picture in enumerate(pictures):
        left, top = (picture.width - width) // 2, (picture.height - height) // 2
        sample.paste(picture.crop((left, top, left + width, top + height)), (0, index * height))
    sample.save(path)
    return Sample(path, len(pictures))


@dataclass
class Bench:
    """All but the timing may run side by side."""

    gpu: Gpu
    frames: Path
    size: str
    sample: Sample
    scratch: Path

    def export(self, row: Row, variant: Variant) -> Shader:
        shader = Shader(variant.name, self._new_file(".glsl"), variant.least_db)
        try:
            upshade("export", row.model, "-o", shader.path, *variant.options)
        except RunError as error:
            shader.error = str(error)
        return shader

    def reference(self, row: Row) -> NDArray[np.float32]:
        return self._enlarge(row.model, "--cpu")

    def check(self, shader: Shader, reference: NDArray[np.float32]) -> None:
        """`bench` checks only what it compiles itself, so this checks the file that is timed."""
        if shader.error:
            return
        try:
            result = self._enlarge(shader.path, f"--device={self.gpu['index']}")
        except RunError as error:
            shader.error = str(error)
            return
        if result.shape != reference.shape:
            shader.error = "its result has another size than the network's"
            return
        errors = np.square(result - reference).mean(axis=(0, 2), dtype=np.float64)
        shader.psnr_db = float(np.mean(-10 * np.log10(np.maximum(errors, 1e-10))))
        # Written so that NaN fails.
        if not shader.psnr_db >= shader.least_db:
            shader.error = f"expected at least {shader.least_db:g} dB, found {shader.psnr_db:.1f}"

    def time(self, row: Row) -> None:
        shaders = [shader for shader in row.shaders() if not shader.error]
        if not shaders:
            return
        paths = [shader.path for shader in shaders]
        options = [f"--pictures={self.frames}", f"--size={self.size}"]
        device = f"--device={self.gpu['index']}"
        try:
            output = upshade("bench", *paths, *options, device, "--json", may_fail=True)
            results = json.loads(output)["results"]
        except RunError as error:
            results = [{"error": str(error)}] * len(shaders)
        for shader, result in zip(shaders, results, strict=True):
            if result["error"]:
                shader.error = result["error"]
            else:
                shader.typical_ms, shader.worst_ms = result["typical_ms"], result["median_ms"]

    def time_chroma(self, peers: list[Path]) -> dict[str, float]:
        """Milliseconds by name. `bench` checks the models, and fails if one is wrong."""
        options = ["--math=fp16", "--gpu=any", f"--size={self.size}", "--json"]
        output = upshade("bench", *peers, *CHROMA_MODELS, *options, f"--device={self.gpu['index']}")
        return {result["name"]: result["median_ms"] for result in json.loads(output)["results"]}

    def _enlarge(self, model: str | Path, option: str) -> NDArray[np.float32]:
        """By channel, frame and pixel."""
        path = self._new_file(".f32")
        upshade("upscale", model, self.sample.path, path, option)
        values: NDArray[np.float32] = np.fromfile(path, "<f4").clip(0, 1)
        path.unlink()
        return values.reshape(3, self.sample.count, -1)

    def _new_file(self, ending: str) -> Path:
        return self.scratch / f"{uuid.uuid4()}{ending}"
