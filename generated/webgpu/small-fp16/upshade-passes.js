// The network's compute pipelines on one device, and the commands that run them.

/** @import { Folder } from "./upshade-folder.js" */
/** @import { Pass } from "./upshade-manifest.js" */
/** @import { Workspace } from "./upshade-workspace.js" */
import { UpshadeError, checked, messageOf } from "./upshade-errors.js";
import { sideOf } from "./upshade-manifest.js";
import { firstImageOf } from "./upshade-sources.js";
import { AlphaBleed } from "./upshade-transparency.js";
import { BAND_BYTES, BAND_STRIDE, OUTPUT_FORMAT } from "./upshade-workspace.js";

/**
 * @typedef {{ file: string, code: string }} Shader
 * @typedef {{ layout: GPUBindGroupLayout, pipeline: GPUComputePipeline }} Kernel
 */

/** The storage format that the last pass is written for. Another may take its place. */
const WRITTEN_FORMAT = "rgba16float";

export class Passes {
  #device;
  #passes;
  #blocks;
  #lastShader;
  #innerKernels;
  /** @type {Map<GPUTextureFormat, Kernel>} */
  #lastKernels;
  #weights;
  #sampler;
  #alphaBleed;
  #bandOffset = new Uint32Array(1);

  /**
   * @param {GPUDevice} device
   * @param {Folder} folder
   * @param {Shader[]} shaders One a pass.
   */
  static async compile(device, folder, shaders) {
    const kernels = await Promise.all(
      folder.manifest.passes.map((pass, index) => compileKernel(device, pass, shaders[index])),
    );
    return new Passes(device, folder, shaders, kernels);
  }

