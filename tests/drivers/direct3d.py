"""Takes an mpv user shader the way that mpv does on Direct3D 11: shaderc, SPIRV-Cross, and
Microsoft's compiler, which the npm package webgpu brings. Wine stands in for Windows. A Magpie
effect goes to that compiler as it is."""

import shutil
import subprocess
import tempfile
from dataclasses import dataclass, replace
from pathlib import Path

from dispatches import Dispatch, Job, Sampler, Texture
from passes import blocks_of, passes_of
from wine import Wine, windows_path
from wine_bytecode import without_overlaps

ROOT = Path(__file__).parents[2]
COMPILER = ROOT / "node_modules/webgpu/dist/win32-x64/d3dcompiler_47.dll"

# D3DCOMPILE_OPTIMIZATION_LEVEL3, to which Magpie adds ENABLE_STRICTNESS and ALL_RESOURCES_BOUND.
MPV_FLAGS = 1 << 15
MAGPIE_FLAGS = MPV_FLAGS | 1 << 11 | 1 << 21

PICTURE_MACROS = """
#define NAME_raw NAME_texture
#define NAME_size vec2(textureSize(NAME_raw, 0))
#define NAME_pt (1.0 / NAME_size)
#define NAME_mul 1.0
#define NAME_rot mat2(1.0)
#define NAME_pos position
#define NAME_map(id) ((vec2(id) + 0.5) * NAME_pt)
#define NAME_tex(at) textureLod(NAME_raw, at, 0.0)
"""
COMPUTE = """
layout(local_size_x = {}, local_size_y = {}) in;
layout(set = 1, binding = 0, rgba16f) writeonly uniform image2D out_image;
#define position ((vec2(gl_GlobalInvocationID) + 0.5) / vec2(imageSize(out_image)))
"""
FRAGMENT = """
layout(location = 0) in vec2 position;
layout(location = 0) out vec4 out_colour;
"""


@dataclass
class Compiled:
    bytecode: bytes
    seconds: float
    messages: str


def wrapped(block, tables):
    compute = block.all("COMPUTE")
    text = "#version 450" + (COMPUTE.format(*block.threads()) if compute else FRAGMENT)
    for slot, name in enumerate(block.all("BIND")):
        sampler = name if name in tables else f"{name}_texture"
        text += f"layout(binding = {slot}) uniform sampler2D {sampler};"
        text += PICTURE_MACROS.replace("NAME", name)
    return f"{text}{block.body}void main() {{ {'' if compute else 'out_colour = '}hook(); }}\n"


def tables_of(text):
    return {
        block.one("TEXTURE"): Texture(
            "R32G32B32A32_FLOAT", block.numbers("SIZE"), bytes.fromhex(block.body.split()[0])
        )
        for block in blocks_of(text)
        if block.all("TEXTURE")
    }


class Direct3D:
    def __init__(self, folder):
        self.compiled = {}
        self.program = folder / "direct3d_host.exe"
        source = Path(__file__).with_name("direct3d_host.cpp")
        build = ["x86_64-w64-mingw32-g++-posix", "-std=c++20", "-static", source]
        subprocess.run([*build, "-o", self.program, "-ld3d11", "-ld3dcompiler_47"], check=True)
        shutil.copy(COMPILER, folder)
        (folder / "wine").mkdir()
        self.wine = Wine(folder / "wine")
        # Without a native compiler the program does not start, rather than taking Wine's own.
        self.wine.variables["WINEDLLOVERRIDES"] += ";d3dcompiler_47=n"
        self.wine.variables["WINE_D3D_CONFIG"] = "renderer=vulkan,csmt=0"

    def host(self, *words):
        words = [windows_path(word) if isinstance(word, Path) else str(word) for word in words]
        result = self.wine.run(self.program, *words)
        assert result.returncode == 0, result.stdout.decode() + result.stderr
        return result.stdout.decode()

    def compile(self, shader):
        if shader not in self.compiled:
            text = shader.read_text()
            tables = tables_of(text)
            self.compiled[shader] = [self.compile_pass(block, tables) for block in passes_of(text)]
        return self.compiled[shader]

    def scratch(self):
        return Path(tempfile.mkdtemp(dir=self.program.parent))

    def compile_hlsl(self, hlsl, profile, flags):
        bytecode = hlsl.with_suffix(".dxbc")
        seconds, _, messages = self.host("compile", profile, flags, hlsl, bytecode).partition("\n")
        return Compiled(bytecode.read_bytes(), float(seconds), messages)

    def compile_pass(self, block, tables):
        stem = self.scratch() / "pass"
        stage, profile = ("comp", "cs_5_0") if block.all("COMPUTE") else ("frag", "ps_5_0")
        glsl, spirv, hlsl = (stem.with_suffix(f".{end}") for end in (stage, "spv", "hlsl"))
        glsl.write_text(wrapped(block, tables))
        subprocess.run(["glslc", "-O", glsl, "-o", spirv], check=True)
        translate = ["spirv-cross", "--hlsl", "--shader-model", "50", spirv, "--output", hlsl]
        subprocess.run(translate, check=True)
        return self.compile_hlsl(hlsl, profile, MPV_FLAGS)

    def compile_effect(self, effect, fp16):
        """`fp16` is Magpie's setting."""
        sources = [effect.source_of(block, fp16) for block in effect.passes]
        for source in sources:
            if source not in self.compiled:
                hlsl = self.scratch() / "pass.hlsl"
                hlsl.write_text(source)
                self.compiled[source] = self.compile_hlsl(hlsl, "cs_5_0", MAGPIE_FLAGS)
        return [self.compiled[source] for source in sources]

    def run(self, job):
        """The texels of the last output."""
        folder = self.scratch()
        mended = [replace(each, code=without_overlaps(each.code)) for each in job.dispatches]
        self.host(
            "run", replace(job, dispatches=mended).write(folder, vulkan=False), folder / "result"
        )
        return (folder / "result").read_bytes()

    def job_for(self, shader, luma):
        """For a user shader of compute passes."""
        text = shader.read_text()
        job = Job(tables_of(text) | {"LUMA": luma}, [Sampler()] * 16)
        for block, compiled in zip(passes_of(text), self.compile(shader), strict=True):
            output = block.one("SAVE", "result")
            job.textures[output] = Texture("R16G16B16A16_FLOAT", block.output(luma.size))
            workgroups = block.workgroups(luma.size)
            job.dispatches.append(
                Dispatch(compiled.bytecode, workgroups, block.all("BIND"), [output])
            )
        return job
