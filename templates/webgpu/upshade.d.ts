// The GPU* types are those of the npm package @webgpu/types.

/** Loads an exported folder and compiles its shaders. */
export function createUpscaler(options?: UpscalerOptions): Promise<Upscaler>;

export interface UpscalerOptions {
  /** The device to run on. Without one, the upscaler makes its own. */
  device?: GPUDevice;
  /** The WebGPU implementation. Default: `navigator.gpu`. */
  gpu?: GPU;
  /** Where manifest.json is. Default: beside upshade.js. */
  folder?: string | URL;
  /** WGSL by file name, to run in place of the folder's own. */
  shaders?: Readonly<Record<string, string>>;
  /** The most that one buffer between passes may take. Less means more bands. */
  maxBufferBytes?: number;
}

export interface Upscaler {
  readonly model: Model;
  readonly capabilities: Capabilities;
  readonly device: GPUDevice;
  /** The WGSL in use by file name, in the order of the passes. */
  readonly shaders: Readonly<Record<string, string>>;

  /**
   * Enlarges `source` (usage TEXTURE_BINDING) into `target` (usage STORAGE_BINDING), which is
   * `model.scale` times its size. Submits the work, unless there is an encoder to record it in.
   */
  upscale(source: GPUTexture, target: GPUTexture, options?: { encoder?: GPUCommandEncoder }): void;

  /** Enlarges `source` onto `canvas`, which takes the result's size. */
  draw(source: Source, canvas: HTMLCanvasElement | OffscreenCanvas): Promise<void>;

  /** Enlarges `source` and copies the result back from the GPU. */
  read(source: Source, options?: ReadOptions): Promise<Pixels>;

  /** Enlarges `source` one step at a time to time each. `readback: false` leaves out the last. */
  measure(source: Source, options?: { signal?: AbortSignal; readback?: boolean }): Promise<Timings>;

  /** Starts again on `device`, or on a new device of its own: the way on after device loss. */
  rebuild(options?: { device?: GPUDevice }): Promise<void>;

  /** Frees everything on the GPU, and the device unless it was the caller's. */
  destroy(): void;
}

export interface ReadOptions {
  signal?: AbortSignal;
  /** With this, the picture runs in short steps, and `signal` stops the GPU after the current one. */
  onProgress?: (progress: Progress) => void;
}

export interface Progress {
  /** From 0 to 1. */
  readonly done: number;
  /** What the passes have taken so far. */
  readonly dispatchMs: number;
}

export type Source =
  | GPUTexture
  | HTMLVideoElement
  | VideoFrame
  | HTMLImageElement
  | ImageBitmap
  | HTMLCanvasElement
  | OffscreenCanvas
  | Pixels;

/** Rows of 8-bit RGBA with straight alpha, as in an ImageData. */
export interface Pixels {
  readonly width: number;
  readonly height: number;
  readonly data: Uint8ClampedArray<ArrayBuffer>;
}

/** The first four come from the model file and may hold any text. */
export interface Model {
  readonly name: string;
  /** "unknown" if the model does not say. */
  readonly author: string;
  /** "unknown" if the model does not say. */
  readonly licence: string;
  readonly notice: string;
  readonly math: "fp32" | "fp16" | "dp4a";
  readonly colour: "luma" | "rgb";
  readonly scale: number;
}

export interface Capabilities {
  /** What the browser tells about the GPU, which may be nothing. */
  readonly adapter: string;
  /** The optional WebGPU and WGSL features that the running shaders use. */
  readonly features: readonly string[];
  /** What the folder's fastest shaders need and the device lacks. */
  readonly missingFeatures: readonly string[];
  /** Whether `dispatchMs` comes from the GPU's own clock. */
  readonly timestamps: boolean;
  /** The greatest width or height of a source. */
  readonly maxSourceSide: number;
}

export interface Timings {
  /** From the source to a texture; 0 if it is one. */
  readonly uploadMs: number;
  /** All the passes. */
  readonly dispatchMs: number;
  /** From the result to Pixels; 0 if left out. */
  readonly readbackMs: number;
}

export type ErrorCode =
  | "unsupported"
  | "bad-folder"
  | "bad-shader"
  | "bad-input"
  | "too-large"
  | "device-lost"
  | "destroyed";

export class UpshadeError extends Error {
  private constructor();
  readonly code: ErrorCode;
}
