"""Writes a seeded random picture, and what onnxruntime makes of it, as planar float32.

Usage: reference.py MODEL FOLDER WxH... For each size there are WxH.in and WxH.out.
"""

import sys
from pathlib import Path

import numpy as np
from random_graphs import open_session


def write_reference(session, stem, width, height):
    picture = session.get_inputs()[0]
    values = np.random.default_rng(width).random((1, picture.shape[1], height, width), np.float32)
    values.tofile(f"{stem}{width}x{height}.in")
    session.run(None, {picture.name: values})[0].tofile(f"{stem}{width}x{height}.out")


if __name__ == "__main__":
    model = open_session(Path(sys.argv[1]).read_bytes())
    for size in sys.argv[3:]:
        write_reference(model, f"{sys.argv[2]}/", *map(int, size.split("x")))
