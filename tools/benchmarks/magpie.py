"""Does with an effect in MagpieFX 4 what Magpie does before it calls Direct3D. It shares nothing
with upshade's own check, so that each can catch the other out."""

import ast
import math
import operator
import re
import struct
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

from dispatches import FORMATS, Dispatch, Job, Sampler, Size, Texture

# For each block, the directives that it needs and those that it may have.
GRAMMAR = {
    "MAGPIE": ("VERSION", "SORT_NAME USE CAPABILITY"),
    "PARAMETER": ("DEFAULT MIN MAX STEP", "LABEL"),
    "TEXTURE": ("", "WIDTH HEIGHT FORMAT SOURCE"),
    "SAMPLER": ("FILTER", "ADDRESS"),
    "COMMON": ("", ""),
    "PASS": ("IN OUT", "BLOCK_SIZE NUM_THREADS STYLE DESC"),
}
DECLARES = {"PARAMETER": "float|int", "TEXTURE": "Texture2D", "SAMPLER": "SamplerState"}
OPERATORS: dict[type, Callable[[float, float], float]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
}

SUPPLIED = """
uint2 GetInputSize() { return host_input_size; }
uint2 GetOutputSize() { return host_output_size; }
float2 GetInputPt() { return host_input_step; }
float2 GetOutputPt() { return host_output_step; }
float2 GetScale() { return host_scale; }
uint2 Rmp8x8(uint i) { return uint2(i / 2 % 8, i / 16 % 4 * 2 + i % 2); }
"""


class EffectError(Exception):
    """Magpie would refuse the effect, or this host lacks what it asks for."""


def require(condition: object, problem: str) -> None:
    if not condition:
        raise EffectError(problem)


@dataclass
class Block:
    kind: str
    argument: str
    directives: dict[str, str] = field(default_factory=dict)
    code: str = ""

    def items(self, directive: str, default: str = "") -> list[str]:
        return [item.strip() for item in self.directives.get(directive, default).split(",")]

    def declaration(self) -> tuple[str, str]:
        found = re.fullmatch(rf"\s*({DECLARES[self.kind]})\s+(\w+)\s*;\s*", self.code)
        if not found:
            raise EffectError(f"{self.kind} has other code than its declaration")
        return found[1], found[2]

    def block_size(self) -> Size:
        sides = self.items("BLOCK_SIZE", "16")
        return int(sides[0]), int(sides[-1])

    def threads(self) -> list[int]:
        return [*map(int, self.items("NUM_THREADS", "64")), 1, 1][:3]

    def is_per_pixel(self) -> bool:
        return self.directives.get("STYLE") == "PS"


def blocks_in(text: str) -> list[Block]:
    text = re.sub(r"//(?!!)[^\n]*|/\*.*?\*/", "", text, flags=re.DOTALL)
    require(re.match(r"\s*//!\s*MAGPIE +EFFECT *\n", text), "it does not start with MAGPIE EFFECT")
    blocks: list[Block] = []
    for line in text.strip().split("\n"):
        directive = re.fullmatch(r"\s*//!\s*(\w+)\s*(.*?)\s*", line)
        if directive and directive[1] in GRAMMAR:
            blocks.append(Block(directive[1], directive[2]))
        elif directive and not blocks[-1].code.strip():
            name = directive[1].upper()
            require(directive[2] and name not in blocks[-1].directives, f"{name}: empty or twice")
            blocks[-1].directives[name] = directive[2]
        else:
            blocks[-1].code += line + "\n"
    for block in blocks:
        needed, optional = (set(names.split()) for names in GRAMMAR[block.kind])
        require(needed <= set(block.directives) <= needed | optional, f"{block.kind}'s directives")
    return blocks


def evaluate(expression: str, names: dict[str, int]) -> int:
    def value(node: ast.expr) -> float:
        match node:
            case ast.Constant(int() | float() as number):
                return number
            case ast.Name(name) if name in names:
                return names[name]
            case ast.BinOp(left, sign, right) if type(sign) in OPERATORS:
                return OPERATORS[type(sign)](value(left), value(right))
            case ast.Call(ast.Name("rint"), [operand]):
                return math.floor(value(operand) + 0.5)
        raise EffectError(f"cannot evaluate {expression}")

    return math.floor(value(ast.parse(expression, mode="eval").body) + 0.5)


def read_dds(path: Path, format_name: str) -> Texture:
    data = path.read_bytes()
    magic, length, _, height, width = struct.unpack_from("<4s4I", data)
    require((magic, length, data[84:88]) == (b"DDS ", 124, b"DX10"), "no DDS with a DX10 header")
    dxgi, dimension, _, layers = struct.unpack_from("<4I", data, 128)
    require((dxgi, dimension, layers) == (FORMATS[format_name].dxgi, 3, 1), "FORMAT differs")
    end = 148 + width * height * FORMATS[format_name].texel_bytes
    require(len(data) >= end, "the DDS is cut short")
    return Texture(format_name, (width, height), data[148:end])


