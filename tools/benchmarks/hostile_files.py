"""Files past upshade's limits, each built to cost as much as it can before it is refused."""

import io
import json
import math
import pickle
import struct
import sys
import zipfile
import zlib
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

import numpy as np
from onnx import NodeProto, TensorProto, helper

MIB = 1 << 20
HOOK = "//!HOOK LUMA\n//!BIND LUMA\n//!COMPUTE 8 8\n"


def zip_of(pickled: bytes, method: int = zipfile.ZIP_DEFLATED) -> bytes:
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", method) as archive:
        archive.writestr("a/data.pkl", pickled)
    return file.getvalue()


def long_pickle(mebibytes: int) -> bytes:
    return b"\x80\x02" + b"]" * (mebibytes * MIB)


def pickle_of_many_weights() -> bytes:
    layers = {f"conv.{i}.weight": np.zeros((680, 680, 3, 3), np.float32) for i in range(7)}
    first = np.zeros((680, 1, 3, 3), np.float32)
    return pickle.dumps({"quant": True, "cin.weight": first, **layers})


def pickle_memo_bomb() -> bytes:
    value: dict[str, object] = {}
    for _ in range(40):
        value = {"a": value, "b": value}
    return pickle.dumps(value)


def safetensors(shape: list[int], end: int) -> bytes:
    tensor = {"dtype": "F32", "shape": shape, "data_offsets": [0, end]}
    header = json.dumps({"body.0.weight": tensor}).encode()
    return struct.pack("<Q", len(header)) + header + bytes(64)


def model_file(layers: list[dict[str, object]]) -> bytes:
    model = {"format": "upshade-model", "version": 1, "colour": "luma", "scale": 1}
    return json.dumps({**model, "layers": layers}).encode()


def weights(name: str, *shape: int) -> TensorProto:
    data = bytes(4 * math.prod(shape))
    return TensorProto(name=name, data_type=TensorProto.FLOAT, dims=shape, raw_data=data)


def graph(nodes: Iterable[NodeProto], *initializers: TensorProto) -> bytes:
    x, y = (helper.make_tensor_value_info(n, TensorProto.FLOAT, [1, 1, "H", "W"]) for n in "xy")
    body = helper.make_graph(list(nodes), "g", [x], [y], initializers)
    model = helper.make_model(body, opset_imports=[helper.make_opsetid("", 17)])
    return bytes(model.SerializeToString())


def chain(count: int, operator: str, *operands: str, **attributes: Any) -> list[NodeProto]:
    """1,024 channels go through the operator `count` times, and then into an unknown one."""
    nodes = [helper.make_node("Conv", ["x", "wide"], ["0"])]
    for i in range(count):
        nodes.append(helper.make_node(operator, [str(i), *operands], [str(i + 1)], **attributes))
    return [*nodes, helper.make_node("Softmax", [str(count)], ["y"])]


def wide_chain(nodes: list[NodeProto], *initializers: TensorProto) -> bytes:
    return graph(nodes, weights("wide", 1024, 1, 1, 1), *initializers)


def onnx_of_many_inputs() -> bytes:
    nodes = [helper.make_node("Concat", ["c"] * 1024, [f"n{i}"], axis=0) for i in range(1023)]
    nodes.append(helper.make_node("Concat", [node.output[0] for node in nodes], ["y"], axis=0))
    return graph(nodes, weights("c", 0, 1, 1, 1))


def onnx_of_many_attributes() -> bytes:
    attributes: dict[str, Any] = {f"a{i}": 1 for i in range(100_000)}
    return graph([helper.make_node("Softmax", ["x"], ["y"], **attributes)])


def onnx_of_many_weights() -> bytes:
    parts = [weights(f"w{i}", 1024, 1024, 1, 1) for i in range(9)]
    return graph([helper.make_node("Sum", [part.name for part in parts], ["y"])], *parts)


def png_bomb() -> bytes:
    header = b"IHDR" + struct.pack(">IIBBBBB", 1 << 30, 1 << 30, 8, 0, 0, 0, 0)
    start = b"\x89PNG\r\n\x1a\n" + struct.pack(">I17sI", 13, header, zlib.crc32(header))
    return start + b"\0\0\0\0IDAT"


def fragment(functions: str, statements: str) -> bytes:
    hook = f"vec4 hook() {{ vec4 sum = LUMA_texOff(0); {statements} return sum; }}"
    return f"//!HOOK LUMA\n//!BIND LUMA\n{functions}{hook}".encode()


