import array
import math
import random
import re
import struct
import subprocess

import pytest

from conftest import MODELS, ROOT, exported, on_all_cores
from direct3d import tables_of
from dispatches import Texture
from passes import passes_of
from running import PROGRAM


@pytest.mark.parametrize("variant", ["fp16", "fp16-intel", "fp32", "fragment"])
def test_microsofts_compiler_takes_every_pass_with_registers_to_spare(
    variant, direct3d, ready_made
):
    shaders = ready_made(variant)
    assert len(shaders) == len(MODELS) > 0
    # These have the same layers as `small` or `large`, and would take minutes.
    shaders = [each for each in shaders if not re.search("-(clean|sharp)-", each.name)]
    for shader, passes in zip(shaders, on_all_cores(direct3d.compile, shaders), strict=True):
        print(f"{shader.name}: {sum(each.seconds for each in passes):.1f} s to compile")
        assert passes
        assert all("X4714" not in each.messages for each in passes), shader.name


def test_it_warns_of_a_shader_for_nvidia(direct3d, tmp_path):
    (shader,) = exported(tmp_path, "large", "--gpu=nvidia", "--tune=threads=512")
    text = shader.read_text()
    assert "X4714" in direct3d.compile_pass(passes_of(text)[3], tables_of(text)).messages


def test_a_shader_runs_and_matches_the_cpu(direct3d, tmp_path):
    # The right part is calm, so the network is skipped there.
    width, height = 95, 37
    noise = random.Random(1)
    steps = [
        round(110 + (80 * math.sin(x * y / 40) + 30 * noise.random() if x < 45 else x / 4))
        for y in range(height)
        for x in range(width)
    ]
    (tmp_path / "in.pgm").write_bytes(f"P5 {width} {height} 255\n".encode() + bytes(steps))
    subprocess.run(["ffmpeg", "-v", "error", "-i", "in.pgm", "in.png"], cwd=tmp_path, check=True)
    subprocess.run(
        [PROGRAM, "upscale", "large", "in.png", "cpu.f32", "--cpu"], cwd=tmp_path, check=True
    )
    expected = array.array("f", (tmp_path / "cpu.f32").read_bytes())

    # This one has a table of weights.
    shader = ROOT / "generated/mpv/large-fp16.glsl"
    luma = array.array("f", (value for step in steps for value in (step / 255, 0, 0, 1)))
    picture = Texture("R32G32B32A32_FLOAT", (width, height), luma.tobytes())
    halves = direct3d.run(direct3d.job_for(shader, picture))
    found = [texel[0] for texel in struct.iter_unpack("4e", halves)]

    clamped = ([min(max(value, 0), 1) for value in picture] for picture in (found, expected))
    errors = [(a - b) ** 2 for a, b in zip(*clamped, strict=True)]
    decibels = -10 * math.log10(sum(errors) / len(errors))
    print(f"{decibels:.1f} dB")
    assert decibels >= 60
