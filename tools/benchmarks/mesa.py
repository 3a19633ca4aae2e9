"""Has Mesa compile shaders for AMD and Intel GPUs that are not there.

A drm-shim stands in for the kernel's driver, so upshade loads a shader as on that GPU, and nothing
runs. UPSHADE_MESA names a folder into which `dpkg --extract` has put mesa-vulkan-drivers,
mesa-drm-shim, libdrm2 and libdrm-amdgpu1 from Debian's bookworm-backports.
Debian has no shim for Intel: UPSHADE_INTEL_SHIM names one from a Mesa that was built with
-Dtools=drm-shim,intel.
"""

import argparse
import math
import os
import re
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

from passes import Block, passes_of
from running import PROGRAM

INTEL_GPUS = ("tgl", "dg2", "lnl")
FRAME = (1920, 1080)
PICTURE = Path(__file__).parents[2] / "docs" / "before-after.png"


@dataclass
class Compiled:
    listing: list[str]
    lanes: int
    spills: int
    waves: int | None = None


def environment(gpu: str) -> dict[str, str]:
    mesa = Path(os.environ["UPSHADE_MESA"]) / "usr"
    libraries = mesa / "lib" / "x86_64-linux-gnu"
    if gpu in INTEL_GPUS:
        driver, shim = "intel", Path(os.environ["UPSHADE_INTEL_SHIM"])
        own = {"INTEL_STUB_GPU_PLATFORM": gpu, "INTEL_DEBUG": "cs"}
    else:
        driver, shim = "radeon", libraries / "libamdgpu_noop_drm_shim.so"
        own = {"AMDGPU_GPU_ID": gpu, "RADV_DEBUG": "shaderstats,cs,asm"}
    return {
        **os.environ,
        **own,
        # The shim does not catch what a conda environment's libdrm calls.
        "LD_PRELOAD": f"{shim} {libraries}/libdrm.so.2 {libraries}/libdrm_amdgpu.so.1",
        "LD_LIBRARY_PATH": str(libraries),
        "VK_ICD_FILENAMES": str(mesa / "share" / "vulkan" / "icd.d" / f"{driver}_icd.json"),
        "MESA_SHADER_CACHE_DISABLE": "true",
        "NODEVICE_SELECT": "1",
    }


def figure(pattern: str, text: str) -> int:
    return int(re.findall(pattern, text)[0])


def from_amd(log: str) -> list[Compiled]:
    return [
        Compiled(
            part.splitlines(),
            64 if re.search(r"\bexec\b|\bvcc\b", part) else 32,
            figure(r"Spilled VGPRs: (\d+)", part) + figure(r"Scratch size: (\d+)", part),
            figure(r"Subgroups per SIMD: (\d+)", part),
        )
        for part in log.split("Compute Shader\ndisasm:")[1:]
    ]


def from_intel(log: str) -> list[Compiled]:
    compiled = []
    for shader in log.split("NIR (from SPIR-V) for MESA_SHADER_COMPUTE")[1:]:
        widest = shader.split("Native code for")[-1].split("\nNIR")[0]
        lanes, spills = figure(r"SIMD(\d+) shader", widest), figure(r"(\d+):\d+ spills", widest)
        compiled.append(Compiled(widest.splitlines(), lanes, spills))
    return compiled


def compute_passes(text: str) -> list[Block]:
    return [block for block in passes_of(text) if block.all("COMPUTE")]


def compile_for(gpu: str, text: str) -> list[Compiled]:
    with tempfile.TemporaryDirectory() as folder:
        shader = Path(folder) / "shader.glsl"
        shader.write_text(text)
        # 4:2:0, as a chroma shader needs it.
        picture = Path(folder) / "in.jpg"
        convert = ["ffmpeg", "-v", "error", "-i", str(PICTURE), "-pix_fmt", "yuvj420p"]
        subprocess.run([*convert, picture], check=True)
        log = subprocess.run(
            [PROGRAM, "upscale", shader, picture, Path(folder) / "out.f32"],
            env=environment(gpu),
            stderr=subprocess.STDOUT,
            stdout=subprocess.PIPE,
            text=True,
            check=False,
        ).stdout
    compiled = from_intel(log) if gpu in INTEL_GPUS else from_amd(log)
    if len(compiled) != (count := len(compute_passes(text))):
        sys.exit(f"{gpu} compiled {len(compiled)} of {count} passes: {log[-500:]}")
    return compiled


