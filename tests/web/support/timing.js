// Frame times by the GPU's own clock.

/** Dawn rounds timestamps unless told not to, and hides half precision on NVIDIA's Vulkan. */
export const DAWN_FLAGS = [
  "disable-dawn-features=timestamp_quantization",
  "enable-dawn-features=vulkan_enable_f16_on_nvidia",
];

const BATCH_MS = 100;
const MAX_FRAMES = 500;
const BATCHES = 7;

/**
 * The median of several batches, in milliseconds a frame. A batch is one command buffer, so the
 * CPU's share of a frame is not counted.
 * @param {GPUDevice} device It needs "timestamp-query".
 * @param {(encoder: GPUCommandEncoder) => void} recordFrame
 */
export async function frameTime(device, recordFrame) {
  await timeBatch(device, recordFrame, 1);
  const estimate = await timeBatch(device, recordFrame, 2);
  const frames = Math.min(Math.ceil(BATCH_MS / estimate), MAX_FRAMES);
  const times = [];
  for (let batch = 0; batch < BATCHES; batch++) {
    times.push(await timeBatch(device, recordFrame, frames));
  }
  return times.sort((a, b) => a - b)[BATCHES >> 1];
}

/**
 * @param {GPUDevice} device
 * @param {(encoder: GPUCommandEncoder) => void} recordFrame
 * @param {number} frames
 */
async function timeBatch(device, recordFrame, frames) {
  const { QUERY_RESOLVE, COPY_SRC, COPY_DST, MAP_READ } = GPUBufferUsage;
  const querySet = device.createQuerySet({ type: "timestamp", count: 2 });
  const resolved = device.createBuffer({ size: 16, usage: QUERY_RESOLVE | COPY_SRC });
  const readable = device.createBuffer({ size: 16, usage: MAP_READ | COPY_DST });

  const encoder = device.createCommandEncoder();
  encoder.beginComputePass({ timestampWrites: { querySet, endOfPassWriteIndex: 0 } }).end();
  for (let frame = 0; frame < frames; frame++) recordFrame(encoder);
  encoder.beginComputePass({ timestampWrites: { querySet, endOfPassWriteIndex: 1 } }).end();
  encoder.resolveQuerySet(querySet, 0, 2, resolved, 0);
  encoder.copyBufferToBuffer(resolved, 0, readable, 0, 16);
  device.queue.submit([encoder.finish()]);

  await readable.mapAsync(GPUMapMode.READ);
  const [start, end] = new BigInt64Array(readable.getMappedRange());
  for (const resource of [querySet, resolved, readable]) resource.destroy();
  return Number(end - start) / 1e6 / frames;
}
