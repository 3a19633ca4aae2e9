"""Compute passes with their textures, for the programs that include dispatches.h."""

from dataclasses import dataclass, field
from pathlib import Path

Size = tuple[int, int]


@dataclass(frozen=True)
class Format:
    dxgi: int
    vulkan: int
    texel_bytes: int


FORMATS = {
    "R32G32B32A32_FLOAT": Format(2, 109, 16),
    "R32G32_FLOAT": Format(16, 103, 8),
    "R32_FLOAT": Format(41, 100, 4),
    "R16G16B16A16_FLOAT": Format(10, 97, 8),
    "R16G16B16A16_UNORM": Format(11, 91, 8),
    "R16G16B16A16_SNORM": Format(13, 92, 8),
    "R16G16_FLOAT": Format(34, 83, 4),
    "R16G16_UNORM": Format(35, 77, 4),
    "R16G16_SNORM": Format(37, 78, 4),
    "R16_FLOAT": Format(54, 76, 2),
    "R16_UNORM": Format(56, 70, 2),
    "R16_SNORM": Format(58, 71, 2),
    "R8G8B8A8_UNORM": Format(28, 37, 4),
    "R8G8B8A8_SNORM": Format(31, 38, 4),
    "R8G8_UNORM": Format(49, 16, 2),
    "R8G8_SNORM": Format(51, 17, 2),
    "R8_UNORM": Format(61, 9, 1),
    "R8_SNORM": Format(63, 10, 1),
    "R10G10B10A2_UNORM": Format(24, 64, 4),
    "R11G11B10_FLOAT": Format(26, 122, 4),
    "B8G8R8A8_UNORM": Format(87, 44, 4),
}


@dataclass
class Texture:
    format: str
    size: Size
    texels: bytes = b""

    def first_texels(self) -> bytes:
        """What is not given starts as NaN or white, so that reading it too soon shows."""
        length = self.size[0] * self.size[1] * FORMATS[self.format].texel_bytes
        return self.texels or b"\xff" * length


@dataclass
class Sampler:
    is_linear: bool = True
    wraps: bool = False


@dataclass
class Dispatch:
    code: bytes
    workgroups: Size
    inputs: list[str]
    outputs: list[str]


@dataclass
class Job:
    textures: dict[str, Texture]
    samplers: list[Sampler]
    dispatches: list[Dispatch] = field(default_factory=list)
    constants: bytes = bytes(16)

    def write(self, folder: Path, *, vulkan: bool) -> Path:
        lines: list[list[object]] = []

        def stored(content: bytes) -> str:
            (folder / f"{len(lines)}.bin").write_bytes(content)
            return f"{len(lines)}.bin"

        def listed(names: list[str]) -> list[int]:
            return [len(names), *map(list(self.textures).index, names)]

        lines.append(["constants", stored(self.constants)])
        lines += [["sampler", int(each.is_linear), int(each.wraps)] for each in self.samplers]
        for texture in self.textures.values():
            numbers = FORMATS[texture.format]
            number = numbers.vulkan if vulkan else numbers.dxgi
            lines.append(["texture", number, *texture.size, stored(texture.first_texels())])
        for each in self.dispatches:
            textures = listed(each.inputs) + listed(each.outputs)
            lines.append(["pass", stored(each.code), *each.workgroups, *textures])
        path = folder / "job.txt"
        path.write_text("".join(" ".join(map(str, line)) + "\n" for line in lines))
        return path
