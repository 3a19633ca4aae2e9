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
    this.#engine.upscale(source, target, options?.encoder);
  }

  /** @type {api.Upscaler["draw"]} */
  draw(source, canvas) {
    return this.#engine.draw(source, canvas);
  }

  /** @type {api.Upscaler["read"]} */
  read(source, options) {
    return this.#engine.read(source, options?.signal);
  }

  /** @type {api.Upscaler["measure"]} */
  measure(source, options) {
    return this.#engine.measure(source, options?.readback ?? true, options?.signal);
  }

  /** @type {api.Upscaler["rebuild"]} */
  async rebuild(options) {
    if (this.#destroyed) throw new UpshadeError("destroyed", DESTROYED);
    const engine = await Engine.start(this.#folder, { ...this.#options, device: options?.device });
    if (this.#destroyed) {
      engine.destroy(DESTROYED);
      throw new UpshadeError("destroyed", DESTROYED);
    }
    this.#engine.destroy("The upscaler was rebuilt before this call finished.", engine.device);
    this.#engine = engine;
  }

  destroy() {
    this.#destroyed = true;
    this.#engine.destroy(DESTROYED);
  }
}
