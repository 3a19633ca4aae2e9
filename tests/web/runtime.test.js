// The runtime's behaviour, on Dawn.

import assert from "node:assert/strict";
import { getEventListeners } from "node:events";
import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { setImmediate, setTimeout } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { watchObjects } from "./support/census.js";
import { download, openDawnForTests, openDevice, sourceTexture, targetTexture } from "./support/dawn.js";
import { MODELS } from "./support/models.js";
import { needs } from "./support/needs.js";
import { cutOutDisc, testPicture, worstError } from "./support/pictures.js";
import * as program from "./support/upshade.js";

const gpu = openDawnForTests();
needs(await gpu.requestAdapter(), "a Vulkan driver that Dawn accepts, such as a recent lavapipe");

const model = program.writeModel(MODELS["RGB with skips"]);
const { scale } = MODELS["RGB with skips"];
const folder = program.exportFolder(model, "fp16", "fuse=2,tile=8x8,threads=64");
const { createUpscaler, UpshadeError } = await program.importRuntime(folder);
const picture = testPicture(21, 13);

const device = await openDevice(gpu, ["shader-f16", "bgra8unorm-storage"]);
const upscaler = await createUpscaler({ gpu, device });
const result = await upscaler.read(picture);
after(() => device.destroy());

/** For assert.throws and assert.rejects. */
const refusal = (code, message = /./) => ({ name: "UpshadeError", code, message });

test("read() gives the CPU's pixels", async () => {
  assert.deepEqual([result.width, result.height], [21 * scale, 13 * scale]);
  assert.ok(worstError(result.data, program.onCpu(model, picture, scale)) < 1);
  assert.deepEqual(await upscaler.read(sourceTexture(device, picture)), result);
});

test("hidden colour is replaced as on the CPU, and has no say", async () => {
  const colours = (rgba) => rgba.filter((_, at) => at % 4 < 3);
  const whole = testPicture(41, 25, { opaque: false });
  for (const disc of [cutOutDisc(whole), cutOutDisc(whole, 2)]) {
    const found = await upscaler.read(disc);
    assert.ok(worstError(colours(found.data), colours(program.onCpu(model, disc, scale))) < 1);
  }

  const disc = cutOutDisc(whole);
  const data = disc.data.map((value, at) => (at % 4 < 3 ? whole.data[at] : value));
  const onWaves = sourceTexture(device, { ...disc, data });
  assert.deepEqual(await upscaler.read(onWaves), await upscaler.read(disc));
});

test("a source of floats keeps its precision", async () => {
  const precise = await openDevice(gpu, ["float32-filterable"]);
  const own = await createUpscaler({ gpu, device: precise });
  const enlarged = async (nudge) => {
    const size = [picture.width, picture.height];
    const usage = GPUTextureUsage.TEXTURE_BINDING | GPUTextureUsage.COPY_DST;
    const texture = precise.createTexture({ size, format: "rgba32float", usage });
    const values = Float32Array.from(picture.data, (byte) => byte / 255 + nudge);
    precise.queue.writeTexture({ texture }, values, { bytesPerRow: picture.width * 16 }, size);
    const target = targetTexture(precise, picture, scale, "rgba32float");
    own.upscale(texture, target);
    return download(precise, target);
  };
  assert.ok(worstError(result.data, await enlarged(0)) < 1);
  assert.notDeepEqual(await enlarged(0), await enlarged(0.001));
  precise.destroy();
});

test("upscale() writes targets of several formats", async () => {
  const source = sourceTexture(device, picture);
  const [rgba, bgra, half] = ["rgba8unorm", "bgra8unorm", "rgba16float"].map((format) =>
    targetTexture(device, picture, scale, format),
  );
  upscaler.upscale(source, half);
  upscaler.upscale(source, rgba);
  assert.deepEqual(await download(device, rgba), result.data);
  if (!device.features.has("bgra8unorm-storage")) return;
  upscaler.upscale(source, bgra);
  const swapped = (await download(device, bgra)).map((_, at, all) => all[at % 2 ? at : at ^ 2]);
  assert.deepEqual(swapped, result.data);
});

