import array
import json
import math
import os
import pty
import random
import re
import select
import shlex
import shutil
import subprocess

import pytest

from conftest import (
    PICTURE,
    ROOT,
    SHARED,
    contents,
    differences,
    floats,
    largest_difference,
    needs_shared,
    unpack,
)
from wine import Wine, windows_path

# No single code page holds these, and the last takes two UTF-16 units.
FOREIGN = "Zoë's 動画 папка 🎬"
CONFIGURATION = "\ufeff# Größe\r\nvo=gpu-next\r\n\r\n[anime]\r\ndeband=yes".encode()
INSTALL = ("install", "tiny", "--math", "fp16", "--quick")


@pytest.fixture(scope="module")
def wine(tmp_path_factory):
    running = Wine(tmp_path_factory.mktemp("wine"))
    yield running
    running.stop()
    shutil.rmtree(running.prefix, ignore_errors=True)


@pytest.fixture(scope="module")
def program(tmp_path_factory):
    return unpack("*-windows-x64.zip", tmp_path_factory.mktemp("windows") / FOREIGN) / "upshade.exe"


@pytest.fixture
def folder(tmp_path):
    (tmp_path / FOREIGN).mkdir()
    return tmp_path / FOREIGN


@pytest.fixture
def upshade(wine, program, folder):
    def run(*arguments, status=0, **options):
        words = [word if isinstance(word, str) else windows_path(word) for word in arguments]
        result = wine.run(program, *words, cwd=folder, **options)
        assert result.returncode == status, result.stderr
        return result

    return run


def only_error(result):
    # On a slow machine, lines of progress come first.
    *progress, error = result.stderr.splitlines()
    assert all(re.fullmatch(r"(?!upshade:).*(: \d+%|\.\.\.)", line) for line in progress), progress
    return error


def test_it_needs_only_what_windows_has(program):
    headers = subprocess.check_output(["objdump", "--private-headers", program], text=True)
    needed = {name.lower() for name in re.findall(r"DLL Name: (\w[\w.-]*)\.dll", headers, re.I)}
    assert "kernel32" in needed
    system = {
        "advapi32",
        "iphlpapi",
        "kernel32",
        "msvcrt",
        "shlwapi",
        "user32",
        "userenv",
        "ws2_32",
    }
    assert needed <= system


def test_its_exports_are_those_in_generated(wine, program, folder, tmp_path):
    launcher = tmp_path / "upshade"
    launcher.write_text(f'#!/bin/sh\nexec wine {shlex.quote(str(program))} "$@"\n')
    launcher.chmod(0o755)
    recipe = [f"-DPROGRAM={launcher}", f"-DOUTPUT={folder}", "-P", ROOT / "cmake/Generate.cmake"]
    subprocess.run(["cmake", *recipe], env=wine.variables, check=True, timeout=600)
    assert differences(folder, ROOT / "generated") == []


def test_its_magpie_effect_is_the_one_to_download(upshade, folder, tmp_path):
    upshade("export", "tiny", "--target", "magpie", "-o", folder)
    ready_made = contents(unpack("*-magpie.zip", tmp_path / "zip") / "upshade")
    assert contents(folder) == {
        name: ready_made[name] for name in ("tiny.hlsl", "tiny-scaling-mode.json")
    }


def test_standard_output_is_binary(upshade):
    shader = (ROOT / "generated/mpv/tiny-fp16.glsl").read_bytes()
    assert upshade("export", "tiny", "-o", "-").stdout == shader


def test_it_checks_for_direct3d_11(upshade):
    upshade("validate", ROOT / "generated/mpv/tiny-fp16.glsl", "--host", "d3d11")


def test_arguments_are_unicode_and_may_have_wildcards(upshade, folder):
    upshade("export", "tiny", "--name", FOREIGN)
    report = json.loads(upshade("validate", "*.glsl", "--json").stdout)
    assert [file["path"] for file in report["files"]] == [f"{FOREIGN}-fp16.glsl"]
    assert f"Model: {FOREIGN}" in (folder / f"{FOREIGN}-fp16.glsl").read_text()


@pytest.fixture
def agrees_with_linux(upshade, folder, linux):
    def check(model):
        upshade("upscale", model, PICTURE, "windows.f32", "--cpu")
        command = [linux / "bin/upshade", "upscale", model, PICTURE, "linux.f32", "--cpu"]
        subprocess.run(command, cwd=folder, check=True)
        assert len(set(floats(folder / "linux.f32"))) > 100
        assert largest_difference(folder / "windows.f32", folder / "linux.f32") < 1e-6

    return check


