// Everything that lives on one device, and dies with it.

/** @import { Capabilities, Progress, Source, Timings, UpscalerOptions } from "./upshade.js" */
/** @import { Folder } from "./upshade-folder.js" */
/** @import { Shader } from "./upshade-passes.js" */
/** @import { Size } from "./upshade-workspace.js" */
import { partOf } from "./upshade-bands.js";
import { Painter, contextOf, putPixels } from "./upshade-canvas.js";
import { chooseVariant, requestDevice } from "./upshade-device.js";
import { UpshadeError, abortable, checked, deviceLost } from "./upshade-errors.js";
import { Passes } from "./upshade-passes.js";
import { PassTimer, PixelReader } from "./upshade-readback.js";
import { checkTextures, isTexture, sizeOf, upload } from "./upshade-sources.js";
import { WorkspaceCache } from "./upshade-workspace.js";

/** A read with progress starts with this many pixels, and then aims at steps of this length. */
const FIRST_STEP_PIXELS = 1 << 16;
const STEP_MS = 200;

export class Engine {
  #options;
  #manifest;
  #passes;
  #workspaces;
  #reader;
  /** @type {Painter | undefined} */
  #painter;
  /** @type {PassTimer | undefined} */
  #timer;
  /** Aborts with the error that every call gets from then on. */
  #ended = new AbortController();

  /**
   * @param {Folder} folder
   * @param {UpscalerOptions} options
   */
  static async start(folder, options) {
    const device = options.device ?? (await requestDevice(options.gpu, folder.manifest));
    try {
      const { variant, capabilities } = chooseVariant(options.gpu, device, folder.manifest);
      const shaders = await Promise.all(variant.files.map((file) => folder.shader(file)));
      const passes = await Passes.compile(device, folder, shaders);
      return new Engine(folder, options, { device, capabilities, shaders, passes });
    } catch (error) {
      if (!options.device) device.destroy();
      throw error;
    }
  }

