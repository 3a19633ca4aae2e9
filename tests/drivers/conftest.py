"""Other makers' shader compilers, on the built-in models. `.ci/run drivers` runs these tests."""

import os
import shutil
import subprocess
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from direct3d import Direct3D
from running import PROGRAM

ROOT = Path(__file__).parents[2]
MODELS = sorted(path.stem for path in (ROOT / "models").glob("*.json"))


@pytest.fixture(scope="session")
def ready_made(tmp_path_factory):
    """Gives one variant of the shaders that the zip has, for every model."""
    folder = tmp_path_factory.mktemp("shaders")
    script = ROOT / "cmake/ExportShaders.cmake"
    subprocess.run(
        ["cmake", f"-DPROGRAM={PROGRAM}", f"-DOUTPUT={folder}", "-P", script], check=True
    )
    return lambda variant: [folder / f"{model}-{variant}.glsl" for model in MODELS]


@pytest.fixture(scope="session")
def direct3d(tmp_path_factory):
    host = Direct3D(tmp_path_factory.mktemp("direct3d"))
    yield host
    host.wine.stop()
    shutil.rmtree(host.wine.prefix, ignore_errors=True)


def on_all_cores(function, items):
    with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        return list(pool.map(function, items))


def exported(folder, *arguments):
    subprocess.run([PROGRAM, "export", *arguments, "-o", folder], check=True, capture_output=True)
    return sorted(folder.glob("*.glsl"))
