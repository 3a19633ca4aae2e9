// A transparent pixel still has a colour, usually black, which an enlargement would pull into the
// edge beside it. So the network gets a copy of the source in which each pixel that is all but
// invisible has the colour of far more opaque ones near it. `upshade upscale` does the same.

/** @import { Workspace } from "./upshade-workspace.js" */
import { firstImageOf } from "./upshade-sources.js";

const TILE = { width: 32, height: 8 };

/** @param {GPUTextureFormat} format */
const shaderFor = (format) => /* wgsl */ `
@group(0) @binding(0) var picture: texture_2d<f32>;
@group(0) @binding(1) var bled: texture_storage_2d<${format}, write>;

const RADIUS = 6;
// A neighbour counts by the alpha that it has beyond this many times the pixel's own.
const DOMINANCE = 16.0;

@compute @workgroup_size(${TILE.width}, ${TILE.height})
fn main(@builtin(global_invocation_id) id: vec3u) {
    let at = vec2i(id.xy);
    let last = vec2i(textureDimensions(picture)) - 1;
    if (any(at > last)) { return; }
    var pixel = textureLoad(picture, at, 0);
    let own = max(pixel.a, 0.0);
    if (DOMINANCE * own < 1.0) {
        var sum = own * vec4f(pixel.rgb, 1.0);
        for (var y = max(at.y - RADIUS, 0); y <= min(at.y + RADIUS, last.y); y++) {
            for (var x = max(at.x - RADIUS, 0); x <= min(at.x + RADIUS, last.x); x++) {
                let other = textureLoad(picture, vec2i(x, y), 0);
                let nearness = exp2(-2.0 * f32(abs(x - at.x) + abs(y - at.y)));
                sum += max(other.a - DOMINANCE * own, 0.0) * nearness * vec4f(other.rgb, 1.0);
            }
        }
        pixel = vec4f(sum.rgb / max(sum.a, 1e-30), pixel.a);
    }
    textureStore(bled, at, pixel);
}
`;

/**
 * A format that a shader can write and that keeps the source's values.
 * @param {GPUTextureFormat} format The source's.
 * @returns {GPUTextureFormat}
 */
function writableLike(format) {
  if (format.endsWith("8unorm")) return "rgba8unorm";
  return format.endsWith("32float") ? "rgba32float" : "rgba16float";
}

export class AlphaBleed {
  #device;
  /** @type {Map<GPUTextureFormat, GPUComputePipeline>} */
  #pipelines = new Map();

  /** @param {GPUDevice} device */
  constructor(device) {
    this.#device = device;
  }

  /**
   * @param {GPUComputePassEncoder} compute
   * @param {Workspace} workspace
   * @param {GPUTexture} source
   * @returns {GPUTexture} Where the copy will be.
   */
  record(compute, workspace, source) {
    const copy = workspace.bled(writableLike(source.format));
    // The first band has made it.
    if (workspace.bands[0].keepFrom > 0) return copy;
    const pipeline = this.#pipeline(copy.format);
    let group = workspace.bleedGroups.get(source);
    if (!group) {
      const entries = [source, copy].map((texture, binding) => ({
        binding,
        resource: firstImageOf(texture),
      }));
      group = this.#device.createBindGroup({ layout: pipeline.getBindGroupLayout(0), entries });
      workspace.bleedGroups.set(source, group);
    }
    compute.setPipeline(pipeline);
    compute.setBindGroup(0, group);
    compute.dispatchWorkgroups(
      Math.ceil(copy.width / TILE.width),
      Math.ceil(copy.height / TILE.height),
    );
    return copy;
  }

  /** @param {GPUTextureFormat} format */
  #pipeline(format) {
    let pipeline = this.#pipelines.get(format);
    if (!pipeline) {
      const label = "upshade transparency";
      const module = this.#device.createShaderModule({ label, code: shaderFor(format) });
      const compute = { module, entryPoint: "main" };
      pipeline = this.#device.createComputePipeline({ label, layout: "auto", compute });
      this.#pipelines.set(format, pipeline);
    }
    return pipeline;
  }
}
