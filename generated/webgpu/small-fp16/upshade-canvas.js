// Getting a result onto a canvas.

/** @import { Pixels } from "./upshade.js" */
/** @import { Size } from "./upshade-workspace.js" */
import { UpshadeError } from "./upshade-errors.js";

/** @typedef {CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D} Context2D */

const SHADER = /* wgsl */ `
@group(0) @binding(0) var picture: texture_2d<f32>;

@vertex
fn cover(@builtin(vertex_index) corner: u32) -> @builtin(position) vec4<f32> {
    return vec4(vec2(f32(corner & 1u), f32(corner >> 1u)) * 4.0 - 1.0, 0.0, 1.0);
}

@fragment
fn premultiply(@builtin(position) position: vec4<f32>) -> @location(0) vec4<f32> {
    let colour = textureLoad(picture, vec2<i32>(position.xy), 0);
    return vec4(colour.rgb * colour.a, colour.a);
}
`;

/**
 * A WebGPU context, unless the canvas already has a 2D one or the adapter is software. Chromium
 * often cannot show a software device's canvas, and loses the device when asked to.
 * @param {HTMLCanvasElement | OffscreenCanvas} canvas
 * @param {GPUDevice} device
 * @returns {GPUCanvasContext | Context2D}
 */
export function contextOf(canvas, device) {
  const kinds = device.adapterInfo?.isFallbackAdapter ? ["2d", "webgpu"] : ["webgpu", "2d"];
  for (const kind of kinds) {
    const context = /** @type {HTMLCanvasElement} */ (canvas)?.getContext?.(kind);
    if (context) return /** @type {GPUCanvasContext | Context2D} */ (context);
  }
  throw new UpshadeError(
    "bad-input",
    "draw() needs a canvas with a WebGPU or 2D context, or none.",
  );
}

/**
 * @param {Context2D} context
 * @param {Pixels} pixels
 */
export function putPixels(context, pixels) {
  resize(context.canvas, pixels);
  context.putImageData(new ImageData(pixels.data, pixels.width), 0, 0);
}

/**
 * @param {Size} canvas
 * @param {Size} size
 */
function resize(canvas, { width, height }) {
  // Assigning a size reallocates the canvas even when it is the same.
  if (canvas.width !== width) canvas.width = width;
  if (canvas.height !== height) canvas.height = height;
}

/**
 * From a texture to a WebGPU canvas. That takes a draw call, because a canvas wants premultiplied
 * alpha in a format that compute shaders often cannot write.
 */
export class Painter {
  #device;
  #format;
  #pipeline;
  /** @type {WeakMap<GPUTexture, GPUBindGroup>} */
  #bindGroups = new WeakMap();

  /**
   * @param {GPUDevice} device
   * @param {GPUTextureFormat} format
   */
  constructor(device, format) {
    const module = device.createShaderModule({ label: "upshade canvas", code: SHADER });
    this.#device = device;
    this.#format = format;
    this.#pipeline = device.createRenderPipeline({
      layout: "auto",
      vertex: { module, entryPoint: "cover" },
      fragment: { module, entryPoint: "premultiply", targets: [{ format }] },
    });
  }

  /**
   * @param {GPUCommandEncoder} encoder
   * @param {GPUTexture} picture
   * @param {GPUCanvasContext} context
   */
  record(encoder, picture, context) {
    resize(context.canvas, picture);
    const current = context.getConfiguration?.();
    if (current?.device !== this.#device || current.format !== this.#format) {
      context.configure({ device: this.#device, format: this.#format, alphaMode: "premultiplied" });
    }
    const view = context.getCurrentTexture().createView();
    const render = encoder.beginRenderPass({
      colorAttachments: [{ view, loadOp: "clear", storeOp: "store" }],
    });
    render.setPipeline(this.#pipeline);
    render.setBindGroup(0, this.#bindGroup(picture));
    render.draw(3);
    render.end();
  }

  /** @param {GPUTexture} picture */
  #bindGroup(picture) {
    let group = this.#bindGroups.get(picture);
    if (!group) {
      group = this.#device.createBindGroup({
        layout: this.#pipeline.getBindGroupLayout(0),
        entries: [{ binding: 0, resource: picture.createView() }],
      });
      this.#bindGroups.set(picture, group);
    }
    return group;
  }
}