@needs_shared
@pytest.mark.parametrize(
    "model",
    [
        ROOT / "models/tiny.json",
        SHARED / "models/onnx/ArtCNN_C4F32.onnx",
        SHARED / "models/cunny/veryfast-NVL.pickle",
        SHARED / "models/torch/realesr-animevideov3.pth",
        SHARED / "models/torch/realesr-animevideov3.safetensors",
        SHARED / "cases/models/two_licences.glsl",
        SHARED / "models/shaders/Anime4K_Upscale_CNN_x2_M.glsl",
    ],
    ids=lambda path: path.name,
)
def test_it_reads_a_model_as_linux_does(model, agrees_with_linux, folder):
    shutil.copy(model, folder / "模型")
    agrees_with_linux("模型")


@needs_shared
def test_it_reads_a_kernel_as_notepad_saves_it(agrees_with_linux, folder):
    kernel = '\ufeff{"kernel":\r\n[[0, -1, 0], [-1, 5, -1], [0, -1, 0]]}\r\n'
    (folder / "kernel.json").write_bytes(kernel.encode())
    agrees_with_linux("kernel.json")


@needs_shared
def test_it_reads_the_weights_beside_a_framecast_manifest(agrees_with_linux, folder):
    shapes = {f"a{layer}.weight": [4] for layer in (1, 2, 3)}
    for layer, (inputs, outputs) in enumerate([(3, 4), (4, 4), (4, 4), (4, 12)], 1):
        shapes |= {f"c{layer}.weight": [outputs, inputs, 3, 3], f"c{layer}.bias": [outputs]}
    manifest, weights, noise = {}, array.array("f"), random.Random(1)
    for name, shape in shapes.items():
        manifest[name] = {"shape": shape, "offset": len(weights)}
        weights.extend(noise.uniform(-0.2, 0.2) for _ in range(math.prod(shape)))
    (folder / "模型.json").write_text(json.dumps(manifest))
    (folder / "模型.bin").write_bytes(weights)
    agrees_with_linux("模型.json")


@needs_shared
@pytest.mark.parametrize("kind", ["png", "jpg", "webp"])
def test_it_writes_and_reads_a_picture(kind, upshade, folder, linux):
    upshade("upscale", "tiny", PICTURE, f"絵.{kind}", "--cpu")
    upshade("upscale", "tiny", f"絵.{kind}", "windows.f32", "--cpu")
    for files in ([PICTURE, f"linux.{kind}"], [f"linux.{kind}", "linux.f32"]):
        command = [linux / "bin/upshade", "upscale", "tiny", *files, "--cpu"]
        subprocess.run(command, cwd=folder, check=True)
    assert largest_difference(folder / "windows.f32", folder / "linux.f32") < 1e-6


@needs_shared
def test_it_keeps_tags_as_linux_does(upshade, folder, linux):
    pictures = ["icc.jpg", "icc.png", "linear-gamma.png", "page.webp", "xmp-before-exif6.jpg"]
    (folder / "絵").mkdir()
    for name in pictures:
        shutil.copy(SHARED / "cases/pictures" / name, folder / "絵")
    (folder / "same.json").write_text('{"kernel": [[1]]}')
    for _ in range(2):
        upshade("upscale", "same.json", "絵", "-o", "windows", "--cpu")
    command = [linux / "bin/upshade", "upscale", "same.json", "絵", "-o", "linux", "--cpu"]
    subprocess.run(command, cwd=folder, check=True)
    assert sorted(contents(folder / "windows")) == pictures
    assert contents(folder / "windows") == contents(folder / "linux")
    assert b"ICC_PROFILE" in (folder / "windows/icc.jpg").read_bytes()


@needs_shared
def test_names_that_differ_in_case_lose_no_picture(upshade, folder):
    for name in ("a/page.png", "b/PAGE.png"):
        (folder / name).parent.mkdir()
        shutil.copy(PICTURE, folder / name)
    result = upshade("upscale", "tiny", "a", "b", "-o", "out", "--cpu", status=1)
    assert "would replace the result of" in result.stderr
    result = upshade("upscale", "tiny", "a", "-o", "A", "--cpu", "--force", status=2)
    assert "would replace the input" in only_error(result)


@needs_shared
def test_a_cut_off_model_gets_one_error(upshade, folder):
    whole = (SHARED / "models/onnx/ArtCNN_C4F32.onnx").read_bytes()
    (folder / "模型.onnx").write_bytes(whole[:-1000])
    error = only_error(upshade("export", "模型.onnx", status=1))
    assert "模型.onnx" in error
    assert "truncated or damaged" in error
    assert list(contents(folder)) == ["模型.onnx"]


# Wine 8 hides a driver's cooperative matrices. The Linux program has the same libraries.
@needs_shared
@pytest.mark.parametrize(("mode", "most"), [("fp16", 2), ("dp4a", 16)])
def test_it_upscales_on_a_gpu(mode, most, upshade, folder):
    upshade("upscale", "tiny", PICTURE, "cpu.f32", "--cpu")
    upshade("upscale", "tiny", PICTURE, "gpu.f32", "--math", mode)
    assert 0 < largest_difference(folder / "cpu.f32", folder / "gpu.f32") < most / 255