test("many sizes can be recorded in the caller's encoder, and nothing runs until it is submitted", async () => {
  const encoder = device.createCommandEncoder();
  const jobs = [5, 6, 7, 8, 9].map((side) => {
    const pixels = testPicture(side, side + 1, { seed: side });
    const target = targetTexture(device, pixels, scale);
    upscaler.upscale(sourceTexture(device, pixels), target, { encoder });
    return { pixels, target };
  });
  for (const job of jobs) job.expected = (await upscaler.read(job.pixels)).data;
  assert.ok((await download(device, jobs[0].target)).every((value) => value === 0));
  device.queue.submit([encoder.finish()]);
  for (const { target, expected } of jobs)
    assert.deepEqual(await download(device, target), expected);
});

test("a texture that is made again under its old label is a new texture", async () => {
  const target = targetTexture(device, picture, scale);
  const first = sourceTexture(device, testPicture(21, 13, { seed: 9 }));
  upscaler.upscale(first, target);
  first.destroy();
  upscaler.upscale(sourceTexture(device, picture), target);
  assert.deepEqual(await download(device, target), result.data);
});

test("further frames of one size create nothing on the GPU", async () => {
  const watched = await openDevice(gpu, ["shader-f16", "timestamp-query"]);
  const census = watchObjects(watched);
  const own = await createUpscaler({ gpu, device: watched });
  const [source, target] = [
    sourceTexture(watched, picture),
    targetTexture(watched, picture, scale),
  ];
  const frame = async () => {
    own.upscale(source, target);
    await own.read(picture);
    await own.measure(picture);
  };
  await frame();
  const created = census.created();
  for (let count = 0; count < 3; count++) await frame();
  assert.equal(census.created(), created);
  watched.destroy();
});

test("1,000 frames of changing sizes and new textures leave the live GPU objects flat", async () => {
  const watched = await openDevice(gpu, ["shader-f16"]);
  const census = watchObjects(watched);
  const own = await createUpscaler({ gpu, device: watched });
  const frame = async (number) => {
    const pixels = testPicture(1 + (number % 10), 1 + Math.floor(number / 100));
    const [source, target] = [
      sourceTexture(watched, pixels),
      targetTexture(watched, pixels, scale),
    ];
    const encoder = watched.createCommandEncoder();
    own.upscale(source, target, number % 3 ? {} : { encoder });
    watched.queue.submit([encoder.finish()]);
    if (number % 50 === 49) await own.read(pixels);
    source.destroy();
    target.destroy();
  };

  const counts = [];
  for (let number = 0; number < 1000; number++) {
    await frame(number);
    if (number % 150 === 99) counts.push(await census.live());
  }
  assert.ok(counts[0].createBuffer > 0);
  for (const count of counts) assert.deepEqual(count, counts[0]);

  own.destroy();
  const { createBuffer, createTexture } = await census.live();
  assert.deepEqual({ createBuffer, createTexture }, { createBuffer: 0, createTexture: 0 });
  watched.destroy();
});

test("reads that overlap each get their own picture", async () => {
  const pictures = [4, 4, 5, 6, 7, 4].map((side, seed) => testPicture(side, side, { seed }));
  const together = await Promise.all(pictures.map((pixels) => upscaler.read(pixels)));
  for (const [index, pixels] of pictures.entries()) {
    assert.deepEqual(together[index], await upscaler.read(pixels));
  }
});

for (const call of ["read", "measure"]) {
  test(`${call}() honours its signal, before, during and after`, async () => {
    const reason = new Error("no longer wanted");
    await assert.rejects(upscaler[call](picture, { signal: AbortSignal.abort(reason) }), reason);

    const during = new AbortController();
    const pending = upscaler[call](picture, { signal: during.signal });
    during.abort(reason);
    await assert.rejects(pending, reason);

    const late = new AbortController();
    await upscaler[call](picture, { signal: late.signal });
    assert.deepEqual(getEventListeners(late.signal, "abort"), []);
    late.abort();
    assert.deepEqual(await upscaler.read(picture), result);
  });
}

test("a deadline ends a read whose GPU never answers", async (t) => {
  t.mock.method(GPUBuffer.prototype, "mapAsync", () => new Promise(() => {}));
  const keepAlive = setInterval(() => {}, 1000);
  t.after(() => clearInterval(keepAlive));
  const pending = upscaler.read(picture, { signal: AbortSignal.timeout(5) });
  await assert.rejects(pending, { name: "TimeoutError" });
});

