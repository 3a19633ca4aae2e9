import os
import re
import shutil
import subprocess

import pytest

from conftest import PICTURE, ROOT, largest_difference, needs_root, needs_shared, package


def output(*command, **options):
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True, **options).stdout


def test_it_needs_only_what_ubuntu_22_04_has(linux):
    headers = output("objdump", "--private-headers", linux / "bin/upshade")
    needed = {name.split(".")[0] for name in re.findall(r"NEEDED +(\S+)", headers)}
    assert "libc" in needed
    assert needed <= {"ld-linux-x86-64", "libc", "libm", "libgcc_s", "libstdc++"}
    for name, newest in {"GLIBC": (2, 35), "GLIBCXX": (3, 4, 30), "CXXABI": (1, 3, 13)}.items():
        versions = re.findall(rf"\b{name}_([\d.]+)", headers)
        assert max(tuple(map(int, version.split("."))) for version in versions) <= newest


def test_it_checks_for_direct3d_11(linux):
    shader = ROOT / "generated/mpv/tiny-fp16.glsl"
    assert "0 errors" in output(linux / "bin/upshade", "validate", shader, "--host", "d3d11")


@needs_shared
def test_its_libraries_run_a_matrix_mode(linux, tmp_path):
    upscale = [linux / "bin/upshade", "upscale", "tiny", PICTURE]
    unoptimised = os.environ | {"GALLIVM_PERF": "nopt"}
    output(*upscale, tmp_path / "cpu.f32", "--cpu")
    output(*upscale, tmp_path / "gpu.f32", "--math", "matrix", env=unoptimised)
    assert 0 < largest_difference(tmp_path / "cpu.f32", tmp_path / "gpu.f32") < 2 / 255


@pytest.fixture(scope="module")
def bare_debian(tmp_path_factory):
    folder = tmp_path_factory.mktemp("debian")
    targets = ["--no-release-info", "--format=$(REPO_URI)", "Release: bookworm"]
    mirror = output("apt-get", "indextargets", *targets).split()[0]
    output("debootstrap", "--variant=minbase", "bookworm", folder, mirror)
    yield folder
    shutil.rmtree(folder)


@needs_root
def test_the_archive_works_on_a_bare_debian(bare_debian, linux):
    shutil.copytree(linux, bare_debian / "opt/upshade")
    upshade = ["chroot", bare_debian, "/opt/upshade/bin/upshade"]
    start = os.times()
    output(*upshade, "export", "-o", "/tmp/shaders")
    assert "0 errors" in output(*upshade, "validate", "/tmp/shaders")
    _, _, user, system, elapsed = (now - then for now, then in zip(os.times(), start, strict=True))
    print(f"export and validate took {elapsed:.2f} s, and {user + system:.2f} s of CPU")
    shader = (bare_debian / "tmp/shaders/small-fp16.glsl").read_bytes()
    assert shader == (ROOT / "generated/mpv/small-fp16.glsl").read_bytes()

    devices = subprocess.run([*upshade, "devices"], capture_output=True, text=True)
    assert devices.returncode == 3
    assert "libvulkan.so.1 is missing" in devices.stderr


@needs_root
def test_the_deb_installs_on_a_bare_debian(bare_debian):
    shutil.copy(package("*.deb"), bare_debian / "tmp/upshade.deb")
    output("chroot", bare_debian, "dpkg", "--install", "/tmp/upshade.deb")
    assert "small" in output("chroot", bare_debian, "upshade", "inspect")


def test_the_man_page_has_every_command_and_option(linux):
    page = output("mandoc", "-Werror", "-Tascii", linux / "share/man/man1/upshade.1")
    sections = re.sub(".\b", "", page).split("\n   upshade ")[1:]
    listed = output(linux / "bin/upshade", "--help").lower().split("subcommands:")[1]
    commands = re.findall(r"^  (\w+)  ", listed, re.MULTILINE)
    assert [section.split()[0] for section in sections] == commands
    for command, section in zip(commands, sections, strict=True):
        for option in re.findall(r"--[a-z-]+", output(linux / "bin/upshade", command, "--help")):
            assert option in section


# Each prints what its shell offers at the end of $LINE, one word on each line.
COMPLETERS = {
    "bash": """
        source "$SHARE/bash-completion/completions/upshade"
        read -ra COMP_WORDS <<<"${LINE}_"
        COMP_CWORD=$((${#COMP_WORDS[@]} - 1))
        _upshade upshade "${COMP_WORDS[-1]%_}" "${COMP_WORDS[-2]}"
        printf '%s\\n' "${COMPREPLY[@]}"
    """,
    "fish": """
        source $SHARE/fish/vendor_completions.d/upshade.fish
        complete -C $LINE | cut -f1
    """,
    # It completes only in a terminal. There, this key inserts every match.
    "zsh": """
        zmodload zsh/zpty
        zpty shell zsh -f
        zpty -w shell 'fpath+=$SHARE/zsh/site-functions; autoload compinit; compinit -uD'
        zpty -w shell 'zle -C all complete-word _generic; bindkey "^I" all'
        zpty -w shell 'zstyle ":completion:all:*" completer _all_matches _complete'
        zpty -w shell 'zstyle ":completion:all:*" insert true'
        zpty -w shell 'spaces=${#LINE//[^ ]}; upshade() { print -l -- ${@:$spaces} >~/words; exit }'
        zpty -w shell "$LINE"$'\\t'
        zpty -r shell >/dev/null
        cat ~/words
    """,
}


@pytest.mark.parametrize("shell", COMPLETERS)
@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("upshade ins", {"inspect", "install"}),
        ("upshade export --colo", {"--color", "--colour"}),
        ("upshade export --target ", {"magpie", "mpv", "webgpu"}),
        ("upshade export --math mat", {"matrix", "matrix-int8"}),
        ("upshade export ti", {"tiny", "tiny-chroma", "tiger.onnx", "tidy"}),
        ("upshade install --config-dir ti", {"tidy"}),
    ],
)
def test_a_shell_completes(shell, line, expected, linux, tmp_path):
    (tmp_path / "tiger.onnx").touch()
    (tmp_path / "tidy").mkdir()
    variables = {"PATH": "/usr/bin", "HOME": tmp_path, "SHARE": linux / "share", "LINE": line}
    words = output(shell, "-c", COMPLETERS[shell], cwd=tmp_path, env=variables, timeout=60)
    assert {word.rstrip("/") for word in words.split()} == expected
