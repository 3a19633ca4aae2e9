"""Makes the manual's table and chart of frame times, in one run on one GPU.

FOLDER holds:

    frames/                pictures for the typical time
    peers/NAME/model.*     the weights of the row NAME, in any format that upshade reads
    peers/NAME/*.glsl      other people's shaders of those weights, model.glsl included
    chroma/*.glsl          other people's chroma shaders, if ours are to be timed beside them

A row's baseline is the fastest of its shaders that gives the network's picture. Every shader of a
network is compared with the CPU. One that fails gets no time, and the exit status is 1.

Needs numpy and Pillow. UPSHADE names the program, if it is not build/upshade.
"""

import argparse
import os
import re
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

from figures_measuring import Bench, RunError, find_gpu, upshade, variants_for, write_sample
from figures_report import chart, chroma_table, table
from figures_results import Row, Shader

BUILT_IN = ["tiny", "small", "large", "small-rgb", "large-clean"]
# As `install` asks of a faster copy. The peers do not promise upshade's accuracy.
PEER_LEAST_DB = 40
# Each check holds the GPU open.
MOST_JOBS = 16


def size(text: str) -> str:
    if not re.fullmatch(r"[1-9]\d*x[1-9]\d*", text):
        raise ValueError(text)
    return text


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    add = parser.add_argument
    add("folder", type=Path, metavar="FOLDER")
    add("-o", "--output", type=Path, default=Path(), help="the folder for speed.md and speed.svg")
    add("--built-in", nargs="*", default=BUILT_IN, metavar="MODEL", help="the rows after the peers")
    add("--size", type=size, default="1920x1080", metavar="WxH", help="of the frames")
    add("--device", help="a number from `upshade devices`")
    return parser.parse_args()


def peer_row(folder: Path) -> Row:
    models = [file for file in folder.glob("model.*") if file.stem == "model"]
    if len(models) != 1:
        raise RunError(f"{folder}: expected one file named model.*, found {len(models)}")
    shaders = [Shader(file.name, file, PEER_LEAST_DB) for file in sorted(folder.glob("*.glsl"))]
    return Row(folder.name, str(models[0]), shaders)


def say(started: float, text: str) -> None:
    print(f"{time.monotonic() - started:4.0f} s  {text}", flush=True)


def make_figures(options: argparse.Namespace, scratch: Path) -> bool:
    started = time.monotonic()
    folder = options.folder.resolve()
    rows = [peer_row(peer) for peer in sorted(folder.glob("peers/*")) if peer.is_dir()]
    if not rows:
        raise RunError(f"{folder / 'peers'}: expected a folder for each peer, found none")
    rows += [Row(f"`{name}`", name) for name in options.built_in]
    sample = write_sample(folder / "frames", options.size, scratch / "sample.png")
    gpu = find_gpu(options.device)
    bench = Bench(gpu, folder / "frames", options.size, sample, scratch)
    variants = variants_for(gpu)
    caption = (
        f"{upshade('--version').strip()} on {gpu['name']} ({gpu['driver']}), "
        f"{options.size}, {sample.count} frames"
    )
    options.output.mkdir(parents=True, exist_ok=True)

    with ThreadPoolExecutor(min(os.cpu_count() or 1, MOST_JOBS)) as pool:
        say(started, "exporting")
        exports = [pool.map(partial(bench.export, row), variants) for row in rows]
        references = list(pool.map(bench.reference, rows))
        for row, shaders in zip(rows, exports, strict=True):
            row.ours = list(shaders)
        say(started, "comparing with the CPU")
        checks = [
            pool.submit(bench.check, shader, reference)
            for row, reference in zip(rows, references, strict=True)
            for shader in row.shaders()
        ]
        for check in checks:
            check.result()

    for done, row in enumerate(rows, start=1):
        bench.time(row)
        for shader in row.shaders():
            say(started, f"{row.name}, {shader.name}: {shader.summary()}")
        # After each row, so that a run that is cut short leaves what it has measured.
        (options.output / "speed.md").write_text(table(rows[:done], caption), "utf-8")
        (options.output / "speed.svg").write_text(chart(rows[:done], caption), "utf-8")
    if chroma := sorted(folder.glob("chroma/*.glsl")):
        say(started, "timing chroma")
        with (options.output / "speed.md").open("a", encoding="utf-8") as page:
            page.write(chroma_table(bench.time_chroma(chroma)))
    return not any(shader.error for row in rows for shader in row.shaders())


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name:
        try:
            passed = make_figures(parse_arguments(), Path(name))
        except (RunError, OSError) as error:
            sys.exit(f"figures.py: {error}")
    sys.exit(0 if passed else "figures.py: some shaders failed, and have no time")
