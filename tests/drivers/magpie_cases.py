"""Small networks and a window for the tests of Magpie's effects, and what the CPU makes of them."""

import array
import json
import math
import random
import subprocess

from running import PROGRAM

LUMA = (0.299, 0.587, 0.114)


def write_network(path, layers, **keys):
    """A layer is a model file's, or a random convolution's outputs, window and any other keys."""
    noise = random.Random(path.stem)
    channels = (1 if keys["colour"] == "luma" else 3) * keys.get("unshuffle", 1) ** 2
    phases = channels * keys["scale"] ** 2
    made = []
    for layer in [*layers, (phases, 3)]:
        if isinstance(layer, tuple):
            outputs, window, *others = layer
            is_last = len(made) == len(layers)
            bound = (0.5 if is_last else 1.7) / math.sqrt(channels) / window
            count = outputs * channels * window**2
            weights = [noise.uniform(-bound, bound) for _ in range(count)]
            level = 0.5 if "base" not in keys else 0 if is_last else 0.2
            layer = {
                "op": "conv",
                "weight": {"shape": [outputs, channels, window, window], "data": weights},
                "bias": [level + noise.uniform(-0.05, 0.05) for _ in range(outputs)],
            } | dict(*others)
            channels = outputs
        made.append(layer)
    path.write_text(json.dumps({"format": "upshade-model", "version": 2, "layers": made} | keys))
    return path


class Window:
    """Waves and grain in colour. From `calm_from` on it is a slow gradient."""

    def __init__(self, folder, width, height, calm_from=math.inf):
        noise = random.Random(1)

        def level(x, y, colour):
            if x >= calm_from:
                return 70 + 40 * colour + x / 4 + y / 8
            return 110 + 80 * math.sin((x + 3) * (y + 2) / 40 + colour) + 30 * noise.random()

        self.size = width, height
        self.pixels = [
            [round(level(x, y, colour)) for colour in range(3)]
            for y in range(height)
            for x in range(width)
        ]
        self.bgra = bytes(step for pixel in self.pixels for step in (*reversed(pixel), 255))
        self.path = folder / f"{width}x{height}.png"
        raw = ["-f", "rawvideo", "-pix_fmt", "bgra", "-s", self.path.stem, "-i", "-"]
        command = ["ffmpeg", "-v", "error", *raw, "-pix_fmt", "rgb24", self.path]
        subprocess.run(command, input=self.bgra, check=True)

    def bilinear(self, index, scale):
        width, height = self.size

        def taps(at, length):
            first, part = divmod((at + 0.5) / scale - 0.5, 1)
            return [(max(int(first), 0), 1 - part), (min(int(first) + 1, length - 1), part)]

        row, column = divmod(index, width * scale)
        weighted = [
            (self.pixels[y * width + x], across * down / 255)
            for y, down in taps(row, height)
            for x, across in taps(column, width)
        ]
        return [sum(pixel[colour] * weight for pixel, weight in weighted) for colour in range(3)]

    def on_cpu(self, model, is_luma, *options):
        """Pixels of three values from 0 to 255, which are not rounded."""
        result = self.path.with_suffix(".f32")
        subprocess.run(
            [PROGRAM, "upscale", model, self.path, result, "--cpu", "--range=1", *options],
            check=True,
        )
        values = array.array("f", result.read_bytes())
        count = len(values) // 3
        pixels = [values[index::count] for index in range(count)]
        if is_luma:
            # `upscale` enlarges chroma by Lanczos, and an effect bilinearly.
            scale = math.isqrt(count // len(self.pixels))
            for index, pixel in enumerate(pixels):
                smooth = self.bilinear(index, scale)
                change = sum(k * (a - b) for k, a, b in zip(LUMA, pixel, smooth, strict=True))
                pixels[index] = [value + change for value in smooth]
        return [[255 * min(max(value, 0), 1) for value in pixel] for pixel in pixels]


def compare(rgba, expected):
    """The PSNR, and the worst pixel's error in steps."""
    errors = [
        rgba[4 * index + colour] - value
        for index, pixel in enumerate(expected)
        for colour, value in enumerate(pixel)
    ]
    assert len(rgba) == 4 * len(expected)
    assert set(rgba[3::4]) == {255}
    decibels = 10 * math.log10(255**2 * len(errors) / sum(error**2 for error in errors))
    worst = max(map(abs, errors))
    print(f"{decibels:.1f} dB, worst pixel {worst:.2f}")
    return decibels, worst
