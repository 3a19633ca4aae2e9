import json
import re
import subprocess
from hashlib import sha256

import pytest

from conftest import PACKAGES, ROOT, contents, package, unpack


def test_every_download_has_its_checksum():
    subprocess.run(["sha256sum", "--check", "SHA256SUMS"], cwd=PACKAGES, check=True)
    listed = (PACKAGES / "SHA256SUMS").read_text().split()[1::2]
    assert {*listed, "SHA256SUMS"} == {path.name for path in PACKAGES.iterdir()}


def test_the_shaders_come_with_a_note_of_one_screen(tmp_path):
    files = contents(unpack("*-shaders.zip", tmp_path))
    note = files.pop("README.txt").decode()
    del files["LICENSE.txt"]
    checksums = {name: sha256(text).hexdigest() for name, text in files.items()}
    expected = {
        name: sha256(text).hexdigest() for name, text in contents(ROOT / "generated/mpv").items()
    }
    for listing in contents(ROOT / "generated/plans").values():
        checksum, name = listing.decode().split()[:2]
        expected[name] = checksum
    assert checksums == expected
    assert len(note.splitlines()) <= 24
    named = set(re.findall(r"[\w-]+\.glsl", note))
    assert {"small-fp16.glsl", "small-fragment.glsl"} <= named
    assert named <= set(files)


def test_every_effect_is_valid_and_lies_where_its_scaling_mode_looks(linux, tmp_path):
    top = unpack("*-magpie.zip", tmp_path)
    subprocess.run([linux / "bin/upshade", "validate", "--strict", top], check=True)
    modes = {path.name: json.loads(path.read_text()) for path in top.rglob("*.json")}
    named = set(re.findall(r"[\w-]+\.json", (top / "README.txt").read_text()))
    assert "small-scaling-mode.json" in named
    assert named <= set(modes)
    effects = [mode["scalingModes"][0]["effects"][0]["name"] for mode in modes.values()]
    assert {top / (name.replace("\\", "/") + ".hlsl") for name in effects} == {*top.rglob("*.hlsl")}


@pytest.mark.parametrize("pattern", ["*-linux-x64.tar.gz", "*-windows-x64.zip"])
def test_a_program_is_small_and_brings_the_licences(pattern, tmp_path):
    assert package(pattern).stat().st_size < 15e6
    (licences,) = unpack(pattern, tmp_path).rglob("licences")
    assert "LGPL-2.1" in (licences / "libplacebo.txt").read_text()
    for library in ("highway", "lcms2", "libexif", "libprotozero", "libwebp"):
        assert "Copyright" in (licences / f"{library}.txt").read_text()
    assert (licences / "common-licenses/LGPL-2.1").exists()


def test_the_sources_hold_what_relinking_takes(tmp_path):
    top = unpack("*-sources.tar.gz", tmp_path)
    assert (top / ".env/package/downloads/libplacebo/tree/meson.build").exists()
    assert (top / ".env/package/downloads/libexif/tree/configure.ac").exists()
    for folder in ("src", "cmake", "templates", "packaging/toolchains"):
        assert contents(top / folder) == contents(ROOT / folder)