test("measure() times each step, by either clock", async () => {
  const own = await createUpscaler({ gpu });
  assert.deepEqual(
    [own, upscaler].map((each) => each.capabilities.timestamps),
    [true, false],
  );
  for (const each of [own, upscaler]) {
    const { uploadMs, dispatchMs, readbackMs } = await each.measure(testPicture(200, 200));
    assert.ok(uploadMs > 0 && dispatchMs > 0 && readbackMs > 0);
  }
  const partial = await upscaler.measure(sourceTexture(device, picture), { readback: false });
  assert.deepEqual([partial.uploadMs, partial.readbackMs], [0, 0]);
  own.destroy();
});

test("the capability report tells what runs and what is missing", async () => {
  assert.deepEqual(upscaler.capabilities.features, ["shader-f16"]);
  assert.deepEqual(upscaler.capabilities.missingFeatures, []);
  assert.equal(upscaler.capabilities.maxSourceSide, Math.floor(8192 / scale));
  const plain = await createUpscaler({ device: await openDevice(gpu) });
  assert.deepEqual(plain.capabilities.features, []);
  assert.deepEqual(plain.capabilities.missingFeatures, ["shader-f16"]);
  plain.device.destroy();
});

test("after device loss every call says so, and rebuild() goes on without the files", async () => {
  const copy = program.changedCopy(folder);
  const own = await createUpscaler({ gpu, folder: pathToFileURL(copy) });
  rmSync(copy, { recursive: true });
  const lost = own.device;
  const [source, target] = [sourceTexture(lost, picture), targetTexture(lost, picture, scale)];
  const pending = own.read(picture);
  lost.destroy();
  const early = own.read(picture);
  const loss = refusal("device-lost", /rebuild\(\)/);
  await Promise.all([pending, early].map((read) => assert.rejects(read, loss)));
  await lost.lost;
  assert.throws(() => own.upscale(source, target), loss);
  await assert.rejects(own.measure(picture), loss);

  await own.rebuild();
  assert.notEqual(own.device, lost);
  assert.deepEqual(await own.read(picture), result);
  await own.rebuild({ device });
  assert.deepEqual(await own.read(sourceTexture(device, picture)), result);
  own.destroy();
});

test("destroy() ends waiting calls, and the device only if it is its own", async () => {
  const guest = await createUpscaler({ gpu, device });
  const pending = guest.read(picture);
  const rebuilding = guest.rebuild();
  guest.destroy();
  guest.destroy();
  await assert.rejects(pending, refusal("destroyed"));
  await assert.rejects(rebuilding, refusal("destroyed"));
  await assert.rejects(guest.read(picture), UpshadeError);
  assert.deepEqual(await upscaler.read(picture), result);

  const own = await createUpscaler({ gpu });
  own.destroy();
  assert.equal((await own.device.lost).reason, "destroyed");
  await setImmediate();
  await assert.rejects(own.read(picture), refusal("destroyed"));

  const lost = await createUpscaler({ gpu });
  lost.device.destroy();
  await lost.device.lost;
  lost.destroy();
  await assert.rejects(lost.read(picture), refusal("destroyed"));
});

test("of rebuilds that overlap, the last stands", async () => {
  const late = { requestAdapter: () => setTimeout(500).then(() => gpu.requestAdapter()) };
  const guest = await createUpscaler({ gpu: late, device });
  await Promise.all([guest.rebuild(), guest.rebuild({ device })]);
  assert.equal(guest.device, device);
  assert.deepEqual(await guest.read(picture), result);
  guest.destroy();
});

test("a pass can be read and replaced", async () => {
  const [file, code] = Object.entries(upscaler.shaders).at(-1);
  assert.equal(code, readFileSync(join(folder, file), "utf8"));

  const red = `
    @group(0) @binding(4) var target_texture: texture_storage_2d<rgba16float, write>;
    @compute @workgroup_size(1) fn main() { textureStore(target_texture, vec2(0), vec4(1., 0., 0., 1.)); }`;
  const changed = await createUpscaler({ gpu, device, shaders: { [file]: red } });
  assert.deepEqual([...(await changed.read(picture)).data.subarray(0, 5)], [255, 0, 0, 255, 0]);

  await assert.rejects(
    createUpscaler({ gpu, device, shaders: { [file]: "\n\nfn main( {" } }),
    refusal("bad-shader", new RegExp(`^${file}: [^]*:3:`)),
  );
  await assert.rejects(
    createUpscaler({ gpu, device, shaders: { "absent.wgsl": red } }),
    refusal("bad-input", /no shader absent.wgsl/),
  );
});

