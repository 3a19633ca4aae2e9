// upshade's WebGPU runtime. This is the module to import; upshade.d.ts describes it.

/** @import * as api from "./upshade.js" */
import { Engine } from "./upshade-engine.js";
import { UpshadeError } from "./upshade-errors.js";
import { Folder } from "./upshade-folder.js";

export { UpshadeError };

const DESTROYED = "This upscaler was destroyed. Make another with createUpscaler().";

/** @type {typeof api.createUpscaler} */
export async function createUpscaler(options = {}) {
  const { folder: location = import.meta.url.replace(/[^/]*$/, ""), shaders = {} } = options;
  if (!((options.maxBufferBytes ?? Infinity) > 0)) {
    const found = options.maxBufferBytes;
    throw new UpshadeError("bad-input", `maxBufferBytes must be above 0, but it is ${found}.`);
  }
  const settings = { ...options, gpu: options.gpu ?? globalThis.navigator?.gpu };
  const folder = await Folder.open(location, shaders);
  return new Upscaler(folder, settings, await Engine.start(folder, settings));
}

/**
 * Outlives its device: a rebuild puts a new Engine behind the same object.
 * @implements {api.Upscaler}
 */
class Upscaler {
  #folder;
  #options;
  #engine;
  #destroyed = false;
  /** @type {Promise<unknown>} Rebuilds take turns, so that the last one asked for stands. */
  #rebuilt = Promise.resolve();

  /**
   * @param {Folder} folder
   * @param {api.UpscalerOptions} options
   * @param {Engine} engine
   */
  constructor(folder, options, engine) {
    const { name, author, licence, notice, math, colour, scale } = folder.manifest;
    this.model = { name, author, licence, notice, math, colour, scale };
    this.#folder = folder;
    this.#options = options;
    this.#engine = engine;
  }

  get capabilities() {
    return this.#engine.capabilities;
  }

  get device() {
    return this.#engine.device;
  }

  get shaders() {
    return this.#engine.shaders;
  }

  /** @type {api.Upscaler["upscale"]} */
  upscale(source, target, options) {
    this.#usableEngine().upscale(source, target, options?.encoder);
  }

  /** @type {api.Upscaler["draw"]} */
  async draw(source, canvas) {
    return this.#usableEngine().draw(source, canvas);
  }

  /** @type {api.Upscaler["read"]} */
  async read(source, options) {
    const { signal, onProgress } = options ?? {};
    const engine = this.#usableEngine();
    return onProgress
      ? engine.readInSteps(source, onProgress, signal)
      : engine.read(source, signal);
  }

  /** @type {api.Upscaler["measure"]} */
  async measure(source, options) {
    return this.#usableEngine().measure(source, options?.readback ?? true, options?.signal);
  }

  /** @type {api.Upscaler["rebuild"]} */
  async rebuild(options) {
    const turn = this.#rebuilt.then(() => this.#replaceEngine(options?.device));
    this.#rebuilt = turn.catch(() => {});
    return turn;
  }

  destroy() {
    this.#destroyed = true;
    this.#engine.destroy(DESTROYED);
  }

  /** An engine whose device was lost first would go on advising a rebuild. */
  #usableEngine() {
    if (this.#destroyed) throw new UpshadeError("destroyed", DESTROYED);
    return this.#engine;
  }

  /** @param {GPUDevice | undefined} device */
  async #replaceEngine(device) {
    const old = this.#usableEngine();
    const engine = await Engine.start(this.#folder, { ...this.#options, device });
    if (this.#destroyed) {
      engine.destroy(DESTROYED);
      throw new UpshadeError("destroyed", DESTROYED);
    }
    this.#engine = engine;
    old.destroy("The upscaler was rebuilt before this call finished.", engine.device);
  }
}
