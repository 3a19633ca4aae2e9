// Every math mode and variant, run by Dawn, against the CPU.

import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { test } from "node:test";
import { download, openDawnForTests, openDevice, sourceTexture, targetTexture } from "./support/dawn.js";
import { FOLDING_MODEL, MODELS, RESIZING_MODEL } from "./support/models.js";
import { needs } from "./support/needs.js";
import { cutOutDisc, partlyCalmPicture, psnr, testPicture } from "./support/pictures.js";
import { exportFolder, importRuntime, onCpu, readManifest, writeModel } from "./support/upshade.js";

const REQUIRED_PSNR = { fp32: 60, fp16: 60, dp4a: 45 };
const SIZES = [
  [1, 1],
  [2, 37],
  [41, 3],
  [16, 16],
  [67, 45],
];

/** The first two then run as large models do. Small tiles shorten what lavapipe has to compile. */
const TUNING = {
  "deep luma": "fuse=2,kernel=looped,tile=8x8,threads=64",
  "RGB with skips": "fuse=2,tile=8x8,threads=64",
  "gated BGR at 3x": "tile=8x8,threads=64",
  "luma at 4x": "tile=8x8,threads=64",
  "unshuffled RGB with a margin": "fuse=2,kernel=looped,tile=8x8,threads=64",
};

const gpu = openDawnForTests();
needs(await gpu.requestAdapter(), "a Vulkan driver that Dawn accepts, such as a recent lavapipe");

/** An upscaler on a device that has just what the variant needs. */
async function openVariant(folder, variant, options) {
  const { createUpscaler } = await importRuntime(folder);
  const device = await openDevice(gpu, variant.features);
  const wgslLanguageFeatures = new Set(variant.language_features);
  const upscaler = await createUpscaler({ device, gpu: { wgslLanguageFeatures }, ...options });
  assert.deepEqual(Object.keys(upscaler.shaders), variant.files);
  return upscaler;
}

async function onGpu(upscaler, picture) {
  const { device, model } = upscaler;
  const target = targetTexture(device, picture, model.scale, "rgba32float");
  upscaler.upscale(sourceTexture(device, picture), target);
  return download(device, target);
}

/** Every value of an 8-bit picture, enlarged. */
function bilinear({ width, height, data }, scale) {
  const taps = (position, size) => {
    const centre = Math.min(Math.max((position + 0.5) / scale - 0.5, 0), size - 1);
    return [
      [Math.floor(centre), 1 - (centre % 1)],
      [Math.ceil(centre), centre % 1],
    ];
  };
  return Float32Array.from({ length: data.length * scale ** 2 }, (_, index) => {
    const pixel = index >> 2;
    let sum = 0;
    for (const [y, yShare] of taps(Math.floor(pixel / (width * scale)), height)) {
      for (const [x, xShare] of taps(pixel % (width * scale), width)) {
        sum += (data[(y * width + x) * 4 + (index & 3)] / 255) * xShare * yShare;
      }
    }
    return sum;
  });
}

function casesOf(model, { colour, scale }) {
  return SIZES.map(([width, height], seed) => {
    const picture = testPicture(width, height, { seed, grey: colour === "luma" });
    return { picture, expected: onCpu(model, picture, scale) };
  });
}

async function checkVariants(t, folder, cases, required) {
  for (const variant of readManifest(folder).variants) {
    const upscaler = await openVariant(folder, variant);
    const figures = [];
    for (const { picture, expected } of cases) {
      figures.push(psnr(await onGpu(upscaler, picture), expected));
    }
    const report = `${variant.files[0]}: ${figures.map((dB) => dB.toFixed(1)).join(", ")} dB`;
    t.diagnostic(report);
    assert.ok(
      figures.every((dB) => dB >= required),
      report,
    );
    upscaler.device.destroy();
  }
}

for (const [name, json] of Object.entries(MODELS)) {
  const model = writeModel(json);
  const cases = casesOf(model, json);
  const largest = cases.at(-1);

  test(`${name} does far more than a bilinear enlargement`, () => {
    assert.ok(psnr(bilinear(largest.picture, json.scale), largest.expected) < 35);
  });

  for (const [math, required] of Object.entries(REQUIRED_PSNR)) {
    test(`${name} in ${math} matches the CPU`, async (t) => {
      const folder = exportFolder(model, math, TUNING[name]);
      const { variants } = readManifest(folder);
      assert.deepEqual([...variants.at(-1).features, ...variants.at(-1).language_features], []);
      assert.equal(variants.length > 1, math !== "fp32");

      await checkVariants(t, folder, cases, required);
    });
  }
}

test("Winograd's products match the CPU", async (t) => {
  const folder = exportFolder("tiny", "fp16", "winograd=on,fuse=2,tile=8x8,threads=32");
  const cases = casesOf("tiny", { colour: "luma", scale: 2 });
  await checkVariants(t, folder, cases, REQUIRED_PSNR.fp16);
});

test("folded layers match the CPU up to the border", async (t) => {
  const model = writeModel(FOLDING_MODEL);
  const folder = exportFolder(model, "fp16", "arrangement=3,tile=8x8,threads=64");
  await checkVariants(t, folder, casesOf(model, FOLDING_MODEL), REQUIRED_PSNR.fp16);
});