test("sources and targets that cannot work are refused with the reason", async () => {
  const texture = (format, usage, size = [21, 13]) => device.createTexture({ size, format, usage });
  const { TEXTURE_BINDING, STORAGE_BINDING } = GPUTextureUsage;
  const [source, target] = [sourceTexture(device, picture), targetTexture(device, picture, scale)];
  const size = [target.width, target.height];
  for (const [from, to, message] of [
    [picture, target, /two GPUTextures/],
    [
      source,
      texture("rgba8unorm", STORAGE_BINDING),
      new RegExp(`must be ${size.join("x")}.*21x13`),
    ],
    [source, texture("rgba8unorm", TEXTURE_BINDING, size), /STORAGE_BINDING/],
    [source, texture("r32float", STORAGE_BINDING, size), /r32float. Use one of/],
    [texture("rgba8unorm", STORAGE_BINDING), target, /TEXTURE_BINDING/],
    [texture("rgba8unorm-srgb", TEXTURE_BINDING), target, /without -srgb/],
    [texture("rgba32float", TEXTURE_BINDING), target, /float32-filterable/],
  ]) {
    assert.throws(() => upscaler.upscale(from, to), refusal("bad-input", message));
  }

  source.destroy();
  for (const [from, message] of [
    [null, /no pixels/],
    [{ ...picture, height: 14 }, /1176 bytes.*1092/],
    [source, /destroyed/i],
  ]) {
    await assert.rejects(upscaler.read(from), refusal("bad-input", message));
  }
});

test("a picture beyond the device's limits is refused with the sizes", async () => {
  const wide = testPicture(upscaler.capabilities.maxSourceSide + 1, 1);
  const sizes = new RegExp(`${wide.width}x1 .* ${wide.width * scale}x${scale}.* 8192`);
  await assert.rejects(upscaler.read(wide), refusal("too-large", sizes));
  const cramped = await createUpscaler({ gpu, device, maxBufferBytes: 100 });
  await assert.rejects(cramped.read(picture), refusal("too-large", /21 pixels wide.* 100\./));
  for (const maxBufferBytes of [0, NaN]) {
    await assert.rejects(createUpscaler({ gpu, maxBufferBytes }), refusal("bad-input", /above 0/));
  }
});

test("a result beyond the device's largest buffer is not read back", async () => {
  const small = await openDevice(gpu);
  const own = await createUpscaler({ gpu, device: small });
  const { maxTextureDimension2D, maxStorageBufferBindingSize } = small.limits;
  const limits = { maxTextureDimension2D, maxStorageBufferBindingSize, maxBufferSize: 1000 };
  Object.defineProperty(small, "limits", { value: limits });
  await assert.rejects(own.read(testPicture(3, 3)), refusal("too-large", /1536 bytes.* 1000\./));
  small.destroy();
});

test("what fails in allocating for a new size reaches the caller", async (t) => {
  const own = await createUpscaler({ gpu, device });
  const createBuffer = device.createBuffer.bind(device);
  const oversized = (descriptor) => createBuffer({ ...descriptor, size: 2 ** 40 });
  t.mock.method(device, "createBuffer", oversized, { times: 1 });
  await assert.rejects(own.read(picture), { name: "UpshadeError", message: /1099511627776/ });
  own.destroy();
});

test("a missing WebGPU or adapter is named", async () => {
  await assert.rejects(createUpscaler(), refusal("unsupported", /WebGPU is not available/));
  const empty = { requestAdapter: async () => null };
  await assert.rejects(createUpscaler({ gpu: empty }), refusal("unsupported", /no GPU/));
  const adapter = await gpu.requestAdapter();
  adapter.requestDevice = () => Promise.reject(new Error("the driver said no"));
  const broken = { requestAdapter: async () => adapter };
  await assert.rejects(createUpscaler({ gpu: broken }), refusal("unsupported", /driver said no/));
});