@needs_shared
def test_the_commands_that_measure_run(upshade, folder):
    assert b"llvmpipe" in upshade("devices").stdout
    assert b" ms" in upshade("bench", "tiny", "--math", "fp16", "--size", "32x32").stdout
    shutil.copy(PICTURE, folder)
    assert b"Lanczos3" in upshade("quality", "tiny", "--math", "fp16", "--pictures", ".").stdout


def round_trip(upshade, configuration, *options, **surroundings):
    configuration.mkdir(parents=True, exist_ok=True)
    (configuration / "mpv.conf").write_bytes(CONFIGURATION)
    upshade(*INSTALL, *options, **surroundings)
    installed = (configuration / "mpv.conf").read_bytes()
    assert b"tiny-fp16.glsl" in installed
    assert installed.count(b"\n") == installed.count(b"\r\n")
    assert b"\\" not in installed
    status = json.loads(upshade("status", "--json", *options, **surroundings).stdout)
    assert status["holds"], status
    assert "llvmpipe" in status["made_for"]["gpu"]
    upshade("uninstall", *options, **surroundings)
    assert contents(configuration) == {"mpv.conf": CONFIGURATION}


def test_install_and_uninstall_give_back_a_configuration(upshade, folder):
    round_trip(upshade, folder, "--config-dir", folder)


def test_install_finds_a_portable_configuration(upshade, folder, program):
    # Any program serves for a player that tells no version.
    shutil.copy(program, folder / "mpv.exe")
    round_trip(upshade, folder / "portable_config", variables={"WINEPATH": windows_path(folder)})


@pytest.mark.parametrize("player", ["mpv", "mpv.net"])
def test_install_finds_a_configuration_in_appdata(player, upshade, wine):
    (appdata,) = wine.prefix.glob("drive_c/users/*/AppData/Roaming")
    round_trip(upshade, appdata / player)
    shutil.rmtree(appdata / player)


def test_a_folder_without_permission_is_left_alone(upshade, folder):
    (folder / "mpv.conf").write_bytes(CONFIGURATION)
    folder.chmod(0o555)
    result = upshade(*INSTALL, "--config-dir", folder, status=1)
    folder.chmod(0o755)
    assert "cannot write" in only_error(result)
    assert FOREIGN in only_error(result)
    assert contents(folder) == {"mpv.conf": CONFIGURATION}


def test_a_configuration_that_is_held_open_is_left_alone(upshade, wine, folder, tmp_path):
    holder = tmp_path / "holder.exe"
    source = """#include <share.h>
        #include <stdio.h>
        int main() {
            puts(_fsopen("mpv.conf", "r", _SH_DENYWR) ? "held" : "not held");
            fflush(stdout);
            return getchar() != EOF;
        }"""
    compiler = ["x86_64-w64-mingw32-gcc-posix", "-xc", "-", "-o", holder]
    subprocess.run(compiler, input=source, text=True, check=True)
    (folder / "mpv.conf").write_bytes(CONFIGURATION)
    with wine.start(holder, cwd=folder, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as holding:
        assert holding.stdout.readline().strip() == b"held"
        result = upshade(*INSTALL, "--config-dir", folder, status=1)
    assert "mpv.conf" in only_error(result)
    assert "another program" in only_error(result)
    assert contents(folder) == {"mpv.conf": CONFIGURATION}


def read_until(terminal, text):
    shown = b""
    while text.encode() not in re.sub(rb"\x1b\[[?\d;]*\w", b"", shown):
        assert select.select([terminal], [], [], 30)[0], shown
        shown += os.read(terminal, 4096)


def test_a_double_click_explains_and_waits(wine, program):
    # In a terminal, Wine gives the program a console of its own, as Explorer does.
    terminal, window = pty.openpty()
    clicked = wine.start(program, stdin=window, stdout=window, stderr=window)
    read_until(terminal, "window.")
    with pytest.raises(subprocess.TimeoutExpired):
        clicked.wait(timeout=0.5)
    os.write(terminal, b"\r")
    assert clicked.wait(timeout=60) == 0


def test_a_command_shows_unicode_in_a_console_and_does_not_wait(wine, program):
    terminal, window = pty.openpty()
    command = wine.start(
        program, "inspect", "Zoë.папка", stdin=window, stdout=window, stderr=window
    )
    read_until(terminal, "Zoë.папка")
    assert command.wait(timeout=60) == 1


def test_a_script_without_a_command_gets_an_error(upshade):
    assert "expected a command" in only_error(upshade(status=2))