test("a network that changes its size matches the CPU, and takes only whole pictures", async (t) => {
  const model = writeModel(RESIZING_MODEL);
  const folder = exportFolder(model, "fp16", "kernel=looped,tile=8x8,threads=64");
  const cases = casesOf(model, RESIZING_MODEL);
  const { picture, expected } = cases.at(-1);
  assert.ok(psnr(bilinear(picture, 2), expected) < 35);
  await checkVariants(t, folder, cases, REQUIRED_PSNR.fp16);

  const { variants } = readManifest(folder);
  const whole = await openVariant(folder, variants[0]);
  const tall = testPicture(2001, 41);
  const inSteps = await whole.read(tall, { onProgress: () => {} });
  assert.ok(Buffer.from(inSteps.data).equals(Buffer.from((await whole.read(tall)).data)));
  const cramped = await openVariant(folder, variants[0], { maxBufferBytes: 40_000 });
  await assert.rejects(onGpu(cramped, tall), { code: "too-large", message: /whole picture/ });
  for (const { device } of [whole, cramped]) device.destroy();
});

test("skipping calm areas stays near the CPU, and gives the same result in bands", async (t) => {
  const folder = exportFolder("tiny", "fp16", "skip=always,kernel=looped,tile=8x8,threads=64");
  const cases = [
    [1, 1],
    [2, 2],
    [131, 67],
  ].map(([width, height]) => {
    const picture = partlyCalmPicture(width, height);
    return { picture, expected: onCpu("tiny", picture, 2) };
  });
  await checkVariants(t, folder, cases, REQUIRED_PSNR.fp16);

  const { picture, expected } = cases.at(-1);
  const { variants, buffers } = readManifest(folder);
  const rowBytes = picture.width * Math.max(...buffers.map((buffer) => buffer.bytes_per_pixel));
  const whole = await openVariant(folder, variants[0]);
  const banded = await openVariant(folder, variants[0], { maxBufferBytes: 27 * rowBytes });
  const found = await onGpu(whole, picture);
  assert.ok(psnr(found, expected) < 72, "rounding alone would be nearer");
  assert.deepEqual(await onGpu(banded, picture), found);
  for (const { device } of [whole, banded]) device.destroy();
});

for (const [name, math] of [
  ["deep luma", "fp16"],
  ["RGB with skips", "fp32"],
  ["deep luma", "dp4a"],
  ["unshuffled RGB with a margin", "fp16"],
]) {
  test(`${name} in ${math} gives the same result in bands`, async () => {
    const folder = exportFolder(writeModel(MODELS[name]), math, TUNING[name]);
    const { variants, buffers, overlap, unshuffle = 1, margin = 0 } = readManifest(folder);
    assert.ok(buffers.length > 0, "a model of one pass is never banded");
    const picture = testPicture(35, 8 * overlap + 3, { opaque: false });
    const blocksFor = (pixels) => Math.ceil(pixels / unshuffle) + 2 * margin;
    const rowBytes =
      blocksFor(picture.width) * Math.max(...buffers.map((buffer) => buffer.bytes_per_pixel));

    const whole = await openVariant(folder, variants[0]);
    const expected = await onGpu(whole, picture);
    for (const keptRows of [1, 2 * overlap + 1]) {
      const maxBufferBytes = blocksFor(2 * overlap + unshuffle * (keptRows + 1) - 1) * rowBytes;
      const { createUpscaler } = await importRuntime(folder);
      const banded = await createUpscaler({ gpu, device: whole.device, maxBufferBytes });
      const found = await onGpu(banded, picture);
      assert.equal(
        found.findIndex((value, index) => value !== expected[index]),
        -1,
      );
    }
    // Taller than the first step, and with transparent pixels whose colours come from other rows.
    const tall = cutOutDisc(testPicture(2001, 41));
    const shares = [];
    const inSteps = await whole.read(tall, { onProgress: ({ done }) => shares.push(done) });
    assert.ok(shares.length > 1);
    assert.ok(Buffer.from(inSteps.data).equals(Buffer.from((await whole.read(tall)).data)));
    whole.device.destroy();
  });
}

test("a luma model sharpens a colour picture's luma, and its chroma and alpha are smooth", async () => {
  const { scale } = MODELS["deep luma"];
  const model = writeModel(MODELS["deep luma"]);
  const folder = exportFolder(model, "fp32", TUNING["deep luma"]);
  const picture = testPicture(37, 29, { opaque: false });
  const upscaler = await openVariant(folder, readManifest(folder).variants[0]);
  const found = await onGpu(upscaler, picture);
  upscaler.device.destroy();

  const lumaAt = (rgba, at) => 0.299 * rgba[at] + 0.587 * rgba[at + 1] + 0.114 * rgba[at + 2];
  const smooth = bilinear(picture, scale);
  const sharp = onCpu(model, picture, scale);
  const expected = smooth.map((value, index) => {
    const pixel = index & ~3;
    return value + lumaAt(sharp, pixel) - lumaAt(smooth, pixel);
  });
  assert.ok(psnr(found, expected) >= 60, `${psnr(found, expected)} dB`);
  const alphaErrors = found.map((value, at) => (at % 4 === 3 ? Math.abs(value - smooth[at]) : 0));
  assert.ok(Math.max(...alphaErrors) <= 1.5 / 255);
});