def macros(definition: str, count: int, use: str) -> bytes:
    lines = "".join(definition.format(i + 1, i) + "\n" for i in range(count))
    return f"{HOOK}{lines}void hook() {{ {use}; }}\n".encode()


FILES: dict[str, Callable[[], bytes]] = {
    "too-large.onnx": lambda: bytes(129 * MIB),
    "bomb.pth": lambda: zip_of(long_pickle(512)),
    "long-deflated.pth": lambda: zip_of(long_pickle(127)),
    "long-stored.pth": lambda: zip_of(long_pickle(127), zipfile.ZIP_STORED),
    "long.pickle": lambda: long_pickle(127),
    "memo-bomb.pickle": pickle_memo_bomb,
    "many-weights.pickle": pickle_of_many_weights,
    "shape-overflow.safetensors": lambda: safetensors([1 << 62, 1 << 62, 3, 3], 64),
    "offset-past-end.safetensors": lambda: safetensors([4, 1, 3, 3], 1 << 60),
    "nested.json": lambda: b"[" * (30 * MIB),
    "many-values.json": lambda: b"[" + b"0," * (15 * MIB),
    "many-layers.json": lambda: model_file([{"op": "relu"}] * 100_000),
    "cyclic.onnx": lambda: graph([helper.make_node("Add", ["x", "y"], ["y"])]),
    "empty-messages.onnx": lambda: graph([]) + b"\x42\0" * (31 * MIB),
    "large-tensor.onnx": lambda: graph(
        [helper.make_node("Conv", ["x", "w"], ["y"])], weights("w", 1024, 1024, 1, 15)
    ),
    "many-weights.onnx": onnx_of_many_weights,
    "many-inputs.onnx": onnx_of_many_inputs,
    "many-attributes.onnx": onnx_of_many_attributes,
    "long-name.onnx": lambda: graph([helper.make_node("Softmax", ["x"], ["y"], "n" * (30 * MIB))]),
    "many-channels.onnx": lambda: wide_chain(
        [*chain(4000, "Tanh")[:-1], helper.make_node("Conv", ["4000", "w"], ["y"])],
        weights("w", 1, 1024, 1, 1),
    ),
    "many-layers.onnx": lambda: wide_chain(chain(8_000, "Add", "0")),
    "many-shuffles.onnx": lambda: wide_chain(chain(8_000, "DepthToSpace", blocksize=1)),
    "many-transposes.onnx": lambda: wide_chain(chain(8_000, "Transpose")),
    "reused-weights.onnx": lambda: wide_chain(
        chain(9, "Conv", "w", auto_pad="SAME_UPPER"), weights("w", 1024, 1024, 1, 1)
    ),
    "many-tokens.glsl": lambda: (HOOK + "1 " * (60 * MIB)).encode(),
    "many-directives.glsl": lambda: b"//!HOOK LUMA\n" * (9 * MIB),
    "long-directive.glsl": lambda: b"//!HOOK LUMA\n//!WHEN " + b"1 " * (60 * MIB),
    "many-choices.glsl": lambda: (
        b"//!HOOK LUMA\n\n//!PARAM p\n//!TYPE ENUM int\n" + b"a\n" * 4_000_000
    ),
    "long-sum.glsl": lambda: macros("", 0, "max(x, x) + " * 150_000),
    "macro-bomb.glsl": lambda: macros("#define A{0} A{1} + A{1}", 60, "A60"),
    "argument-bomb.glsl": lambda: macros("#define A(x) x + x", 1, "A(" * 60 + "1" + ")" * 60),
    "endless-loop.glsl": lambda: (
        f"{HOOK}shared float t[1];\nvoid hook() {{ for (int i = 0; i < 1; i += 0) {{}} }}".encode()
    ),
    "endless-calls.glsl": lambda: fragment(
        "float f0() { return 1.0; }\n"
        + "".join(f"float f{i + 1}() {{ return f{i}() + f{i}(); }}\n" for i in range(28)),
        "sum.x = f28();",
    ),
    "endless-terms.glsl": lambda: fragment("", "for (int i = 0; i < 99; i++) sum += sum;"),
    "endless-arrays.glsl": lambda: fragment(
        "", "".join(f"mat4 a{i}[65536];\n" for i in range(50_000))
    ),
    "bomb.png": png_bomb,
}


if __name__ == "__main__":
    for name, content in FILES.items():
        (Path(sys.argv[1]) / name).write_bytes(content())
