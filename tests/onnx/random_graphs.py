"""Writes seeded random ONNX graphs with an input for each, and what onnxruntime makes of it.

Usage: random_graphs.py FOLDER COUNT. Case N is N.onnx, N.in and N.out. The last two are planar
float32, and the input is 13x9.
"""

import sys
from pathlib import Path

import numpy as np
import onnxruntime
from onnx import TensorProto, helper, numpy_helper

HEIGHT, WIDTH = 9, 13


class RandomGraph:
    """A tensor is passed around as its name and its number of channels."""

    def __init__(self, seed):
        self.random = np.random.default_rng(seed)
        self.opset = 10 + seed % 14
        self.colours = self.pick(1, 3)
        self.fixed_size = self.chance(0.3)
        self.channels_last = self.chance(0.15)
        self.nodes = []
        self.initializers = []

    def pick(self, *choices):
        return choices[self.random.integers(len(choices))]

    def chance(self, probability):
        return self.random.random() < probability

    def node(self, operator, *inputs, **attributes):
        name = f"{operator}{len(self.nodes)}"
        self.nodes.append(helper.make_node(operator, inputs, [name], **attributes))
        return name

    def constant(self, values, dtype=np.float32):
        """Stores it in one of the ways that exporters do."""
        array = np.asarray(values, dtype)
        if dtype == np.float32 and self.chance(0.1):
            return self.node("Cast", self.constant(array, np.float16), to=TensorProto.FLOAT)
        name = f"constant{len(self.initializers)}"
        tensor = numpy_helper.from_array(array, name)
        if self.chance(0.3):
            tensor = helper.make_tensor(name, tensor.data_type, array.shape, array.ravel())
        if self.chance(0.3):
            return self.node("Constant", value=tensor)
        self.initializers.append(tensor)
        # onnxruntime's shape inference fails on sizes that pass through an Identity.
        return self.node("Identity", name) if dtype != np.int64 and self.chance(0.1) else name

    def integers(self, *values):
        return self.constant(values, np.int64)

    def per_channel(self, channels, low, high):
        shape = self.pick((), (1,), (channels, 1, 1), (1, channels, 1, 1))
        return self.constant(self.random.uniform(low, high, shape))

    def parameters(self, shape, fan_in, outputs):
        weights = self.constant(self.random.normal(0, fan_in**-0.5, shape))
        if self.chance(0.3):
            return [weights]
        return [weights, self.constant(self.random.normal(0, 0.1, outputs))]

    def groups(self, inputs, outputs):
        return int(np.gcd(inputs, outputs)) if self.chance(0.2) else 1

    def split(self, totals):
        """Pads of the given totals, mostly even."""
        before = [t // 2 if self.chance(0.8) else self.random.integers(t + 1) for t in totals]
        return [int(p) for p in (*before, *np.subtract(totals, before))]

    def conv(self, tensor, outputs, may_repeat_edges=True):
        name, inputs = tensor
        kernel = self.pick((1, 1), (3, 3), (3, 3), (5, 5), (1, 3), (5, 3), (2, 4))
        dilations = self.pick((1, 1), (1, 1), (1, 1), (2, 1))
        group = self.groups(inputs, outputs)
        pads = self.split([(k - 1) * d for k, d in zip(kernel, dilations, strict=True)])
        padding = {"pads": pads}
        if dilations == (1, 1) and self.chance(0.3):
            padding = {"auto_pad": self.pick("SAME_UPPER", "SAME_LOWER")}
        elif self.chance(0.2):
            mode = self.pick("edge", "constant") if may_repeat_edges else "constant"
            name = self.pad(name, (0, 0, *pads[:2], 0, 0, *pads[2:]), mode)
            padding = self.pick({}, {"auto_pad": "VALID"})
        shape = (outputs, inputs // group, *kernel)
        parameters = self.parameters(shape, np.prod(shape[1:]), outputs)
        name = self.node("Conv", name, *parameters, group=group, dilations=dilations, **padding)
        return name, outputs

    def conv_transpose(self, tensor, outputs, stride):
        name, inputs = tensor
        kernel = [stride + self.pick(0, 1, 2, 5) for _ in range(2)]
        group = self.groups(inputs, outputs)
        extra = [int(self.random.integers(stride)) for _ in range(2)]
        totals = [k - stride + e for k, e in zip(kernel, extra, strict=True)]
        padding = {"pads": self.split(totals), "output_padding": extra}
        if self.chance(0.3):
            padding = {"auto_pad": self.pick("SAME_UPPER", "SAME_LOWER")}
        shape = (inputs, outputs // group, *kernel)
        parameters = self.parameters(shape, inputs * np.prod(kernel) / stride**2, outputs)
        name = self.node(
            "ConvTranspose", name, *parameters, group=group, strides=[stride] * 2, **padding
        )
        return name, outputs

    def clip(self, name, low, high):
        if self.chance(0.2):
            lowered = self.node("Min", name, self.constant(high))
            return self.node("Max", self.constant(low), lowered)
        if self.opset < 11:
            return self.node("Clip", name, min=low, max=high)
        bounds = [self.constant(bound) if self.chance(0.9) else "" for bound in (low, high)]
        return self.node("Clip", name, *bounds)

    def activation(self, name):
        if self.opset >= 20 and self.chance(0.3):
            return self.node("Gelu", name, approximate=self.pick("none", "tanh"))
        if self.opset >= 18 and self.chance(0.3):
            return self.node("Mish", name)
        return self.node(
            self.pick("Relu", "Sigmoid", "Tanh", "Identity", "Neg", "Softplus", "Erf"), name
        )

    def pad(self, name, widths, mode):
        if self.opset < 11:
            return self.node("Pad", name, pads=widths, mode=mode)
        return self.node("Pad", name, self.integers(*widths), mode=mode)

    def slice(self, name, *lists):
        return self.node("Slice", name, *(self.integers(*values) for values in lists))

    def some_channels(self, tensor):
        name, channels = tensor
        if channels == 1 or self.chance(0.15):
            return self.node("Tile", name, self.integers(1, 2, 1, 1)), 2 * channels
        cut = int(self.random.integers(1, channels))
        if self.chance(0.5):
            start, end, step = self.pick((0, cut, 1), (cut, 99, 1), (0, 99, 2), (-1, -99, -1))
            count = len(range(channels)[start:end:step])
            return self.slice(name, [start], [end], [1], [step]), count
        sizes = (cut, channels - cut)
        inputs, attributes = [name], {"split": sizes}
        if self.opset >= 13:
            inputs, attributes = [name, self.integers(*sizes)], {}
        parts = [f"Split{len(self.nodes)}_{index}" for index in range(2)]
        self.nodes.append(helper.make_node("Split", inputs, parts, axis=1, **attributes))
        return self.combine(self.elementwise((parts[1], sizes[1])), (parts[0], sizes[0]))

    def elementwise(self, tensor):
        name, channels = tensor
        kind = self.pick("plain", "plain", "leaky", "prelu", "clip", "constant", "silu", "cast")
        if kind == "plain":
            name = self.activation(name)
        elif kind == "leaky":
            name = self.node("LeakyRelu", name, **self.pick({}, {"alpha": 0.2}))
        elif kind == "prelu":
            name = self.node("PRelu", name, self.per_channel(channels, -0.5, 1.5))
        elif kind == "clip":
            name = self.clip(name, -0.25, 0.5)
        elif kind == "silu":
            name = self.node("Mul", name, self.node("Sigmoid", name))
        elif kind == "cast":
            name = self.node("Cast", name, to=TensorProto.FLOAT)
        else:
            operator = self.pick("Add", "Sub", "Mul", "Div")
            operands = [name, self.per_channel(channels, 0.5, 1.5)]
            if operator != "Div" and self.chance(0.5):
                operands.reverse()
            name = self.node(operator, *operands)
        return name, channels

    def combine(self, a, b):
        if (a[1] != b[1] and min(a[1], b[1]) > 1) or self.chance(0.2):
            return self.node("Concat", a[0], b[0], axis=self.pick(1, -3)), a[1] + b[1]
        return self.node(self.pick("Add", "Sub", "Mul"), a[0], b[0]), max(a[1], b[1])

    def sizes(self, name, before, scale):
        """A shape that ends in `scale` times the tensor's height and width."""
        shape = self.node("Shape", name)
        if self.chance(0.5):
            extent = self.node("Slice", shape, self.integers(2), self.integers(2**63 - 1))
        else:
            extent = self.node("Gather", shape, self.integers(-2, 3))
        extent = self.node("Mul", extent, self.constant(scale, np.int64))
        return self.node("Concat", self.integers(*before), extent, axis=0)

    def shuffle(self, tensor, block):
        name, channels = tensor[0], tensor[1] // block**2
        mode = self.pick("CRD", "DCR")
        if self.chance(0.6) and (self.opset >= 11 or mode == "DCR"):
            attributes = {"mode": mode} if self.opset >= 11 else {}
            return self.node("DepthToSpace", name, blocksize=block, **attributes), channels
        if mode == "CRD":
            blocks, order = (-1, channels, block, block), (0, 1, 4, 2, 5, 3)
        else:
            blocks, order = (0, block, block, channels), (0, 3, 4, 1, 5, 2)
        cut = self.node("Reshape", name, self.sizes(name, blocks, 1))
        moved = self.node("Transpose", cut, perm=order)
        return self.node("Reshape", moved, self.sizes(name, (1, channels), block)), channels

    def enlarge(self, tensor, outputs, scale, at_input_size):
        if self.chance(0.3):
            return self.conv_transpose(tensor, outputs, scale)
        tensor = self.conv(tensor, outputs * scale**2, at_input_size)
        if self.chance(0.2):
            tensor = self.elementwise(tensor)
        return self.shuffle(tensor, scale)

    def resize(self, name, scale, is_last):
        scales = self.constant([1, 1, scale, scale])
        if self.opset < 11:
            return self.node("Resize", name, scales, mode=self.pick("nearest", "linear"))
        unused = self.constant([]) if self.opset < 13 else ""
        inputs = [unused, scales]
        if self.fixed_size and self.chance(0.5):
            sizes = self.integers(1, self.colours, HEIGHT * scale, WIDTH * scale)
            inputs = [unused, unused, sizes]
        elif self.chance(0.3):
            inputs = [unused, unused, self.sizes(name, (1, self.colours), scale)]
        mode = self.pick("nearest", "linear", "cubic")
        coordinates = ["half_pixel", "pytorch_half_pixel", "asymmetric"]
        if mode == "nearest" and self.opset < 13:
            coordinates.append("tf_half_pixel_for_nn")
        return self.node(
            "Resize",
            name,
            *inputs,
            mode=mode,
            coordinate_transformation_mode=self.pick(*coordinates),
            nearest_mode=self.pick("floor", "ceil", "round_prefer_floor", "round_prefer_ceil"),
            cubic_coeff_a=self.pick(-0.75, -0.5),
            exclude_outside=int(is_last and mode == "cubic" and self.chance(0.5)),
        )

    def head(self, tensor, picture):
        stages = self.pick((1,), (2,), (2,), (3,), (4,), (2, 2))
        for index, scale in enumerate(stages):
            outputs = self.colours if index == len(stages) - 1 else 2
            tensor = self.enlarge(tensor, outputs, scale, index == 0)
            if self.chance(0.3):
                tensor = self.elementwise(tensor)
        if self.chance(0.1):
            tensor = self.conv(tensor, self.colours, may_repeat_edges=False)
        name = tensor[0]
        if self.chance(0.7):
            is_last = self.chance(0.8)
            operands = [name, self.resize(picture, int(np.prod(stages)), is_last)]
            operator = "Add" if is_last else self.pick("Add", "Sub", "Mul")
            name = self.node(operator, *operands[:: self.pick(1, -1)])
            if is_last:
                return name if self.chance(0.5) else self.unit_clip(name)
        return self.clip(name, 0.0, 1.0) if self.chance(0.3) else name

    def unit_clip(self, name):
        return self.node("Min", self.node("Relu", name), self.constant(1))

    def body(self, tensor):
        tensors = [tensor]
        for _ in range(self.random.integers(2, 10)):
            step = self.pick("conv", "conv", "elementwise", "elementwise", "combine", "channels")
            if step == "conv":
                tensors.append(self.conv(tensors[-1], self.pick(1, 4, 6, 6)))
            elif step == "elementwise":
                tensors.append(self.elementwise(tensors[-1]))
            elif step == "channels":
                tensors.append(self.some_channels(tensors[-1]))
            else:
                pair = [tensors[-1], self.pick(*tensors)]
                tensors.append(self.combine(*pair[:: self.pick(1, -1)]))
        return tensors[-1]

    def plain(self, picture):
        return self.head(self.body((picture, self.colours)), picture)

    def with_base(self, name, picture, scale):
        if self.chance(0.5):
            name = self.node("Add", name, self.resize(picture, scale, True))
        return self.unit_clip(name) if self.chance(0.5) else name

    def padded_once(self, picture):
        """Unpadded convolutions and crops use up a margin, as in waifu2x."""
        depth, scale = self.pick(1, 2, 3), self.pick(1, 2, 3)
        widths = (0, 0, depth + 1, depth + 1) * 2
        name = self.pad(picture, widths, self.pick("reflect", "edge", "constant"))
        tensor = (name, self.colours)
        if self.chance(0.3):
            tensor = self.conv(tensor, 4)
        for _ in range(depth):
            skip = self.slice(tensor[0], [1, 1], [-1, -1], [2, 3]), tensor[1]
            name = self.node("Conv", tensor[0], *self.parameters((4, tensor[1], 3, 3), 36, 4))
            tensor = self.elementwise((name, 4))
            if self.chance(0.5):
                tensor = self.combine(tensor, skip)
        parameters = self.parameters(
            (tensor[1], self.colours, scale + 2, scale + 2), 16, self.colours
        )
        name = self.node(
            "ConvTranspose", tensor[0], *parameters, strides=[scale] * 2, pads=[scale + 1] * 4
        )
        return self.with_base(name, picture, scale)

    def unshuffled(self, picture):
        """Padded to whole blocks and cropped again, as in AnimeJaNai."""
        block, scale = self.pick((2, 2), (2, 2), (2, 1), (3, 1), (4, 1))
        mode = self.pick("reflect", "edge", "constant")
        extent = self.sizes(picture, (), 1)
        if self.fixed_size:
            name = self.pad(picture, (0,) * 6 + (-HEIGHT % block, -WIDTH % block), mode)
        else:
            missing = self.node("Mod", self.node("Neg", extent), self.integers(block))
            widths = self.node("Concat", self.integers(*[0] * 6), missing, axis=0)
            name = self.node("Pad", picture, widths, mode=mode)
        if self.chance(0.5):
            name = self.node("SpaceToDepth", name, blocksize=block)
        else:
            name = self.node("Unsqueeze", name, self.integers(3))
            name = self.node("Reshape", name, self.integers(0, 0, -1, block, 0))
            name = self.node("Reshape", name, self.integers(0, 0, 0, 0, -1, block))
            name = self.node("Transpose", name, perm=(0, 1, 3, 5, 2, 4))
            name = self.node("Reshape", name, self.integers(0, -1, 1, 1, 0, 0))
            name = self.node("Squeeze", name, self.integers(2, 3))
        tensor = self.body(self.conv((name, self.colours * block**2), 6))
        name, _ = self.enlarge(tensor, self.colours, block * scale, True)
        ends = self.node("Mul", extent, self.integers(scale))
        name = self.node("Slice", name, self.integers(0, 0), ends, self.integers(2, 3))
        return self.with_base(name, picture, scale)

    def model(self):
        picture = "input"
        shape = ["batch", self.colours, "height", "width"]
        if self.fixed_size:
            shape = [1, self.colours, HEIGHT, WIDTH]
        if self.channels_last:
            shape = [shape[axis] for axis in (0, 2, 3, 1)]
            picture = self.node("Transpose", picture, perm=(0, 3, 1, 2))

        kinds = [self.plain] * 4 + [self.padded_once] + [self.unshuffled] * (self.opset >= 13)
        output = self.pick(*kinds)(picture)
        if self.channels_last:
            output = self.node("Transpose", output, perm=(0, 2, 3, 1))

        graph = helper.make_graph(
            self.nodes,
            "random",
            [helper.make_tensor_value_info("input", TensorProto.FLOAT, shape)],
            [helper.make_tensor_value_info(output, TensorProto.FLOAT, None)],
            self.initializers,
        )
        opsets = [helper.make_opsetid("", self.opset)]
        return helper.make_model(graph, opset_imports=opsets, ir_version=8)


def open_session(model):
    options = onnxruntime.SessionOptions()
    options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL
    options.intra_op_num_threads = 1
    options.log_severity_level = 3
    return onnxruntime.InferenceSession(model, options, ["CPUExecutionProvider"])


def write_case(folder, seed):
    graph = RandomGraph(seed)
    model = graph.model().SerializeToString()
    session = open_session(model)

    picture = graph.random.random((1, graph.colours, HEIGHT, WIDTH), np.float32)
    order = (0, 2, 3, 1) if graph.channels_last else (0, 1, 2, 3)
    (result,) = session.run(None, {"input": picture.transpose(order)})
    (folder / f"{seed}.onnx").write_bytes(model)
    picture.tofile(folder / f"{seed}.in")
    result.transpose(np.argsort(order)).tofile(folder / f"{seed}.out")


if __name__ == "__main__":
    for case in range(int(sys.argv[2])):
        write_case(Path(sys.argv[1]), case)