  /**
   * @param {GPUDevice} device
   * @param {Folder} folder
   * @param {Shader[]} shaders
   * @param {Kernel[]} kernels
   */
  constructor(device, { manifest, weights }, shaders, kernels) {
    const last = kernels.length - 1;
    this.#device = device;
    this.#passes = manifest.passes;
    this.#blocks = { unshuffle: manifest.unshuffle, margin: manifest.margin };
    this.#lastShader = shaders[last];
    this.#innerKernels = kernels.slice(0, last);
    this.#lastKernels = new Map([[OUTPUT_FORMAT, kernels[last]]]);
    this.#alphaBleed = new AlphaBleed(device);
    this.#sampler = device.createSampler({ magFilter: "linear", minFilter: "linear" });
    this.#weights = device.createBuffer({
      label: "upshade weights",
      size: weights.byteLength,
      usage: GPUBufferUsage.STORAGE | GPUBufferUsage.COPY_DST,
    });
    device.queue.writeBuffer(this.#weights, 0, weights);
  }

  /**
   * Records every pass for the workspace's bands, as one compute pass.
   * @param {GPUCommandEncoder} encoder
   * @param {Workspace} workspace
   * @param {GPUTexture} source
   * @param {GPUTexture} target
   * @param {GPUComputePassTimestampWrites} [timestampWrites]
   */
  record(encoder, workspace, source, target, timestampWrites) {
    const lastKernel = this.#lastKernel(target.format);
    const compute = encoder.beginComputePass({ label: "upshade", timestampWrites });
    const bled = this.#alphaBleed.record(compute, workspace, source);
    const { inner, last } = this.#bindGroups(workspace, bled, target);
    workspace.bands.forEach(({ rows }, band) => {
      this.#bandOffset[0] = band * BAND_STRIDE;
      this.#passes.forEach((pass, index) => {
        compute.setPipeline((this.#innerKernels[index] ?? lastKernel).pipeline);
        compute.setBindGroup(0, inner[index] ?? last.get(target), this.#bandOffset, 0, 1);
        compute.dispatchWorkgroups(
          Math.ceil(sideOf(workspace.width, pass, this.#blocks) / pass.tile[0]),
          Math.ceil(sideOf(rows, pass, this.#blocks) / pass.tile[1]),
        );
      });
    });
    compute.end();
  }

  destroy() {
    this.#weights.destroy();
  }

  /** @param {GPUTextureFormat} format */
  #lastKernel(format) {
    let kernel = this.#lastKernels.get(format);
    if (!kernel) {
      const pass = this.#passes[this.#innerKernels.length];
      const { layout, descriptor } = describe(this.#device, pass, this.#lastShader, format);
      kernel = { layout, pipeline: this.#device.createComputePipeline(descriptor) };
      this.#lastKernels.set(format, kernel);
    }
    return kernel;
  }

  /**
   * @param {Workspace} workspace
   * @param {GPUTexture} source
   * @param {GPUTexture} target
   */
  #bindGroups(workspace, source, target) {
    let groups = workspace.bindGroups.get(source);
    if (!groups) {
      const inner = this.#innerKernels.map((kernel, index) =>
        this.#bind(kernel, this.#passes[index], workspace, source, target),
      );
      workspace.bindGroups.set(source, (groups = { inner, last: new WeakMap() }));
    }
    if (!groups.last.has(target)) {
      const pass = this.#passes[this.#innerKernels.length];
      const kernel = this.#lastKernel(target.format);
      groups.last.set(target, this.#bind(kernel, pass, workspace, source, target));
    }
    return groups;
  }

  /**
   * @param {Kernel} kernel
   * @param {Pass} pass
   * @param {Workspace} workspace
   * @param {GPUTexture} source
   * @param {GPUTexture} target
   */
  #bind({ layout }, { reads, writes }, { uniforms, buffers }, source, target) {
    const resources = [
      { buffer: uniforms, size: BAND_BYTES },
      firstImageOf(source),
      this.#sampler,
      { buffer: this.#weights },
      writes === null ? firstImageOf(target) : { buffer: buffers[writes] },
      ...reads.map((index) => ({ buffer: buffers[index] })),
    ];
    const entries = resources.map((resource, binding) => ({ binding, resource }));
    return this.#device.createBindGroup({ layout, entries });
  }
}

/**
 * Compiles off the main thread, and names the file if that fails.
 * @param {GPUDevice} device
 * @param {Pass} pass
 * @param {Shader} shader
 * @returns {Promise<Kernel>}
 */
async function compileKernel(device, pass, shader) {
  try {
    const { layout, descriptor } = await checked(device, () =>
      describe(device, pass, shader, OUTPUT_FORMAT),
    );
    return { layout, pipeline: await device.createComputePipelineAsync(descriptor) };
  } catch (error) {
    throw new UpshadeError("bad-shader", `${shader.file}: ${messageOf(error)}`);
  }
}

/**
 * The layout is explicit because "auto" drops the bindings that a pass does not use.
 * @param {GPUDevice} device
 * @param {Pass} pass
 * @param {Shader} shader
 * @param {GPUTextureFormat} format Of the target.
 */
function describe(device, { reads, writes }, { file, code }, format) {
  const isLast = writes === null;
  const readOnly = /** @type {const} */ ({ buffer: { type: "read-only-storage" } });
  /** @type {Partial<GPUBindGroupLayoutEntry>[]} */
  const kinds = [
    { buffer: { type: "uniform", hasDynamicOffset: true } },
    { texture: {} },
    { sampler: {} },
    readOnly,
    isLast ? { storageTexture: { format } } : { buffer: { type: "storage" } },
    ...reads.map(() => readOnly),
  ];
  const layout = device.createBindGroupLayout({
    entries: kinds.map((kind, binding) => ({
      ...kind,
      binding,
      visibility: GPUShaderStage.COMPUTE,
    })),
  });
  // Every occurrence, since a comment may hold the word too.
  const module = device.createShaderModule({
    label: file,
    code: isLast ? code.replaceAll(WRITTEN_FORMAT, format) : code,
  });
  const descriptor = {
    label: file,
    layout: device.createPipelineLayout({ bindGroupLayouts: [layout] }),
    compute: { module, entryPoint: "main" },
  };
  return { layout, descriptor };
}
