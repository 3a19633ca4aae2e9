// Seeded model files that between them use every operation, both paddings and every scale.
// They are small because software drivers take seconds to compile a thousand weights.

import { seeded } from "./pictures.js";

const random = seeded(5);
const values = (count, reach) => Array.from({ length: count }, () => (2 * random() - 1) * reach);

/** With a gain of 1, a signal keeps about its strength. */
function conv(inputs, outputs, { kernel = 3, gain = 1, ...rest } = {}) {
  const taps = inputs * kernel ** 2;
  const data = values(outputs * taps, gain * Math.sqrt(3 / taps));
  const weight = { shape: [outputs, inputs, kernel, kernel], data };
  return { op: "conv", weight, bias: values(outputs, 0.1 * gain), ...rest };
}

const model = (fields) => ({ format: "upshade-model", version: 1, ...fields });
const clip = { op: "clip", min: 0, max: 1 };

/** It would end a comment, a string, an element or a folder, if taken for more than text. */
export const HOSTILE = `../</script><img src=x onerror="document.title='run'"> */ \${x} &amp;\n//!HOOK\u2028\`\\`;

export const MODELS = {
  "deep luma": model({
    colour: "luma",
    scale: 2,
    padding: "edge",
    base: "bilinear",
    layers: [...[1, 4, 4].flatMap((inputs) => [conv(inputs, 4), clip]), conv(4, 4, { gain: 0.4 })],
  }),
  "RGB with skips": model({
    colour: "rgb",
    scale: 2,
    padding: "zero",
    base: "nearest",
    clamp: true,
    layers: [
      conv(3, 4),
      { op: "prelu", slopes: values(4, 0.3), name: "features" },
      conv(4, 4),
      { op: "relu" },
      conv(4, 4, { kernel: 1, gain: 0.5, name: "branch" }),
      { op: "add", inputs: ["features", "branch"], name: "sum" },
      { op: "concat", inputs: ["sum", "features"] },
      conv(8, 12, { kernel: 1, gain: 0.1 }),
    ],
  }),
  "gated BGR at 3x": model({
    colour: "bgr",
    scale: 3,
    padding: "edge",
    base: "lanczos3",
    layers: [
      conv(3, 2, { kernel: 5, name: "wide" }),
      conv(2, 2, { kernel: 1 }),
      { op: "sigmoid", name: "gate" },
      { op: "multiply", inputs: ["wide", "gate"] },
      { op: "tanh" },
      conv(2, 27, { kernel: 1, gain: 0.3 }),
    ],
  }),
  "luma at 4x": model({
    colour: "luma",
    scale: 4,
    padding: "zero",
    layers: [
      conv(1, 7),
      { op: "leaky_relu", slope: 0.2 },
      conv(7, 16, { kernel: 1, gain: 0.2 }),
      { op: "affine", scale: [1.1], offset: [0.5] },
    ],
  }),
  "YCbCr at 1x": model({
    colour: "ycbcr",
    scale: 1,
    padding: "edge",
    base: "nearest",
    layers: [conv(3, 4), clip, conv(4, 3, { gain: 0.15, padding: "zero" })],
  }),
  "unshuffled RGB with a margin": model({
    version: 2,
    colour: "rgb",
    scale: 2,
    unshuffle: 2,
    margin: 1,
    base: "bilinear",
    layers: [
      conv(12, 4, { kernel: 1 }),
      { op: "mish" },
      conv(4, 4),
      { op: "slice", first: 1, count: 2 },
      { op: "gelu" },
      conv(2, 48, { kernel: 1, gain: 0.3 }),
    ],
  }),
};

/** Little work for a large buffer, once its layers are passes of their own. */
export const WIDE_MODEL = model({
  colour: "luma",
  scale: 1,
  base: "nearest",
  layers: [
    conv(1, 1),
    { op: "relu" },
    conv(1, 64, { kernel: 1 }),
    { op: "relu" },
    conv(64, 1, { kernel: 1 }),
    { op: "relu" },
    conv(1, 1, { gain: 0.5 }),
  ],
});

/** Its linear layers fold into two with border terms, and a branch from the picture. */
export const FOLDING_MODEL = model({
  colour: "luma",
  scale: 2,
  padding: "zero",
  base: "bilinear",
  layers: [
    conv(1, 16, { name: "first" }),
    conv(16, 4),
    { op: "relu" },
    conv(4, 16, { name: "last" }),
    { op: "add", inputs: ["first", "last"] },
    conv(16, 4, { gain: 0.2 }),
  ],
});

/** It pools, strides, shuffles, normalises and takes a mean of the whole picture. */
export const RESIZING_MODEL = model({
  version: 3,
  colour: "luma",
  scale: 2,
  base: "bilinear",
  layers: [
    conv(1, 8, { padding: "reflect" }),
    { op: "elu", name: "skip" },
    conv(8, 4, { stride: 2 }),
    { op: "rms_norm", epsilon: 0.01 },
    { op: "pool", kind: "padded_mean", window: 3, stride: 1, pad: 1 },
    { op: "unshuffle", factor: 2 },
    conv(1, 16, { groups: 16, kernel: 5 }),
    { op: "shuffle", factor: 2 },
    conv(4, 8, { kernel: 1 }),
    { op: "resize", filter: "bilinear", enlarge: 2, name: "large" },
    { op: "add", inputs: ["large", "skip"], name: "sum" },
    { op: "pool", kind: "mean", size: 1 },
    conv(8, 8, { kernel: 1, gain: 4 }),
    { op: "hard_sigmoid" },
    { op: "resize", filter: "nearest", size: "sum", name: "gate" },
    { op: "multiply", inputs: ["sum", "gate"] },
    conv(8, 4, { kernel: 1, gain: 0.3 }),
  ],
});
