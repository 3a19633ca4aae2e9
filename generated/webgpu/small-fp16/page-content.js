// A picture or a video on show: a canvas for each side, and what Save gets from it.

/** @import { Pixels, ReadOptions, Upscaler } from "./upshade.js" */
/** @import { Still } from "./page-media.js" */
import { decode } from "./page-media.js";
import { encodePng } from "./page-png.js";
import { closeVideo, frameOf } from "./page-video.js";

/** @typedef {(upscaler: Upscaler, options: ReadOptions) => Promise<Blob>} PngMaker */

/** Timing a frame runs it once more, so a video is only sampled, and a slow one seldom. */
const TIMING_INTERVAL_MS = 1000;
const MOST_TIMING_SHARE = 0.1;

class Content {
  original = Object.assign(document.createElement("canvas"), { id: "original" });
  result = Object.assign(document.createElement("canvas"), { id: "result" });
  /** What the network takes for one frame. */
  dispatchMs = 0;

  /** @param {File} file */
  constructor(file) {
    this.file = file;
  }

  /** @param {ImageBitmap} bitmap */
  drawOriginal(bitmap) {
    Object.assign(this.original, { width: bitmap.width, height: bitmap.height });
    this.original.getContext("2d")?.drawImage(bitmap, 0, 0);
  }
}

export class Picture extends Content {
  #still;
  /** @type {Pixels | undefined} What is on show, if Save can use it. */
  #pixels;

  /**
   * @param {File} file
   * @param {Still} still
   */
  constructor(file, still) {
    super(file);
    this.#still = still;
  }

  /**
   * @param {Upscaler} upscaler
   * @param {ReadOptions} options
   */
  async draw(upscaler, { signal, onProgress }) {
    const { bitmap, tags } = this.#still;
    const pixels = await upscaler.read(bitmap, {
      signal,
      onProgress: (progress) => {
        this.dispatchMs = progress.dispatchMs;
        onProgress?.(progress);
      },
    });
    const { width, height, data } = pixels;
    Object.assign(this.result, { width, height });
    this.result.getContext("2d")?.putImageData(new ImageData(data, width), 0, 0);
    this.drawOriginal(bitmap);
    bitmap.close();

    const has = (/** @type {string} */ type) => tags.some((tag) => tag.type === type);
    const isSrgb = tags.length === 0 || (has("sRGB") && !has("iCCP") && !has("cICP"));
    if (isSrgb) this.#pixels = pixels;
  }

  /**
   * A canvas shows sRGB. The file gets the values as they were stored, with the tags that say what
   * they mean.
   * @returns {PngMaker}
   */
  snapshot() {
    return async (upscaler, options) => {
      if (!this.#pixels) {
        const stored = await decode(this.file, "none");
        this.#pixels = await upscaler.read(stored, options).finally(() => stored.close());
      }
      return encodePng(this.#pixels, this.#still.tags);
    };
  }

  close() {
    this.#still.bitmap.close();
  }
}

export class Clip extends Content {
  /** @type {ImageBitmap | undefined} What both sides show. The video may have played on since. */
  #frame;
  #nextTiming = 0;

  /**
   * @param {File} file
   * @param {HTMLVideoElement} video
   */
  constructor(file, video) {
    super(file);
    this.video = video;
  }

  /** A video has none while it seeks. */
  get hasFrame() {
    return this.video.readyState >= this.video.HAVE_CURRENT_DATA;
  }

  /**
   * Puts the present frame on both sides at once. If it is too large, the one on show stays.
   * @param {Upscaler} upscaler
   */
  async draw(upscaler) {
    const frame = await frameOf(this.video);
    try {
      await upscaler.draw(frame, this.result);
      this.drawOriginal(frame);
      // Until then, a WebGPU canvas still shows the frame before.
      if (this.result.getContext("webgpu")) await upscaler.device.queue.onSubmittedWorkDone();
    } catch (error) {
      frame.close();
      throw error;
    }
    this.#frame?.close();
    this.#frame = frame;

    if (performance.now() < this.#nextTiming) return;
    this.dispatchMs = (await upscaler.measure(frame, { readback: false })).dispatchMs;
    const interval = Math.max(TIMING_INTERVAL_MS, this.dispatchMs / MOST_TIMING_SHARE);
    this.#nextTiming = performance.now() + interval;
  }

  /**
   * Holds on to the frame that is on show now, since others may be drawn before Save has its turn.
   * @returns {PngMaker}
   */
  snapshot() {
    const copy = createImageBitmap(/** @type {ImageBitmap} */ (this.#frame));
    return async (upscaler, options) => encodePng(await upscaler.read(await copy, options));
  }

  close() {
    this.#frame?.close();
    closeVideo(this.video);
  }
}
