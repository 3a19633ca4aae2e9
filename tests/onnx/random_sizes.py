"""Writes seeded random ONNX graphs that pool, stride, resize, normalise and convolve in groups.

Usage: random_sizes.py FOLDER COUNT. Case N is N.onnx, and for each size at which the graph is
valid N-WxH.in and N-WxH.out, which is what onnxruntime makes of it. Those are planar float32.
"""

import sys
from pathlib import Path

import numpy as np
from onnx import TensorProto, helper
from random_graphs import RandomGraph, open_session
from reference import write_reference

WHOLE_BLOCKS = (48, 72)
SIZES = [WHOLE_BLOCKS, (49, 50), (51, 59), (53, 47)]


class RandomSizes(RandomGraph):
    """Each block gives back a tensor of the size that it took."""

    def __init__(self, seed):
        super().__init__(seed)
        self.opset = 11 + seed % 13
        self.fixed_size = False
        self.needs_whole_blocks = False
        self.blocks = [
            self.pooled_gate,
            self.strided_gate,
            self.squeeze_excite,
            self.u_net,
            self.norm,
            self.grouped,
            self.reflected,
            self.unpadded,
            self.unshuffled_inside,
            self.pointwise,
        ]
        self.first_block = self.blocks[seed % len(self.blocks)]

    def layer(self, tensor, outputs, kernel=3, group=1, **attributes):
        shape = (outputs, tensor[1] // group, kernel, kernel)
        parameters = self.parameters(shape, np.prod(shape[1:]), outputs)
        if "auto_pad" not in attributes:
            attributes.setdefault("pads", [kernel // 2] * 4)
        return self.node("Conv", tensor[0], *parameters, group=group, **attributes), outputs

    def reduce(self, operator, name, axes, **attributes):
        if self.opset >= (13 if operator == "ReduceSum" else 18):
            return self.node(operator, name, self.integers(*axes), **attributes)
        return self.node(operator, name, axes=axes, **attributes)

    def sides(self, name):
        return self.slice(self.node("Shape", name), [2], [4])

    def interpolate(self, name, *amounts, **attributes):
        empty = self.constant([]) if self.opset < 13 else ""
        return self.node("Resize", name, empty, *(a or empty for a in amounts), **attributes)

    def resized_like(self, tensor, like):
        sizes = self.node("Concat", self.integers(1, tensor[1]), self.sides(like), axis=0)
        coordinates = self.pick("half_pixel", "asymmetric", "align_corners")
        how = {"mode": "linear", "coordinate_transformation_mode": coordinates}
        return self.interpolate(tensor[0], None, sizes, **how)

    def cropped_like(self, name, like):
        return self.node("Slice", name, self.integers(0, 0), self.sides(like), self.integers(2, 3))

    def pool(self, name):
        side, stride = self.pick((2, 2), (3, 2), (3, 1), (7, 3), (4, 4), (2, 3))
        padding = {"pads": [self.pick(0, side // 2)] * 4, "ceil_mode": self.pick(0, 1)}
        if self.chance(0.2) and side >= stride:
            padding = {"auto_pad": self.pick("SAME_UPPER", "SAME_LOWER")}
        operator = self.pick("MaxPool", "AveragePool")
        # Before opset 19, onnxruntime also counts what ceil_mode adds.
        if operator == "AveragePool" and "pads" in padding and not padding["ceil_mode"]:
            padding["count_include_pad"] = self.pick(0, 1)
        return self.node(operator, name, kernel_shape=[side] * 2, strides=[stride] * 2, **padding)

    def gate(self, tensor, small):
        gate = self.node("Sigmoid", self.resized_like(self.layer(small, tensor[1]), tensor[0]))
        return self.node("Mul", tensor[0], gate), tensor[1]

    def pooled_gate(self, tensor):
        return self.gate(tensor, (self.pool(tensor[0]), tensor[1]))

    def strided_gate(self, tensor):
        kernel, stride = self.pick((3, 2), (2, 2), (4, 2), (1, 2), (5, 3), (7, 2), (4, 4))
        how = {"pads": [self.pick(0, 1)] * 2 + [self.pick(0, 1, 2)] * 2}
        if self.chance(0.25) and kernel >= stride:
            how = {"auto_pad": self.pick("SAME_UPPER", "SAME_LOWER")}
        elif self.chance(0.3):
            how |= self.pick({"dilations": [2, 2]}, {"group": tensor[1]})
        small = self.layer(tensor, tensor[1], kernel, strides=[stride] * 2, **how)
        return self.gate(tensor, small)

    def squeeze_excite(self, tensor):
        name, channels = tensor
        kind = self.pick("GlobalAveragePool", "GlobalMaxPool", "ReduceMean")
        pooled = self.reduce(kind, name, (2, 3)) if "Reduce" in kind else self.node(kind, name)
        if self.chance(0.5):
            gate, _ = self.layer((pooled, channels), channels, 1)
        else:
            parameters = self.parameters((channels, channels), channels, channels)
            gate = self.node("Gemm", self.node("Flatten", pooled), *parameters, transB=1)
            gate = self.node("Reshape", gate, self.integers(1, channels, 1, 1))
        gate = self.node("HardSigmoid", gate)
        if self.chance(0.3):
            gate = self.node("Expand", gate, self.node("Shape", name))
        return self.node("Mul", *self.random.permutation([name, gate]).tolist()), channels

    def doubled(self, tensor, outputs):
        kind = self.pick("nearest", "linear", "transposed", "shuffle")
        if kind == "shuffle":
            name, _ = self.layer(tensor, 4 * outputs, 1)
            return self.node("DepthToSpace", name, blocksize=2, mode=self.pick("CRD", "DCR"))
        if kind == "transposed":
            kernel, pad = self.pick((2, 0), (4, 1))
            parameters = self.parameters((tensor[1], outputs, kernel, kernel), tensor[1], outputs)
            return self.node(
                "ConvTranspose", tensor[0], *parameters, strides=[2, 2], pads=[pad] * 4
            )
        how = {"mode": kind, "nearest_mode": self.pick("floor", "ceil", "round_prefer_floor")}
        how["coordinate_transformation_mode"] = self.pick("half_pixel", "asymmetric")
        scales = self.constant([1, 1, 2, 2])
        return self.interpolate(self.layer(tensor, outputs, 1)[0], scales, **how)

    def u_net(self, tensor, depth=0):
        name, channels = tensor
        small = self.layer(tensor, channels, strides=[2, 2])
        small = self.node("Relu", small[0]), channels
        if depth == 0 and self.chance(0.4):
            small = self.u_net(small, 1)
        large = self.doubled(small, channels)
        if self.chance(0.7):
            large = self.cropped_like(large, name)
        else:
            self.needs_whole_blocks = True
        if self.chance(0.5):
            return self.node("Add", large, name), channels
        return self.layer((self.node("Concat", large, name, axis=1), 2 * channels), channels, 1)

    def norm(self, tensor):
        name, channels = tensor
        kinds = (
            ["by hand", "length"] + ["layer"] * (self.opset >= 17) + ["rms"] * (self.opset >= 23)
        )
        kind = self.pick(*kinds)
        if kind == "length":
            length = self.node("Add", self.reduce("ReduceL2", name, [1]), self.constant(0.1))
            return self.node("Div", name, length), channels
        if kind == "by hand":
            centred = self.node("Sub", name, self.reduce("ReduceMean", name, [1]))
            squares = self.reduce("ReduceSum", self.node("Pow", centred, self.constant(2)), [-3])
            root = self.node("Sqrt", self.node("Add", squares, self.constant(0.01)))
            return self.node("Mul", centred, self.node("Reciprocal", root)), channels
        last = self.node("Transpose", name, perm=(0, 2, 3, 1))
        lists = [self.constant(self.random.uniform(0.2, 1, channels)) for _ in range(2)]
        if kind == "rms":
            last = self.node("RMSNormalization", last, lists[0], epsilon=0.01)
        else:
            last = self.node("LayerNormalization", last, *lists, epsilon=0.01)
        matrix = self.constant(self.random.normal(0, channels**-0.5, (channels, 5)))
        return self.node("Transpose", self.node("MatMul", last, matrix), perm=(0, 3, 1, 2)), 5

    def grouped(self, tensor):
        groups, inputs, outputs = self.pick(
            (8, 1, 1), (12, 1, 1), (8, 1, 2), (5, 2, 2), (4, 4, 4), (5, 3, 1), (2, 8, 3), (6, 2, 3)
        )
        wide = self.node("Relu", self.layer(tensor, groups * inputs, 1)[0]), groups * inputs
        name, channels = self.layer(wide, groups * outputs, self.pick(1, 3, 5), groups)
        return self.layer((self.activation(name), channels), tensor[1], 1)

    def reflected(self, tensor):
        radius = self.pick(1, 2)
        name = self.pad(tensor[0], (0, 0, radius, radius) * 2, "reflect")
        return self.layer((name, tensor[1]), tensor[1], 2 * radius + 1, pads=[0] * 4)

    def unpadded(self, tensor):
        name, channels = self.layer(tensor, tensor[1], pads=[0] * 4)
        name = self.node("Tanh", name)
        if self.chance(0.5):
            mode = self.pick("reflect", "edge", "constant")
            return self.pad(name, (0, 0, 1, 1) * 2, mode), channels
        parameters = self.parameters((channels, channels, 3, 3), 9 * channels, channels)
        return self.node("ConvTranspose", name, *parameters), channels

    def unshuffled_inside(self, tensor):
        name, channels = tensor
        missing = self.node("Mod", self.node("Neg", self.sides(name)), self.integers(2))
        widths = self.node("Concat", self.integers(*[0] * 6), missing, axis=0)
        whole = self.node("Pad", name, widths, mode=self.pick("reflect", "constant"))
        deep = self.node("SpaceToDepth", whole, blocksize=2), 4 * channels
        deep = self.layer(deep, 4 * channels, group=self.pick(channels, 4 * channels))
        return self.cropped_like(self.node("DepthToSpace", deep[0], blocksize=2), name), channels

    def pointwise(self, tensor):
        name, channels = tensor
        lists = [self.constant(self.random.uniform(0.3, 1, channels)) for _ in range(4)]
        name = self.node("BatchNormalization", name, *lists)
        if self.opset >= 14 and self.chance(0.5):
            return self.node("HardSwish", name), channels
        return self.node("Elu", name, alpha=self.pick(1.0, 0.4)), channels

    def model(self):
        tensor = self.first_block(self.layer(("input", self.colours), self.pick(4, 6, 9)))
        for _ in range(self.pick(0, 1, 2)):
            tensor = self.pick(*self.blocks)(tensor)
        scale = self.pick(1, 2, 3)
        name, _ = self.layer(tensor, self.colours * scale**2, 1)
        name = self.node("Mul", name, self.constant(0.2))
        name = self.node("DepthToSpace", name, blocksize=scale, mode="CRD")
        base = self.interpolate("input", self.constant([1, 1, scale, scale]), mode="linear")
        shape = [1, self.colours, "height", "width"]
        graph = helper.make_graph(
            [*self.nodes, helper.make_node("Add", [name, base], ["output"])],
            "random",
            [helper.make_tensor_value_info("input", TensorProto.FLOAT, shape)],
            [helper.make_tensor_value_info("output", TensorProto.FLOAT, None)],
            self.initializers,
        )
        opsets = [helper.make_opsetid("", self.opset)]
        return helper.make_model(graph, opset_imports=opsets, ir_version=8)


def write_case(folder, seed):
    graph = RandomSizes(seed)
    model = graph.model().SerializeToString()
    (folder / f"{seed}.onnx").write_bytes(model)
    session = open_session(model)
    for width, height in [WHOLE_BLOCKS] if graph.needs_whole_blocks else SIZES:
        write_reference(session, folder / f"{seed}-", width, height)


if __name__ == "__main__":
    for case in range(int(sys.argv[2])):
        write_case(Path(sys.argv[1]), case)