def trip_counts(body: str, prefix: str) -> list[int]:
    """Of its loops, in the order in which they end."""
    counts: list[int] = []
    unclosed: list[tuple[int, int]] = []
    for line in body[body.index("void hook()") :].splitlines():
        depth = len(line) - len(line.lstrip("\t"))
        while unclosed and line.strip() and unclosed[-1][0] >= depth:
            counts.append(unclosed.pop()[1])
        if loop := re.match(
            rf"\t+{prefix}for \(int \w+ = 0; \w+ < (\d+); \w+ ?\+[+=] ?(\d*)", line
        ):
            unclosed.append((depth, math.ceil(int(loop[1]) / int(loop[2] or 1))))
    return counts


def issued(block: Block, compiled: Compiled) -> float:
    """For a pixel, with every branch taken. AMD's are vector instructions times their lanes."""
    amd = compiled.waves is not None
    counted = r"\tv_" if amd else r"(\(\S+\) )?(?!sync)[a-z][\w.]*\(\d+\)"
    times = [int(bool(re.match(counted, line))) for line in compiled.listing]
    labels: dict[str, int] = {}
    loops: dict[int, int] = {}
    for index, line in enumerate(compiled.listing):
        jump = re.search(r"(?:s_c?branch\w*|while\(\d+\)\s+JIP:)\s+(\w+)", line)
        if label := re.match(r"(\w+):", line):
            labels[label[1]] = index
        elif jump and jump[1] in labels:
            loops[labels[jump[1]]] = index
    # Compilers may drop the loops that do not go round, and unroll those that are not marked.
    marked, every = trip_counts(block.body, "ROLLED "), trip_counts(block.body, "(?:ROLLED )?")
    choices = (marked, *([count for count in each if count > 1] for each in (marked, every)))
    trips = next((each for each in choices if len(each) == len(loops)), None)
    if trips is None and loops:
        sys.exit(f"{block.one('DESC')}: its loops do not match the {len(loops)} of the listing")
    for (first, last), count in zip(
        sorted(loops.items(), key=lambda at: at[1]), trips or [], strict=True
    ):
        times[first : last + 1] = [each * count for each in times[first : last + 1]]
    waves = math.prod(block.workgroups(FRAME)) * math.ceil(
        math.prod(block.threads()) / compiled.lanes
    )
    return sum(times) * waves * (compiled.lanes if amd else 1) / math.prod(FRAME)


def report(gpu: str, path: Path, counts: bool) -> tuple[str, bool]:
    text = path.read_text()
    if counts:
        # Packed video is rare, and has a branch of its own.
        text = re.sub(r"\n\tif \(rare\) \{.*?\n\t\}", "", text, flags=re.DOTALL)
    compiled = compile_for(gpu, text)
    spills = max(each.spills for each in compiled)
    waves = [each.waves for each in compiled if each.waves is not None]
    line = f"{gpu:10}{path.stem:32} spills {spills}" + (f", waves {min(waves)}" if waves else "")
    if counts:
        each = [round(issued(*pair)) for pair in zip(compute_passes(text), compiled, strict=True)]
        line += f", lanes {min(one.lanes for one in compiled)}, instructions {sum(each)} {each}"
    return line, spills == 0 and all(count >= 3 for count in waves)


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("gpus", help="such as polaris10,navi21,navi31,tgl,dg2")
    parser.add_argument("shaders", type=Path, nargs="+", help="only their compute passes count")
    parser.add_argument("--count", action="store_true", help="count instructions; judge nothing")
    arguments = parser.parse_args()
    jobs = [(gpu, path) for path in arguments.shaders for gpu in arguments.gpus.split(",")]
    passed = True
    with ThreadPoolExecutor(min(len(os.sched_getaffinity(0)), 4)) as pool:
        for line, good in pool.map(lambda job: report(job[0], job[1], arguments.count), jobs):
            failed = not good and not arguments.count
            print(line + ("; expected no spills and 3 waves" if failed else ""), flush=True)
            passed = passed and not failed
    return 0 if passed else 1


if __name__ == "__main__":
    sys.exit(main())
