// Getting a device, and choosing the shaders that it can run.

/** @import { Capabilities } from "./upshade.js" */
/** @import { Manifest, Variant } from "./upshade-manifest.js" */
import { UpshadeError, messageOf } from "./upshade-errors.js";

/** The shaders fit the defaults. More allows larger pictures. */
const RAISED_LIMITS = /** @type {const} */ ([
  "maxTextureDimension2D",
  "maxBufferSize",
  "maxStorageBufferBindingSize",
]);

/**
 * @param {GPU | undefined} gpu
 * @param {Manifest} manifest
 */
export async function requestDevice(gpu, manifest) {
  if (!gpu) {
    throw new UpshadeError(
      "unsupported",
      "WebGPU is not available. It needs a recent browser, and a page from https or localhost.",
    );
  }
  const adapter = await gpu.requestAdapter({ powerPreference: "high-performance" });
  if (!adapter) {
    throw new UpshadeError(
      "unsupported",
      "WebGPU found no GPU to use. Check that graphics acceleration is on in the browser.",
    );
  }
  const wanted = new Set(manifest.variants.flatMap((variant) => variant.features));
  wanted.add("timestamp-query");
  try {
    return await adapter.requestDevice({
      label: "upshade",
      requiredFeatures: [...wanted].filter((feature) => adapter.features.has(feature)),
      requiredLimits: Object.fromEntries(RAISED_LIMITS.map((name) => [name, adapter.limits[name]])),
    });
  } catch (error) {
    throw new UpshadeError("unsupported", `WebGPU cannot open the GPU: ${messageOf(error)}`);
  }
}

/**
 * The first variant that the device supports, and the report on that choice.
 * @param {GPU | undefined} gpu
 * @param {GPUDevice} device
 * @param {Manifest} manifest
 * @returns {{ variant: Variant, capabilities: Capabilities }}
 */
export function chooseVariant(gpu, device, { variants, scale }) {
  /** @param {Variant} variant */
  const missing = (variant) => [
    ...variant.features.filter((feature) => !device.features.has(feature)),
    ...variant.language_features.filter((feature) => !gpu?.wgslLanguageFeatures?.has(feature)),
  ];
  const missingFeatures = missing(variants[0]);
  const variant = variants.find((candidate) => missing(candidate).length === 0);
  if (!variant) {
    throw new UpshadeError("unsupported", `This device lacks ${missingFeatures.join(" and ")}.`);
  }
  const info = device.adapterInfo;
  const capabilities = {
    adapter: info?.description || [info?.vendor, info?.architecture].join(" ").trim(),
    features: [...variant.features, ...variant.language_features],
    missingFeatures,
    timestamps: device.features.has("timestamp-query"),
    maxSourceSide: Math.floor(device.limits.maxTextureDimension2D / scale),
  };
  return { variant, capabilities };
}
