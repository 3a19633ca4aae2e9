// What the GPU needs for pictures of one size, and how long it is kept.

/** @import { Band } from "./upshade-bands.js" */
/** @import { Manifest } from "./upshade-manifest.js" */
import { bandsFor } from "./upshade-bands.js";
import { bufferSizes } from "./upshade-manifest.js";

/** @typedef {{ width: number, height: number }} Size */

export const BAND_BYTES = 24;
/** Every device accepts uniform offsets at multiples of this. */
export const BAND_STRIDE = 256;
export const OUTPUT_FORMAT = "rgba8unorm";

/** Two, so that a page can alternate between two videos without allocating. */
const KEPT_SIZES = 2;

export class Workspace {
  #device;
  #scale;
  /** @type {GPUTexture | undefined} */
  #input;
  /** @type {GPUTexture | undefined} */
  #output;
  /** @type {Map<GPUTextureFormat, GPUTexture>} */
  #bled = new Map();
  /**
   * By texture object: labels repeat, and a texture that is dropped takes its entry with it.
   * @type {WeakMap<GPUTexture, { inner: GPUBindGroup[], last: WeakMap<GPUTexture, GPUBindGroup> }>}
   */
  bindGroups = new WeakMap();
  /** @type {WeakMap<GPUTexture, GPUBindGroup>} */
  bleedGroups = new WeakMap();

  /**
   * @param {GPUDevice} device
   * @param {Manifest} manifest
   * @param {Size} size
   * @param {Band[]} bands
   */
  constructor(device, manifest, { width, height }, bands) {
    this.#device = device;
    this.#scale = manifest.scale;
    this.width = width;
    this.height = height;
    this.bands = bands;

    const mostRows = Math.max(...bands.map((band) => band.rows));
    this.buffers = bufferSizes(width, mostRows, manifest).map((size, index) =>
      device.createBuffer({ label: `upshade buffer ${index}`, size, usage: GPUBufferUsage.STORAGE }),
    );
    this.uniforms = device.createBuffer({
      label: "upshade bands",
      size: bands.length * BAND_STRIDE,
      usage: GPUBufferUsage.UNIFORM | GPUBufferUsage.COPY_DST,
    });
    this.useBands(bands);
  }

  /** @param {Band[]} bands No more, and none higher, than the workspace was made for. */
  useBands(bands) {
    this.bands = bands;
    bands.forEach(({ top, rows, keepFrom, keepTo }, index) => {
      const fields = Int32Array.of(this.width, rows, top, keepFrom, keepTo);
      this.#device.queue.writeBuffer(this.uniforms, index * BAND_STRIDE, fields);
    });
  }

  /** For sources that are not textures. */
  get input() {
    const { TEXTURE_BINDING, COPY_DST, RENDER_ATTACHMENT } = GPUTextureUsage;
    return (this.#input ??= this.#device.createTexture({
      label: "upshade input",
      size: [this.width, this.height],
      format: "rgba8unorm",
      usage: TEXTURE_BINDING | COPY_DST | RENDER_ATTACHMENT,
    }));
  }

  /** For results on their way to a canvas or to memory. */
  get output() {
    const { TEXTURE_BINDING, STORAGE_BINDING, COPY_SRC } = GPUTextureUsage;
    return (this.#output ??= this.#device.createTexture({
      label: "upshade output",
      size: [this.width * this.#scale, this.height * this.#scale],
      format: OUTPUT_FORMAT,
      usage: TEXTURE_BINDING | STORAGE_BINDING | COPY_SRC,
    }));
  }

  /**
   * For the source with its colours bled under its transparent pixels.
   * @param {GPUTextureFormat} format
   */
  bled(format) {
    let texture = this.#bled.get(format);
    if (!texture) {
      const usage = GPUTextureUsage.TEXTURE_BINDING | GPUTextureUsage.STORAGE_BINDING;
      const size = [this.width, this.height];
      texture = this.#device.createTexture({ label: "upshade alpha bleed", size, format, usage });
      this.#bled.set(format, texture);
    }
    return texture;
  }

  destroy() {
    const textures = [this.#input, this.#output, ...this.#bled.values()];
    for (const resource of [...this.buffers, this.uniforms, ...textures]) resource?.destroy();
  }
}

export class WorkspaceCache {
  #device;
  #manifest;
  #maxBufferBytes;
  #uses = 0;
  /** @type {{ workspace: Workspace, lastUse: number, encoder?: GPUCommandEncoder }[]} */
  #entries = [];
  /** @type {GPUCommandEncoder | undefined} The caller's latest, which may still be unsubmitted. */
  #openEncoder;

  /**
   * @param {GPUDevice} device
   * @param {Manifest} manifest
   * @param {number} [maxBufferBytes]
   */
  constructor(device, manifest, maxBufferBytes) {
    this.#device = device;
    this.#manifest = manifest;
    this.#maxBufferBytes = maxBufferBytes;
  }

  /**
   * @param {Size} size
   * @param {GPUCommandEncoder} [encoder] The caller's, if the work will be recorded there.
   */
  get({ width, height }, encoder) {
    let entry = this.#entries.find(
      ({ workspace }) => workspace.width === width && workspace.height === height,
    );
    if (!entry) {
      this.#entries.push((entry = { workspace: this.create({ width, height }), lastUse: 0 }));
    }
    entry.lastUse = ++this.#uses;
    if (encoder) this.#openEncoder = entry.encoder = encoder;
    if (this.#entries.length > KEPT_SIZES) this.#freeOldSizes();
    return entry.workspace;
  }

  /**
   * One that is not kept here, so the caller destroys it.
   * @param {Size} size
   */
  create(size) {
    const bands = bandsFor(size, this.#manifest, this.#device.limits, this.#maxBufferBytes);
    return new Workspace(this.#device, this.#manifest, size, bands);
  }

  destroy() {
    for (const { workspace } of this.#entries.splice(0)) workspace.destroy();
  }

  #freeOldSizes() {
    this.#entries.sort((a, b) => b.lastUse - a.lastUse);
    for (const entry of this.#entries.splice(KEPT_SIZES)) {
      if (entry.encoder && entry.encoder === this.#openEncoder) this.#entries.push(entry);
      else entry.workspace.destroy();
    }
  }
}
