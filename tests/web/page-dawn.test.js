// The page's own code on Dawn, for what a software browser cannot do: it has no shader-f16, and is
// too slow for a picture that needs bands. Only the canvases are stand-ins.

import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { PNG } from "pngjs";
import { download, openDawnForTests } from "./support/dawn.js";
import { MODELS, WIDE_MODEL } from "./support/models.js";
import { needs } from "./support/needs.js";
import { testPicture, worstError } from "./support/pictures.js";
import { exportFolder, importRuntime, onCpu, readManifest, writeModel } from "./support/upshade.js";

const gpu = openDawnForTests();
const adapter = await gpu.requestAdapter();
needs(adapter?.features.has("shader-f16"), "a Vulkan driver with fp16, such as a recent lavapipe");

/** Keeps what is put on its 2D context, and the texture of its WebGPU one. */
class Canvas {
  getContext(kind) {
    const canvas = this;
    const contexts = {
      "2d": { putImageData: ({ data }) => (canvas.data = data), drawImage() {} },
      webgpu: {
        canvas,
        configure: (configuration) => (canvas.configuration = configuration),
        getCurrentTexture() {
          const { device, format } = canvas.configuration;
          const usage = GPUTextureUsage.RENDER_ATTACHMENT | GPUTextureUsage.COPY_SRC;
          const size = [canvas.width, canvas.height];
          return (canvas.texture = device.createTexture({ size, format, usage }));
        },
      },
    };
    return (this.kind ??= kind) === kind ? contexts[kind] : null;
  }
}

const asBitmap = (pixels) => ({ ...pixels, close() {} });
Object.assign(globalThis, {
  document: { createElement: () => new Canvas() },
  createImageBitmap: async (source) => asBitmap(source),
  ImageData: class {
    constructor(data) {
      this.data = data;
    }
  },
});

/** As the page starts: on a device of the upscaler's own choosing. */
async function start(t, model, tuning) {
  const folder = exportFolder(model, "fp16", tuning);
  const upscaler = await (await importRuntime(folder)).createUpscaler({ gpu });
  t.after(() => upscaler.destroy());
  assert.deepEqual(upscaler.capabilities.features, ["shader-f16"]);
  assert.ok(Object.values(upscaler.shaders).every((code) => code.includes("enable f16;")));
  const content = await import(pathToFileURL(join(folder, "page-content.js")));
  return { upscaler, manifest: readManifest(folder), ...content };
}

async function saved(content, upscaler) {
  const png = await content.snapshot()(upscaler, {});
  return PNG.sync.read(Buffer.from(await png.arrayBuffer())).data;
}

test("a picture and a video are shown and saved through shader-f16", async (t) => {
  const model = writeModel(MODELS["RGB with skips"]);
  const { upscaler, Picture, Clip } = await start(t, model, "tile=8x8,threads=64");
  const pixels = testPicture(47, 33);
  const expected = onCpu(model, pixels, 2);

  const picture = new Picture({}, { bitmap: asBitmap(pixels), tags: [] });
  await picture.draw(upscaler, {});
  assert.ok(worstError(picture.result.data, expected) < 1);
  assert.ok(worstError(await saved(picture, upscaler), expected) < 1);

  const clip = new Clip({}, pixels);
  clip.result.getContext("webgpu");
  await clip.draw(upscaler);
  const bytes = await download(upscaler.device, clip.result.texture);
  const isBgr = clip.result.texture.format === "bgra8unorm";
  const drawn = bytes.map((byte, at) => (isBgr && at % 2 === 0 ? bytes[at ^ 2] : byte));
  assert.ok(worstError(drawn, expected) < 1);
  assert.ok(worstError(await saved(clip, upscaler), expected) < 1);
  assert.ok(picture.dispatchMs > 0 && clip.dispatchMs > 0);
});

test("a picture that needs bands at the default limit has no seams", async (t) => {
  const model = writeModel(WIDE_MODEL);
  const { upscaler, manifest, Picture } = await start(t, model, "fuse=1");
  const pixels = testPicture(1040, 1030, { grey: true });
  const widest = Math.max(...manifest.buffers.map((buffer) => buffer.bytes_per_pixel));
  assert.ok(widest * pixels.width * pixels.height > 128 << 20);
  const buffers = t.mock.method(upscaler.device, "createBuffer");

  const picture = new Picture({}, { bitmap: asBitmap(pixels), tags: [] });
  const shares = [];
  await picture.draw(upscaler, { onProgress: ({ done }) => shares.push(done) });
  assert.ok(worstError(await saved(picture, upscaler), onCpu(model, pixels, 1)) < 1);
  assert.ok(buffers.mock.calls.every((call) => call.arguments[0].size <= 128 << 20));
  assert.ok(shares.length > 2 && shares.at(-1) === 1, `${shares}`);

  // A video's frame takes all its bands in one submission.
  assert.ok(
    Buffer.from((await upscaler.read(pixels)).data).equals(Buffer.from(picture.result.data)),
  );
});
