// The page with files as users have them: tagged, deep, large, damaged or undecodable.

import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { execFileSync, spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { PNG } from "pngjs";
import { pixelsOf } from "./support/browser.js";
import { needs } from "./support/needs.js";
import {
  choose,
  expected,
  holdGpu,
  model,
  onScreen,
  open,
  openPage,
  picture,
  save,
} from "./support/page.js";
import { testPicture, worstError } from "./support/pictures.js";
import { bigEndian, chunk, colourChunksOf, profileChunk, withChunks } from "./support/png.js";
import { newFolder, toPng, upshade, writeModel } from "./support/upshade.js";

needs(spawnSync("ffmpeg", ["-version"]).status === 0, "ffmpeg");

/** The file `name` that `upshade upscale` makes of a picture. */
function upscaled(modelPath, bytes, name) {
  const folder = newFolder();
  writeFileSync(join(folder, "in"), bytes);
  upshade(["upscale", modelPath, "in", name, "--cpu"], folder);
  return readFileSync(join(folder, name));
}

function encoded(name, options) {
  const path = join(newFolder(), name);
  const source = "-v error -f lavfi -i testsrc=64x48:rate=10:duration=12 -pix_fmt yuv420p";
  execFileSync("ffmpeg", [...`${source} ${options}`.split(" "), path], { stdio: "pipe" });
  return readFileSync(path);
}

const firstHalf = (bytes) => bytes.subarray(0, bytes.length >> 1);
// One page for all, since its shaders take longer to compile than most of these take to run.
const page = await openPage({ after });
const copier = writeModel({ kernel: [[1]] });

/** The values in sRGB, as the browser shows the file. */
const asShown = (bytes) =>
  page.evaluate(
    async (list) => {
      const bitmap = await createImageBitmap(new Blob([new Uint8Array(list)]));
      const context = new OffscreenCanvas(bitmap.width, bitmap.height).getContext("2d");
      context.drawImage(bitmap, 0, 0);
      return [...context.getImageData(0, 0, bitmap.width, bitmap.height).data];
    },
    [...bytes],
  );

const worstDifference = (a, b) =>
  worstError(
    a,
    Float32Array.from(b, (byte) => byte / 255),
  );

test("a saved picture has the values and the colour tags that upscale gives it", async () => {
  const p3 = withChunks(toPng(picture), { iCCP: profileChunk("RGB ", 1.8) });
  const files = {
    "p3.png": p3,
    "p3.jpg": upscaled(copier, p3, "p3.jpg"),
    "p3.webp": upscaled(copier, p3, "p3.webp"),
    "linear.png": withChunks(toPng(picture), { gAMA: bigEndian(100000) }),
    "pq.png": withChunks(toPng(picture), { cICP: [9, 16, 0, 1] }),
  };
  for (const [name, bytes] of Object.entries(files)) {
    await open(page, name, bytes);
    const saved = await save(page);
    const right = upscaled(model, bytes, "out.png");
    assert.notDeepEqual(colourChunksOf(right), {}, name);
    assert.deepEqual(colourChunksOf(saved.bytes), colourChunksOf(right), name);
    assert.ok(worstDifference(saved.data, PNG.sync.read(right).data) < 1.5, name);
  }

  await open(page, "p3.png", p3);
  const { data } = await pixelsOf(page, "#original");
  assert.ok(worstDifference(data, await asShown(p3)) < 1.5);
  assert.ok(worstDifference(data, picture.data) > 10);
});

test("a picture with a grey profile is saved in sRGB, and looks the same", async () => {
  const { width, height, data } = testPicture(47, 33, { grey: true });
  const plain = PNG.sync.write({ width, height, data: Buffer.from(data) }, { colorType: 0 });
  const grey = withChunks(plain, { iCCP: profileChunk("GRAY", 1) });
  await open(page, "grey.png", grey);
  const saved = await save(page);
  assert.deepEqual(colourChunksOf(saved.bytes), {});
  const seen = await asShown(grey);
  assert.ok(worstDifference(seen, data) > 30);
  const right = upscaled(model, toPng({ width, height, data: seen }), "out.png");
  assert.ok(worstDifference(saved.data, PNG.sync.read(right).data) < 1.5);
});

test("the faint pixels of a 16-bit picture keep their colour", async () => {
  const [width, height] = [32, 8];
  const bytes = Array.from({ length: width * height }, (_, at) => [200, 120, 40, 1 + (at % width)]);
  const data = Buffer.from(Uint16Array.from(bytes.flat(), (byte) => byte * 257).buffer);
  await open(page, "deep.png", PNG.sync.write({ width, height, data }, { bitDepth: 16 }));
  const right = upscaled(model, toPng({ width, height, data: bytes.flat() }), "out.png");
  assert.ok(worstDifference((await save(page)).data, PNG.sync.read(right).data) < 1.5);
});

test("a file that cannot be opened is told apart by size, codec and damage", async () => {
  const png = toPng(picture);
  const vastHeader = chunk("IHDR", [...bigEndian(30000, 30000), 8, 6, 0, 0, 0]);
  const jpeg = upscaled(copier, png, "out.jpg");
  const vastJpeg = Buffer.from(jpeg);
  vastJpeg.set([0x75, 0x30, 0x75, 0x30], jpeg.indexOf("\xff\xc0", "latin1") + 5);
  const vast = /A 30000x30000 picture would become 60000x60000, which is too large/;
  for (const [name, bytes, message] of [
    ["vast.png", Buffer.concat([png.subarray(0, 8), vastHeader, png.subarray(33)]), vast],
    ["vast.jpg", vastJpeg, vast],
    ["half.png", firstHalf(png), /This PNG picture is damaged or incomplete/],
    ["half.jpg", firstHalf(jpeg), /This JPEG picture is damaged or incomplete/],
    ["half.webp", firstHalf(upscaled(copier, png, "out.webp")), /This WebP picture is damaged/],
    ["hevc.mp4", encoded("a.mp4", "-t 1 -c:v libx265"), /cannot decode the codec HEVC/],
    ["hevc.mkv", encoded("a.mkv", "-t 1 -c:v libx265"), /cannot decode the codec HEVC/],
    ["ffv1.mkv", encoded("a.mkv", "-t 1 -c:v ffv1"), /no video in a codec that this browser/],
    ["no-index.mp4", firstHalf(encoded("a.mp4", "-c:v libx264")), /This file is damaged/],
    ["notes.txt", "some words", /not a picture or a video/],
  ]) {
    await choose(page, name, bytes);
    const problem = page.locator("#problem", { hasText: name });
    assert.match(await problem.textContent(), message);
  }
});

for (const [name, options] of [
  ["cut.mp4", "-c:v libx264 -g 5 -bf 0 -movflags faststart"],
  ["cut.webm", "-c:v libvpx -g 5 -cluster_time_limit 500"],
]) {
  test(`half a video says that it stopped, and Play starts it again (${name})`, async () => {
    const whole = encoded(name, options);
    await open(page, name, firstHalf(whole));
    await page.$eval("video", (video) => (video.playbackRate = 4));
    await page.getByText(/damaged or incomplete, so it stopped early/).waitFor();
    await page.getByRole("button", { name: "Play" }).click();
    await page.waitForFunction(() => {
      const { paused, error, currentTime } = document.querySelector("video");
      return !paused && !error && currentTime > 0.1 && currentTime < 3;
    });

    await open(page, `whole ${name}`, whole);
    assert.ok(await page.$eval("video", (video) => video.loop));
  });
}

/** `window.workgroups` then counts all that the GPU is given. */
const countWorkgroups = () =>
  page.evaluate(() => {
    const { dispatchWorkgroups } = GPUComputePassEncoder.prototype;
    window.workgroups = 0;
    GPUComputePassEncoder.prototype.dispatchWorkgroups = function (x, y) {
      window.workgroups += x * y;
      dispatchWorkgroups.call(this, x, y);
    };
  });

const takeWorkgroups = () => page.evaluate(() => [window.workgroups, (window.workgroups = 0)][0]);

test("a large picture is computed once, and a new file or Cancel stops it", async () => {
  await open(page, "small.png", toPng(picture));
  await countWorkgroups();
  const large = toPng(testPicture(512, 400));
  await open(page, "large.png", large);
  await save(page);
  const once = await takeWorkgroups();
  await page.evaluate(async () => {
    const upscaler = await (await import("./upshade.js")).createUpscaler();
    // The encoder is never submitted: only the count matters.
    const usage = GPUTextureUsage.TEXTURE_BINDING | GPUTextureUsage.STORAGE_BINDING;
    const texture = (size) => upscaler.device.createTexture({ size, usage, format: "rgba8unorm" });
    const encoder = upscaler.device.createCommandEncoder();
    upscaler.upscale(texture([512, 400]), texture([1024, 800]), { encoder });
  });
  const needed = await takeWorkgroups();
  assert.ok(once >= needed && once < 1.5 * needed, `${once} for ${needed}`);

  for (const stop of [
    () => page.getByRole("button", { name: "Cancel" }).click(),
    () => choose(page, "waves.png", toPng(picture)),
  ]) {
    const release = await holdGpu(page);
    await choose(page, "unwanted.png", large);
    await page.waitForFunction(() => window.gpuWaits);
    await stop();
    await page.getByText("Opening unwanted.png").waitFor({ state: "detached" });
    await release();
    assert.notEqual((await save(page)).name, "unwanted-2x.png");
    assert.ok((await takeWorkgroups()) < 0.6 * needed);
    assert.ok(await page.isHidden("#problem"));
  }
  await page.waitForSelector("#file-name:text('waves.png')");
  assert.ok(worstError(await onScreen(page), expected) < 1);
});
