// Getting pixels and times back from the GPU.

/** @import { Pixels } from "./upshade.js" */
import { UpshadeError, checked, deviceLost, messageOf } from "./upshade-errors.js";

/** WebGPU copies textures to buffers in rows of a multiple of this many bytes. */
const ROW_ALIGNMENT = 256;
const TIMESTAMPS_BYTES = 2 * BigInt64Array.BYTES_PER_ELEMENT;

/** Copies to memory through a mappable buffer, which is kept for the next copy of that size. */
class Staging {
  #device;
  /** @type {GPUBuffer | undefined} */
  #spare;

  /** @param {GPUDevice} device */
  constructor(device) {
    this.#device = device;
  }

  /**
   * Submits at once, so that later frames cannot change what is read.
   * @template T
   * @param {number} size
   * @param {(encoder: GPUCommandEncoder, buffer: GPUBuffer) => void} fill
   * @param {(bytes: ArrayBuffer) => T} unpack
   * @param {AbortSignal} abandoned
   */
  async download(size, fill, unpack, abandoned) {
    const buffer = this.#take(size);
    const discard = () => buffer.destroy();
    abandoned.addEventListener("abort", discard);
    try {
      const submitted = checked(this.#device, () => {
        const encoder = this.#device.createCommandEncoder();
        fill(encoder, buffer);
        this.#device.queue.submit([encoder.finish()]);
      });
      const [copy, mapping] = await Promise.allSettled([
        submitted,
        buffer.mapAsync(GPUMapMode.READ),
      ]);
      abandoned.throwIfAborted();
      if (copy.status === "rejected") throw copy.reason;
      // A valid buffer fails to map only with its device, and that may be known here first.
      if (mapping.status === "rejected") throw deviceLost(messageOf(mapping.reason));
      const result = unpack(buffer.getMappedRange());
      buffer.unmap();
      this.destroy();
      this.#spare = buffer;
      return result;
    } catch (error) {
      discard();
      throw error;
    } finally {
      abandoned.removeEventListener("abort", discard);
    }
  }

  destroy() {
    this.#spare?.destroy();
    this.#spare = undefined;
  }

  /** @param {number} size */
  #take(size) {
    const { maxBufferSize } = this.#device.limits;
    if (size > maxBufferSize) {
      throw new UpshadeError(
        "too-large",
        `Reading the result back takes ${size} bytes, and this device's buffers end at ` +
          `${maxBufferSize}. Use a smaller picture, or a device with a higher maxBufferSize.`,
      );
    }
    const spare = this.#spare;
    this.#spare = undefined;
    if (spare?.size === size) return spare;
    spare?.destroy();
    const usage = GPUBufferUsage.MAP_READ | GPUBufferUsage.COPY_DST;
    return this.#device.createBuffer({ label: "upshade readback", size, usage });
  }
}

export class PixelReader {
  #staging;

  /** @param {GPUDevice} device */
  constructor(device) {
    this.#staging = new Staging(device);
  }

  /**
   * @param {GPUTexture} texture Of four bytes a pixel.
   * @param {AbortSignal} abandoned
   * @returns {Promise<Pixels>}
   */
  read(texture, abandoned) {
    const { width, height } = texture;
    const rowBytes = width * 4;
    const bytesPerRow = Math.ceil(rowBytes / ROW_ALIGNMENT) * ROW_ALIGNMENT;
    return this.#staging.download(
      bytesPerRow * height,
      (encoder, buffer) =>
        encoder.copyTextureToBuffer({ texture }, { buffer, bytesPerRow }, [width, height]),
      (bytes) => {
        const data = new Uint8ClampedArray(rowBytes * height);
        for (let row = 0; row < height; row++) {
          data.set(new Uint8ClampedArray(bytes, row * bytesPerRow, rowBytes), row * rowBytes);
        }
        return { width, height, data };
      },
      abandoned,
    );
  }

  destroy() {
    this.#staging.destroy();
  }
}

/** Times a compute pass by the GPU's own clock. The device needs "timestamp-query". */
export class PassTimer {
  #staging;
  #querySet;
  #resolved;

  /** @param {GPUDevice} device */
  constructor(device) {
    const usage = GPUBufferUsage.QUERY_RESOLVE | GPUBufferUsage.COPY_SRC;
    this.#staging = new Staging(device);
    this.#querySet = device.createQuerySet({ type: "timestamp", count: 2 });
    this.#resolved = device.createBuffer({ label: "upshade times", size: TIMESTAMPS_BYTES, usage });
  }

  /**
   * @param {(encoder: GPUCommandEncoder, writes: GPUComputePassTimestampWrites) => void} record
   * @param {AbortSignal} abandoned
   * @returns {Promise<number>} Milliseconds.
   */
  time(record, abandoned) {
    const querySet = this.#querySet;
    return this.#staging.download(
      TIMESTAMPS_BYTES,
      (encoder, buffer) => {
        record(encoder, { querySet, beginningOfPassWriteIndex: 0, endOfPassWriteIndex: 1 });
        encoder.resolveQuerySet(querySet, 0, 2, this.#resolved, 0);
        encoder.copyBufferToBuffer(this.#resolved, 0, buffer, 0, TIMESTAMPS_BYTES);
      },
      (bytes) => {
        const [start, end] = new BigInt64Array(bytes);
        // The counter may be reset between the two.
        return Math.max(0, Number(end - start) / 1e6);
      },
      abandoned,
    );
  }

  destroy() {
    this.#staging.destroy();
    this.#querySet.destroy();
    this.#resolved.destroy();
  }
}
