// WebGPU in node, and what tests and benchmarks do with it.

import { create, globals } from "webgpu";

/** @import { Pixels } from "../../../templates/webgpu/upshade.js" */

/** @param {string[]} flags */
export function openDawn(flags = []) {
  const gpu = create(flags);
  // Dawn stops working once its GPU object is collected.
  Object.assign(globalThis, globals, { dawn: gpu });
  return gpu;
}

/**
 * While it waits, Dawn polls with setImmediate, and so keeps a core from the tests beside it.
 * A benchmark needs those prompt answers.
 */
export function openDawnForTests() {
  Object.assign(globalThis, { setImmediate: setTimeout });
  return openDawn();
}

/**
 * A device at the default limits that ends the process with any error that nobody caught.
 * @param {GPU} gpu
 * @param {GPUFeatureName[]} features Those that the adapter lacks are left out.
 */
export async function openDevice(gpu, features = []) {
  const adapter = await gpu.requestAdapter({ powerPreference: "high-performance" });
  if (!adapter) throw new Error("Dawn found no adapter");
  const requiredFeatures = features.filter((feature) => adapter.features.has(feature));
  const device = await adapter.requestDevice({ requiredFeatures });
  device.onuncapturederror = ({ error }) => {
    console.error(`uncaptured WebGPU error: ${error.message}`);
    process.exit(1);
  };
  return device;
}

/**
 * @param {GPUDevice} device
 * @param {Pixels} pixels
 */
export function sourceTexture(device, { width, height, data }) {
  const usage = GPUTextureUsage.TEXTURE_BINDING | GPUTextureUsage.COPY_DST;
  const size = [width, height];
  const texture = device.createTexture({ label: "source", size, format: "rgba8unorm", usage });
  device.queue.writeTexture({ texture }, data, { bytesPerRow: width * 4 }, size);
  return texture;
}

/**
 * @param {GPUDevice} device
 * @param {{ width: number, height: number }} source
 * @param {number} scale
 * @param {GPUTextureFormat} format
 */
export function targetTexture(device, { width, height }, scale, format = "rgba8unorm") {
  const usage = GPUTextureUsage.STORAGE_BINDING | GPUTextureUsage.COPY_SRC;
  const size = [width * scale, height * scale];
  return device.createTexture({ label: "target", size, format, usage });
}

/**
 * The values of an rgba32float texture, or the bytes of an 8-bit one. Independent of the runtime's
 * own readback, which it is used to check.
 * @param {GPUDevice} device
 * @param {GPUTexture} texture
 */
export async function download(device, texture) {
  const { width, height, format } = texture;
  const rowBytes = width * (format === "rgba32float" ? 16 : 4);
  const bytesPerRow = Math.ceil(rowBytes / 256) * 256;
  const usage = GPUBufferUsage.MAP_READ | GPUBufferUsage.COPY_DST;
  const buffer = device.createBuffer({ size: bytesPerRow * height, usage });
  const encoder = device.createCommandEncoder();
  encoder.copyTextureToBuffer({ texture }, { buffer, bytesPerRow }, [width, height]);
  device.queue.submit([encoder.finish()]);
  await buffer.mapAsync(GPUMapMode.READ);
  const padded = new Uint8Array(buffer.getMappedRange());
  const bytes = new Uint8ClampedArray(rowBytes * height);
  for (let y = 0; y < height; y++) {
    bytes.set(padded.subarray(y * bytesPerRow, y * bytesPerRow + rowBytes), y * rowBytes);
  }
  buffer.destroy();
  return format === "rgba32float" ? new Float32Array(bytes.buffer) : bytes;
}
