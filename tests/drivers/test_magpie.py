import os
import subprocess
from pathlib import Path

import pytest

from conftest import ROOT, on_all_cores
from magpie import Effect, EffectError
from magpie_cases import Window, compare, write_network
from running import PROGRAM

CLIP = {"op": "clip", "min": 0, "max": 1}
RELU = {"op": "relu"}
LEAKY = {"op": "leaky_relu", "slope": 0.1}
RESIDUAL = [
    (4, 3),
    RELU | {"name": "first"},
    (4, 3),
    {"op": "tanh", "name": "second"},
    {"op": "add", "inputs": ["first", "second"]},
    {"op": "silu"},
]
# Its passes have four sizes, and share textures all the same.
RESIZING = [
    (4, 3, {"padding": "reflect"}),
    {"op": "elu", "name": "skip"},
    (4, 3, {"stride": 2}),
    {"op": "unshuffle", "factor": 2},
    {"op": "pool", "kind": "max", "window": 3, "stride": 1, "pad": 1},
    {"op": "shuffle", "factor": 2},
    {"op": "rms_norm", "epsilon": 0.1},
    {"op": "resize", "filter": "bilinear", "enlarge": 2, "name": "large"},
    {"op": "add", "inputs": ["large", "skip"], "name": "sum"},
    {"op": "pool", "kind": "mean", "size": 1},
    (4, 1),
    {"op": "hard_sigmoid"},
    {"op": "resize", "filter": "nearest", "size": "sum", "name": "gate"},
    {"op": "multiply", "inputs": ["sum", "gate"]},
]

# Layers, the model file's other keys, and the options of export.
NETWORKS = {
    "luma-1x": (
        [(4, 3), RELU],
        {"colour": "luma", "scale": 1, "padding": "zero"},
        ["--math=fp32"],
    ),
    "luma-2x-folded": (
        [(4, 3), RELU, (8, 3)],
        {"colour": "luma", "scale": 2, "padding": "edge", "base": "lanczos3"},
        ["--tune=arrangement=2"],
    ),
    "luma-2x-resizing": (
        RESIZING,
        {"version": 3, "colour": "luma", "scale": 2, "padding": "zero", "base": "bilinear"},
        [],
    ),
    # Its middle layer is as large as those of `large`, whose effect would take minutes.
    "luma-2x-wide": (
        [(32, 1), CLIP, (32, 3), CLIP, (4, 1), CLIP],
        {"colour": "luma", "scale": 2, "padding": "edge", "base": "bilinear"},
        [],
    ),
    "luma-3x-residual": (
        RESIDUAL,
        {"colour": "luma", "scale": 3, "padding": "zero", "base": "bilinear", "clamp": True},
        [],
    ),
    "rgb-1x-direct": (
        [(8, 3), LEAKY] * 4,
        {"colour": "bgr", "scale": 1, "padding": "zero", "base": "nearest"},
        ["--tune=kernel=direct"],
    ),
    "rgb-2x-unshuffled": (
        [(4, 1), CLIP],
        {"colour": "ycbcr", "scale": 2, "base": "nearest", "unshuffle": 2, "margin": 1},
        ["--tune=kernel=looped"],
    ),
    "rgb-3x-looped": (
        [(12, 3), CLIP],
        {"colour": "rgb", "scale": 3, "padding": "edge", "base": "bilinear"},
        ["--tune=kernel=looped,fuse=1"],
    ),
}


def effect_of(folder, model, *options):
    path = folder / "effect.hlsl"
    command = [PROGRAM, "export", model, "--target", "magpie", "--range=1", "-o", path, *options]
    subprocess.run(command, check=True)
    return Effect(path)


def check(direct3d, effect, window, expected, settings=(False, True), **sliders):
    def run(fp16):
        codes = [each.bytecode for each in direct3d.compile_effect(effect, fp16)]
        return direct3d.run(effect.job(codes, window.size, window.bgra, **sliders))

    for rgba in on_all_cores(run, settings):
        decibels, worst = compare(rgba, expected)
        assert decibels >= 50
        assert worst <= 3


@pytest.mark.parametrize("name", NETWORKS)
def test_an_effect_matches_the_cpu_with_and_without_fp16(name, direct3d, tmp_path):
    layers, keys, options = NETWORKS[name]
    model = write_network(tmp_path / f"{name}.json", layers, **keys)
    effect = effect_of(tmp_path, model, *options)
    for size in [(67, 45), (3, 1)]:
        window = Window(tmp_path, *size)
        check(direct3d, effect, window, window.on_cpu(model, keys["colour"] == "luma"))


def test_small_skips_calm_areas_and_matches_the_cpu(direct3d, tmp_path):
    effect = effect_of(tmp_path, "small")
    assert "runs only near detail" in effect.path.read_text()
    window = Window(tmp_path, 115, 37, calm_from=45)
    check(direct3d, effect, window, window.on_cpu("small", True))
    # Among its warnings would be one of too few registers.
    for fp16 in (False, True):
        passes = direct3d.compile_effect(effect, fp16)
        seconds = sum(each.seconds for each in passes)
        print(f"FP16 {'on' if fp16 else 'off'}: compiled in {seconds:.1f} processor seconds")
        assert {each.messages for each in passes} == {""}


@pytest.mark.parametrize("name", ["luma-3x-residual", "rgb-2x-unshuffled"])
def test_the_slider_is_the_strength_and_starts_where_export_says(name, direct3d, tmp_path):
    layers, keys, options = NETWORKS[name]
    model = write_network(tmp_path / f"{name}.json", layers, **keys)
    effect = effect_of(tmp_path, model, *options, "--strength=0.4")
    window = Window(tmp_path, 21, 13)
    for strength, sliders in [(0.4, {}), (2, {"strength": 2})]:
        expected = window.on_cpu(model, keys["colour"] == "luma", f"--strength={strength}")
        check(direct3d, effect, window, expected, [True], **sliders)


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("VERSION 4", "VERSION 5"),
        ("//!MAX 2", "//!MAX 0.5"),
        ("//!STEP 0.05\n", ""),
        ("//!PASS 1", "//!PASS 7"),
        ("//!IN INPUT", "//!IN OUTPUT"),
        ("R16G16B16A16_FLOAT", "R16G16B16A16_UINT"),
        ("//!DESC", "//!NAME"),
    ],
)
def test_the_host_and_validate_refuse_the_same(old, new, tmp_path):
    layers, keys, _ = NETWORKS["luma-1x"]
    model = write_network(tmp_path / "model.json", layers, **keys)
    path = effect_of(tmp_path, model, "--tune=fuse=1").path
    path.write_text(path.read_text().replace(old, new))
    with pytest.raises(EffectError):
        Effect(path)
    assert subprocess.run([PROGRAM, "validate", path], check=False).returncode == 1


# Magpie is no part of a clone, so this test exists only where the variable names its effects.
if "UPSHADE_MAGPIE_EFFECTS" in os.environ:

    def test_the_host_runs_magpies_own_cunny(direct3d, tmp_path):
        effect = Effect(Path(os.environ["UPSHADE_MAGPIE_EFFECTS"]) / "CuNNy2/CuNNy-3x12-NVL.hlsl")
        weights = ROOT.parent / "shared/models/cunny/3x12-NVL.pickle"
        if not weights.exists():
            pytest.skip("needs ../shared")
        window = Window(tmp_path, 61, 45)
        # In whole steps, since that effect keeps only 8 bits of its feature maps too.
        steps = [[round(value) for value in pixel] for pixel in window.on_cpu(weights, False)]
        check(direct3d, effect, window, steps)
