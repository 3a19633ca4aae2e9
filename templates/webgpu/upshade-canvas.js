// From a texture to a canvas. A draw call is needed because a canvas wants premultiplied alpha,
// in a format that compute shaders often cannot write.

import { UpshadeError } from "./upshade-errors.js";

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
   * @param {HTMLCanvasElement | OffscreenCanvas} canvas
   */
  record(encoder, picture, canvas) {
    const view = this.#prepare(canvas, picture).getCurrentTexture().createView();
    const render = encoder.beginRenderPass({
      colorAttachments: [{ view, loadOp: "clear", storeOp: "store" }],
    });
    render.setPipeline(this.#pipeline);
    render.setBindGroup(0, this.#bindGroup(picture));
    render.draw(3);
    render.end();
  }

  /**
   * @param {HTMLCanvasElement | OffscreenCanvas} canvas
   * @param {GPUTexture} picture
   */
  #prepare(canvas, { width, height }) {
    const context = canvas?.getContext?.("webgpu");
    if (!context) {
      throw new UpshadeError("bad-input", "draw() needs a canvas without a 2D or WebGL context.");
    }
    // Assigning a size reallocates the canvas even when it is the same.
    if (canvas.width !== width) canvas.width = width;
    if (canvas.height !== height) canvas.height = height;
    const current = context.getConfiguration?.();
    if (current?.device !== this.#device || current.format !== this.#format) {
      context.configure({ device: this.#device, format: this.#format, alphaMode: "premultiplied" });
    }
    return context;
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
