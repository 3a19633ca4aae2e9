// Loading an exported folder: as people really save it, with strange text in it, and damaged.

import assert from "node:assert/strict";
import { cpSync, readFileSync, rmSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { openDawnForTests, openDevice } from "./support/dawn.js";
import { HOSTILE, MODELS } from "./support/models.js";
import { needs } from "./support/needs.js";
import { testPicture, worstError } from "./support/pictures.js";
import * as program from "./support/upshade.js";

const gpu = openDawnForTests();
needs(await gpu.requestAdapter(), "a Vulkan driver that Dawn accepts, such as a recent lavapipe");
const device = await openDevice(gpu);
after(() => device.destroy());

const texts = { name: HOSTILE, author: HOSTILE, licence: HOSTILE, notice: HOSTILE };
const model = program.writeModel({ ...MODELS["deep luma"], ...texts });
const tuning = "fuse=2,kernel=looped,tile=8x8,threads=64";
const folder = program.exportFolder(model, "fp32", tuning, "--name", HOSTILE);
const manifest = program.readManifest(folder);
const [shader] = manifest.variants[0].files;
const { createUpscaler } = await program.importRuntime(folder);

const picture = testPicture(21, 13, { grey: true });
const clean = await createUpscaler({ gpu, device });
const result = await clean.read(picture);

const openChanged = (change) =>
  createUpscaler({ gpu, device, folder: pathToFileURL(program.changedCopy(folder, change)) });

const assertRefused = (change, message, code = "bad-folder") =>
  assert.rejects(openChanged(change), { name: "UpshadeError", code, message });

const replacing = (file, text) => (copy) => writeFileSync(join(copy, file), text);
const editing = (fields) => replacing("manifest.json", JSON.stringify({ ...manifest, ...fields }));

test("a model's text reaches the caller as it was, and changes no pixel", () => {
  assert.deepEqual(clean.model, { ...texts, math: "fp32", colour: "luma", scale: 2 });
  assert.ok(worstError(result.data, program.onCpu(model, picture, 2)) < 1);
});

test("files saved with CRLF and a byte-order mark give the same pixels", async () => {
  const saved = await openChanged((copy) => {
    for (const file of ["manifest.json", ...Object.keys(clean.shaders)]) {
      const text = readFileSync(join(copy, file), "utf8");
      writeFileSync(join(copy, file), `\uFEFF${text.replaceAll("\n", "\r\n")}`);
    }
  });
  assert.deepEqual(await saved.read(picture), result);
});

test("unknown fields in the manifest are ignored", async () => {
  const extended = await openChanged(editing({ later: [1] }));
  assert.deepEqual(await extended.read(picture), result);
});

test("a file that is missing, an HTML page or a Git LFS pointer is named as such", async () => {
  const pointer = "version https://git-lfs.github.com/spec/v1\noid sha256:0\nsize 1\n";
  for (const file of ["manifest.json", manifest.weights, shader]) {
    await assertRefused((copy) => rmSync(join(copy, file)), RegExp(`Cannot load .*${file}`));
    await assertRefused(replacing(file, "\n<!DOCTYPE html>"), RegExp(`${file}: .*HTML page`));
    await assertRefused(replacing(file, pointer), RegExp(`${file}: .*Git LFS`));
  }
});

test("a file that is cut short is refused", async () => {
  const cutting = (file, bytes) => (copy) => truncateSync(join(copy, file), bytes);
  for (const bytes of [0, 100, 128]) {
    await assertRefused(cutting("manifest.json", bytes), /manifest.json is not JSON/);
    await assertRefused(cutting(manifest.weights, bytes), RegExp(`weights.bin .* ${bytes} bytes`));
    await assertRefused(cutting(shader, bytes), RegExp(`^${shader}: `), "bad-shader");
  }
});

test("a foreign or newer manifest is refused", async () => {
  await assertRefused(replacing("manifest.json", '{"name": "a web app"}'), /not upshade's/);
  await assertRefused(replacing("manifest.json", "null"), /not upshade's/);
  await assertRefused(editing({ version: 4 }), /version 4.*versions 1 to 3/);
  await assertRefused(editing({ version: 2, margin: 0 }), /no valid "unshuffle"/);
});

test("version 1 is written where it suffices, and the first release's still runs", async () => {
  assert.equal(manifest.version, 1);
  const tests = join(program.checkout, "tests");
  const released = await openChanged((copy) =>
    cpSync(join(tests, "web/manifest-1"), copy, { recursive: true }),
  );
  const expected = program.onCpu(join(tests, "read/model-format-1/model.json"), picture, 2);
  assert.ok(worstError((await released.read(picture)).data, expected) < 1);
});

test("a folder of version 2 that 0.2.0 wrote still runs", async () => {
  const tests = join(program.checkout, "tests");
  const released = await openChanged((copy) =>
    cpSync(join(tests, "web/manifest-2"), copy, { recursive: true }),
  );
  const expected = program.onCpu(join(tests, "read/model-format-2/model.json"), picture, 2);
  assert.ok(worstError((await released.read(picture)).data, expected) < 1);
});

test("a damaged manifest is refused with the field's name", async () => {
  const { passes, variants } = manifest;
  const withPass = (at, fields) => passes.with(at, { ...passes.at(at), ...fields });
  const damages = {
    scale: [0, 1.5, "2"],
    overlap: [-1],
    buffers: [[null], [{ bytes_per_pixel: 0 }]],
    passes: [
      [],
      [null],
      passes.slice(1),
      passes.slice(0, -1),
      withPass(0, { tile: [8] }),
      withPass(0, { tile: [8, 0] }),
      withPass(0, { writes: null }),
      withPass(0, { writes: 99 }),
      withPass(-1, { reads: [99] }),
    ],
    variants: [[], [null], [{ files: variants[0].files }], [{ ...variants[0], files: [shader] }]],
  };
  const needed = Object.keys(manifest).filter((key) => !/^(format|version|generator)$/.test(key));
  for (const key of needed) {
    for (const value of [undefined, {}, ...(damages[key] ?? [])]) {
      await assertRefused(editing({ [key]: value }), RegExp(`no valid "${key}"`));
    }
  }
});

test("a folder that is not a URL is refused with the remedy", async () => {
  await assert.rejects(createUpscaler({ gpu, device, folder: "./models" }), {
    code: "bad-input",
    message: /pathToFileURL/,
  });
});
