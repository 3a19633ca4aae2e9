"""Writes deep networks and large pictures into the folder that the argument names."""

import pickle
import sys
from pathlib import Path

import numpy as np
from PIL import Image

RANDOM = np.random.default_rng(1)
WIDTH = 32


def network(depth: int) -> dict[str, object]:
    """A CuNNy whose layers are near the identity, so that a deep one neither fades nor explodes."""

    def weights(outputs: int, inputs: int, spread: float) -> np.ndarray:
        return RANDOM.normal(0, spread, (outputs, inputs, 3, 3)).astype(np.float32)

    layers = {f"conv.{index}.weight": weights(WIDTH, WIDTH, 0.005) for index in range(depth)}
    for layer in layers.values():
        layer[:, :, 1, 1] += np.eye(WIDTH)
    ends = {"cin.weight": weights(WIDTH, 1, 0.3), "cout.weight": weights(4, WIDTH, 0.002)}
    return {"quant": True, **layers, **ends}


def picture(width: int, height: int) -> Image.Image:
    coarse = RANDOM.integers(0, 256, (height // 8, width // 8, 3), np.uint8)
    return Image.fromarray(coarse).resize((width, height), Image.Resampling.BICUBIC)


if __name__ == "__main__":
    folder = Path(sys.argv[1])
    for depth in (8, 80):
        (folder / f"{depth}x{WIDTH}.pickle").write_bytes(pickle.dumps(network(depth)))
    for name, factor in {"1080p": 1, "4k": 2, "8k": 4}.items():
        picture(1920 * factor, 1080 * factor).save(folder / f"{name}.png", compress_level=1)