  /**
   * @param {Folder} folder
   * @param {UpscalerOptions} options
   * @param {{ device: GPUDevice, capabilities: Capabilities, shaders: Shader[], passes: Passes }} parts
   */
  constructor({ manifest }, options, { device, capabilities, shaders, passes }) {
    this.device = device;
    this.capabilities = capabilities;
    this.shaders = Object.fromEntries(shaders.map(({ file, code }) => [file, code]));
    this.#options = options;
    this.#manifest = manifest;
    this.#passes = passes;
    this.#workspaces = new WorkspaceCache(device, manifest, options.maxBufferBytes);
    this.#reader = new PixelReader(device);
    abortOnLoss(device, this.#ended);
  }

  /**
   * @param {GPUTexture} source
   * @param {GPUTexture} target
   * @param {GPUCommandEncoder} [encoder]
   */
  upscale(source, target, encoder) {
    this.#ended.signal.throwIfAborted();
    checkTextures(this.device, source, target, this.#manifest.scale);
    const workspace = this.#workspaces.get(source, encoder);
    if (encoder) this.#passes.record(encoder, workspace, source, target);
    else this.#submit((own) => this.#passes.record(own, workspace, source, target));
  }

  /**
   * @param {Source} source
   * @param {HTMLCanvasElement | OffscreenCanvas} canvas
   */
  async draw(source, canvas) {
    this.#ended.signal.throwIfAborted();
    const context = contextOf(canvas, this.device);
    if ("putImageData" in context) {
      putPixels(context, await this.read(source));
      return;
    }
    const format = this.#options.gpu?.getPreferredCanvasFormat() ?? "rgba8unorm";
    const painter = (this.#painter ??= new Painter(this.device, format));
    this.#submit((encoder) => painter.record(encoder, this.#enlarge(encoder, source), context));
  }

  /**
   * @param {Source} source
   * @param {AbortSignal} [signal]
   */
  read(source, signal) {
    return abortable([this.#ended.signal, signal], async (abandoned) => {
      const size = sizeOf(source);
      // Nothing is awaited between the two, or another frame could overwrite the result.
      const [, pixels] = await Promise.all([
        checked(this.device, () => this.#submit((encoder) => this.#enlarge(encoder, source))),
        this.#readResult(size, abandoned),
      ]);
      return pixels;
    });
  }

  /**
   * Submits a little at a time, since work that the GPU has been given cannot be taken back.
   * @param {Source} source
   * @param {(progress: Progress) => void} onProgress
   * @param {AbortSignal} [signal]
   */
  readInSteps(source, onProgress, signal) {
    return abortable([this.#ended.signal, signal], async (abandoned) => {
      // Not the cache's, which other frames could overwrite between two steps.
      const workspace = await checked(this.device, () => this.#workspaces.create(sizeOf(source)));
      try {
        const input = await checked(this.device, () => upload(this.device, source, workspace));
        let rows = FIRST_STEP_PIXELS / workspace.width;
        let dispatchMs = 0;
        for (const band of workspace.bands) {
          for (let from = band.keepFrom; from < band.keepTo;) {
            const part = partOf(band, from, rows, this.#manifest);
            workspace.useBands([part]);
            const stepMs = await this.#timePass((encoder, timestampWrites) => {
              this.#passes.record(encoder, workspace, input, workspace.output, timestampWrites);
            }, abandoned);
            abandoned.throwIfAborted();
            // A coarse clock may say that it took no time.
            rows = part.rows * Math.min(STEP_MS / stepMs, 32);
            from = part.keepTo;
            dispatchMs += stepMs;
            onProgress({ done: from / workspace.height, dispatchMs });
          }
        }
        abandoned.throwIfAborted();
        return await this.#reader.read(workspace.output, abandoned);
      } finally {
        workspace.destroy();
      }
    });
  }

  /**
   * @param {Source} source
   * @param {boolean} readback
   * @param {AbortSignal} [signal]
   * @returns {Promise<Timings>}
   */
  measure(source, readback, signal) {
    return abortable([this.#ended.signal, signal], async (abandoned) => {
      const size = sizeOf(source);
      // Looked up for each step, since frames of other sizes may come between two.
      const workspace = () => this.#workspaces.get(size);

      const uploadMs = await this.#clock(() => upload(this.device, source, workspace()), abandoned);
      const dispatchMs = await this.#timePass((encoder, timestampWrites) => {
        const space = workspace();
        const input = isTexture(source) ? source : space.input;
        this.#passes.record(encoder, space, input, space.output, timestampWrites);
      }, abandoned);
      const readbackMs = readback
        ? await this.#clock(() => this.#readResult(size, abandoned), abandoned)
        : 0;
      return { uploadMs: isTexture(source) ? 0 : uploadMs, dispatchMs, readbackMs };
    });
  }

  /**
   * @param {string} reason What calls that are still waiting, and later ones, are told.
   * @param {GPUDevice} [spared] A device that stays in use.
   */
  destroy(reason, spared) {
    this.#ended.abort(new UpshadeError("destroyed", reason));
    for (const part of [this.#passes, this.#workspaces, this.#reader, this.#timer]) part?.destroy();
    if (!this.#options.device && this.device !== spared) this.device.destroy();
  }

  /**
   * @param {GPUCommandEncoder} encoder
   * @param {Source} source
   * @returns {GPUTexture} Where the result will be.
   */
  #enlarge(encoder, source) {
    const workspace = this.#workspaces.get(sizeOf(source));
    const input = upload(this.device, source, workspace);
    this.#passes.record(encoder, workspace, input, workspace.output);
    return workspace.output;
  }

  /**
   * @param {Size} size The source's.
   * @param {AbortSignal} abandoned
   */
  async #readResult(size, abandoned) {
    return this.#reader.read(this.#workspaces.get(size).output, abandoned);
  }

  /** @param {(encoder: GPUCommandEncoder) => void} record */
  #submit(record) {
    const encoder = this.device.createCommandEncoder();
    record(encoder);
    this.device.queue.submit([encoder.finish()]);
  }

  /**
   * @param {(encoder: GPUCommandEncoder, writes?: GPUComputePassTimestampWrites) => void} record
   * @param {AbortSignal} abandoned
   */
  #timePass(record, abandoned) {
    if (!this.capabilities.timestamps) return this.#clock(() => this.#submit(record), abandoned);
    abandoned.throwIfAborted();
    return (this.#timer ??= new PassTimer(this.device)).time(record, abandoned);
  }

  /**
   * The milliseconds from an idle queue, through `step`, to an idle queue.
   * @param {() => unknown} step
   * @param {AbortSignal} abandoned
   */
  async #clock(step, abandoned) {
    await this.device.queue.onSubmittedWorkDone();
    abandoned.throwIfAborted();
    const start = performance.now();
    await Promise.all([checked(this.device, step), this.device.queue.onSubmittedWorkDone()]);
    return performance.now() - start;
  }
}

/**
 * Apart from the class, so that a caller's device does not keep a destroyed engine in memory.
 * @param {GPUDevice} device
 * @param {AbortController} controller
 */
function abortOnLoss(device, controller) {
  device.lost.then((info) => controller.abort(deviceLost(info.message || info.reason)));
}