def mul_add(rows: int, columns: int) -> str:
    steps = "".join(f"sum = mad((MF{columns})v[{row}], m[{row}], sum);" for row in range(rows))
    operands = f"MF{rows} v, MF{rows}x{columns} m, MF{columns} sum"
    return f"MF{columns} MulAdd({operands}) {{ {steps} return sum; }}"


class Effect:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.header, *blocks = blocks_in(path.read_text(encoding="utf-8"))
        require(self.header.directives["VERSION"] == "4", "another version")
        require(re.fullmatch(r"\s*(#include.*)?\s*", self.header.code), "code in the header")
        names = [block.declaration()[1] for block in blocks if block.kind in DECLARES]
        require(len(set(names)) == len(names), "a name is declared twice")

        def declared(kind: str) -> dict[str, Block]:
            return {block.declaration()[1]: block for block in blocks if block.kind == kind}

        self.parameters = declared("PARAMETER")
        self.samplers = declared("SAMPLER")
        self.textures = declared("TEXTURE")
        self.common = "".join(block.code for block in blocks if block.kind == "COMMON")
        passes = (block for block in blocks if block.kind == "PASS")
        self.passes = sorted(passes, key=lambda block: int(block.argument))
        self.check_declarations()
        self.check_passes()

    def check_declarations(self) -> None:
        for block in self.parameters.values():
            low, start, high = (float(block.directives[key]) for key in ("MIN", "DEFAULT", "MAX"))
            require(low <= start <= high, "DEFAULT is out of range")
        size = {"WIDTH", "HEIGHT"}
        for name, block in self.textures.items():
            given: dict[str, list[set[str]]] = {"INPUT": [set()], "OUTPUT": [set(), size]}
            forms = given.get(name, [size | {"FORMAT"}, {"SOURCE", "FORMAT"}])
            require(set(block.directives) in forms, f"the directives of {name}")
            require(self.format_of(name) in FORMATS, f"the format of {name}")

    def check_passes(self) -> None:
        require(self.passes, "no pass")
        for number, block in enumerate(self.passes, 1):
            require(int(block.argument) == number, "a gap between the passes")
            inputs, outputs = block.items("IN"), block.items("OUT")
            bound = inputs + outputs
            require(len(set(bound)) == len(bound), "a texture is bound twice")
            require(set(bound) <= set(self.textures), "an unknown texture")
            require(len(outputs) <= 8 and "INPUT" not in outputs, "outputs that cannot be")
            require(all("SOURCE" not in self.textures[n].directives for n in outputs), "a SOURCE")
            is_last = number == len(self.passes)
            require(outputs == ["OUTPUT"] if is_last else "OUTPUT" not in bound, "OUTPUT misplaced")
            shape = {"BLOCK_SIZE", "NUM_THREADS"} & set(block.directives)
            require(len(shape) == (0 if block.is_per_pixel() else 2), "BLOCK_SIZE or NUM_THREADS")

    def format_of(self, texture: str) -> str:
        return self.textures[texture].directives.get("FORMAT", "R8G8B8A8_UNORM")

    def texel_type(self, texture: str, *, written: bool = False) -> str:
        layout, kind = self.format_of(texture).split("_")
        channels = len(re.findall("[RGBA]", layout))
        scalar = "float" if layout.startswith("R32") else "MF"
        range_name = f"{kind.lower()} " if written and kind != "FLOAT" else ""
        return f"{range_name}{scalar}{channels if channels > 1 else ''}"

    def macros(self, block: Block, fp16: bool) -> dict[str, object]:
        fp16 = fp16 and "FP16" in self.header.items("CAPABILITY")
        shapes = ["", *"1234", *(f"{rows}x{columns}" for rows in "1234" for columns in "1234")]
        macros: dict[str, object] = {
            f"MF{shape}": ("min16float" if fp16 else "float") + shape for shape in shapes
        }
        macros |= zip(("MP_BLOCK_WIDTH", "MP_BLOCK_HEIGHT"), block.block_size(), strict=True)
        macros |= zip((f"MP_NUM_THREADS_{axis}" for axis in "XYZ"), block.threads(), strict=True)
        flags = {"MP_FP16": fp16, "MP_PS_STYLE": block.is_per_pixel()}
        return macros | {name: "" for name, is_set in flags.items() if is_set}

    def entry_point(self, block: Block) -> str:
        function = f"Pass{block.argument}"
        body = f"{function}(group.xy * uint2{block.block_size()}, thread);"
        if block.is_per_pixel():
            outputs = block.items("OUT")
            work = f"{outputs[0]}[at] = {function}(centre);"
            if len(outputs) > 1:
                work = "".join(f"{self.texel_type(name)} for_{name};" for name in outputs)
                work += f"{function}(centre, {', '.join(f'for_{name}' for name in outputs)});"
                work += "".join(f"{name}[at] = for_{name};" for name in outputs)
            body = f"""uint2 size; {outputs[0]}.GetDimensions(size.x, size.y);
                [unroll] for (uint i = 0; i < 4; i++) {{
                    uint2 at = group.xy * 16 + uint2(i % 2, i / 2) * 8 + Rmp8x8(thread.x);
                    float2 centre = (at + 0.5) / size;
                    if (all(at < size)) {{ {work} }}
                }}"""
        return f"""[numthreads{tuple(block.threads())}]
            void main(uint3 thread : SV_GroupThreadID, uint3 group : SV_GroupID) {{ {body} }}"""

    def source_of(self, block: Block, fp16: bool) -> str:
        """A pass as the compiler gets it. `fp16` is Magpie's setting."""
        lines = [f"#define {name} {value}" for name, value in self.macros(block, fp16).items()]
        parameters = "".join("{} {};".format(*p.declaration()) for p in self.parameters.values())
        lines.append(f"""cbuffer Constants : register(b0) {{
            uint2 host_input_size, host_output_size;
            float2 host_input_step, host_output_step, host_scale; {parameters} }};""")
        for slot, name in enumerate(block.items("IN")):
            lines.append(f"Texture2D<{self.texel_type(name)}> {name} : register(t{slot});")
        for slot, name in enumerate(block.items("OUT")):
            texel = self.texel_type(name, written=True)
            lines.append(f"RWTexture2D<{texel}> {name} : register(u{slot});")
        lines += [f"SamplerState {name} : register(s{i});" for i, name in enumerate(self.samplers)]
        if "MulAdd" in self.header.items("USE"):
            lines += [mul_add(rows, columns) for rows in (2, 3, 4) for columns in (2, 3, 4)]
        return "\n".join([*lines, SUPPLIED, self.common, block.code, self.entry_point(block), ""])

    def textures_for(self, window: Texture) -> dict[str, Texture]:
        names = {"INPUT_WIDTH": window.size[0], "INPUT_HEIGHT": window.size[1]}
        textures = {"INPUT": window}
        for name in ["OUTPUT", *(set(self.textures) - {"INPUT", "OUTPUT"})]:
            given = self.textures[name].directives
            if "SOURCE" in given:
                textures[name] = read_dds(self.path.parent / given["SOURCE"], given["FORMAT"])
                continue
            # An OUTPUT without a size is the user's to scale.
            width = evaluate(given.get("WIDTH", "2 * INPUT_WIDTH"), names)
            height = evaluate(given.get("HEIGHT", "2 * INPUT_HEIGHT"), names)
            textures[name] = Texture(self.format_of(name), (width, height))
            if name == "OUTPUT":
                names |= {"OUTPUT_WIDTH": width, "OUTPUT_HEIGHT": height}
        return textures

    def constants(self, window: Size, output: Size, sliders: dict[str, float]) -> bytes:
        steps = [1 / side for side in (*window, *output)]
        scale = output[0] / window[0], output[1] / window[1]
        data = struct.pack("<4I6f", *window, *output, *steps, *scale)
        for name, block in self.parameters.items():
            value = sliders.get(name, float(block.directives["DEFAULT"]))
            is_int = block.declaration()[0] == "int"
            data += struct.pack("<i", round(value)) if is_int else struct.pack("<f", value)
        return data + bytes(-len(data) % 16)

    def job(self, codes: list[bytes], size: Size, bgra: bytes, **sliders: float) -> Job:
        """For one frame of a window. `codes` are the compiled passes."""
        textures = self.textures_for(Texture("B8G8R8A8_UNORM", size, bgra))
        samplers = [
            Sampler(each.items("FILTER") == ["LINEAR"], each.items("ADDRESS") == ["WRAP"])
            for each in self.samplers.values()
        ]
        job = Job(textures, samplers, [], self.constants(size, textures["OUTPUT"].size, sliders))
        for block, code in zip(self.passes, codes, strict=True):
            width, height = textures[block.items("OUT")[0]].size
            across, down = block.block_size()
            workgroups = math.ceil(width / across), math.ceil(height / down)
            job.dispatches.append(Dispatch(code, workgroups, block.items("IN"), block.items("OUT")))
        return job
