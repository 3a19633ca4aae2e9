// Reading manifest.json. WebGPU would run a damaged one without complaint, and draw nonsense.

/** @import { Model } from "./upshade.js" */
import { UpshadeError, messageOf } from "./upshade-errors.js";

/**
 * @typedef {{ block: number, add: number, scale: number, extra: number }} Extent
 *
 * @typedef {object} Pass
 * @property {[number, number]} tile
 * @property {number[]} reads
 * @property {number | null} writes
 * @property {Extent} [size] Where the network changes its size between layers.
 * @property {number} [bytes_per_pixel] Of that size.
 *
 * @typedef {object} Variant
 * @property {GPUFeatureName[]} features
 * @property {string[]} language_features
 * @property {string[]} files
 *
 * @typedef {object} Layout
 * @property {number} unshuffle
 * @property {number} margin
 * @property {number | null} overlap Null if it needs the whole picture.
 * @property {string} weights
 * @property {number} weights_bytes
 * @property {{ bytes_per_pixel: number }[]} buffers
 * @property {Pass[]} passes
 * @property {Variant[]} variants
 *
 * @typedef {Model & Layout} Manifest
 */

const FORMAT = "upshade-webgpu";
const VERSIONS = [1, 2, 3];

/**
 * @param {string} text
 * @returns {Manifest}
 */
export function parseManifest(text) {
  /** @param {string} fault */
  const refusal = (fault) => new UpshadeError("bad-folder", `manifest.json ${fault}`);
  let manifest;
  try {
    manifest = JSON.parse(text);
  } catch (error) {
    throw refusal(`is not JSON (${messageOf(error)}). Export the folder again.`);
  }
  if (manifest?.format !== FORMAT) {
    throw refusal(`is not upshade's: its "format" is not "${FORMAT}". Check the folder option.`);
  }
  if (!VERSIONS.includes(manifest.version)) {
    throw refusal(
      `has version ${JSON.stringify(manifest.version)}, and this runtime reads versions ` +
        `${VERSIONS[0]} to ${VERSIONS.at(-1)}. Use the upshade.js that was exported with it.`,
    );
  }
  if (manifest.version === 1) Object.assign(manifest, { unshuffle: 1, margin: 0 });
  const damaged = Object.entries(FIELDS).find(([key, fits]) => !fits(manifest[key], manifest));
  if (damaged) throw refusal(`has no valid "${damaged[0]}". Export the folder again.`);
  return manifest;
}

/**
 * The width or height at which the layers run, for a side of the picture.
 * @param {number} pixels
 * @param {{ unshuffle: number, margin: number }} manifest
 */
export const blocksFor = (pixels, { unshuffle, margin }) =>
  Math.ceil(pixels / unshuffle) + 2 * margin;

/**
 * The width or height for which a pass is dispatched.
 * @param {number} pixels
 * @param {Pass} pass
 * @param {{ unshuffle: number, margin: number }} manifest
 */
export function sideOf(pixels, { size, writes }, manifest) {
  if (!size) return blocksFor(pixels, manifest) - (writes === null ? 2 * manifest.margin : 0);
  const blocks = Math.floor(Math.max(pixels + size.add, 0) / size.block);
  return Math.max(blocks * size.scale + size.extra, 1);
}

/**
 * The bytes of each buffer, for a band of this size.
 * @param {number} width
 * @param {number} rows
 * @param {Manifest} manifest
 */
export function bufferSizes(width, rows, manifest) {
  const sizes = manifest.buffers.map(() => 0);
  for (const pass of manifest.passes) {
    if (pass.writes === null) continue;
    const bytes = pass.bytes_per_pixel ?? manifest.buffers[pass.writes].bytes_per_pixel;
    const pixels = sideOf(width, pass, manifest) * sideOf(rows, pass, manifest);
    sizes[pass.writes] = Math.max(sizes[pass.writes], bytes * pixels);
  }
  return sizes;
}

/** @param {unknown} value */
const isText = (value) => typeof value === "string";

/** @param {number} value */
const isPositive = (value) => Number.isInteger(value) && value > 0;

/** @param {number} value */
const isCount = (value) => Number.isInteger(value) && value >= 0;

/** @param {object} manifest */
const hasSizes = (manifest) => "version" in manifest && manifest.version === 3;

/** @param {Extent | undefined} size */
const isExtent = (size) =>
  !!size &&
  isPositive(size.block) &&
  Number.isInteger(size.add) &&
  isCount(size.scale) &&
  isCount(size.extra);

/**
 * @param {unknown} value
 * @param {(item: any, index: number) => boolean} fits
 */
const isListOf = (value, fits) => Array.isArray(value) && value.every(fits);

/**
 * In order, so that a rule may rely on the fields before its own.
 * @type {Record<keyof Manifest, (value: any, manifest: Manifest) => boolean>}
 */
const FIELDS = {
  name: isText,
  author: isText,
  licence: isText,
  notice: isText,
  math: isText,
  colour: isText,
  scale: isPositive,
  unshuffle: isPositive,
  margin: isCount,
  overlap: (rows, manifest) => (hasSizes(manifest) ? rows === null : isCount(rows)),
  weights: isText,
  weights_bytes: isPositive,
  buffers: (buffers) => isListOf(buffers, (buffer) => isPositive(buffer?.bytes_per_pixel)),
  passes: (passes, manifest) =>
    isListOf(passes, (pass, index) => isPass(pass, index, manifest)) && passes.length > 0,
  variants: (variants, manifest) =>
    isListOf(variants, (variant) => isVariant(variant, manifest)) && variants.length > 0,
};

/**
 * @param {Pass | null} pass
 * @param {number} index
 * @param {Manifest} manifest
 */
function isPass(pass, index, manifest) {
  if (!pass) return false;
  const { buffers, passes } = manifest;
  const { tile, reads, writes, size, bytes_per_pixel: bytes = 0 } = pass;
  const written = passes.slice(0, index).map((earlier) => earlier.writes);
  return (
    isListOf(tile, isPositive) &&
    tile.length === 2 &&
    (hasSizes(manifest) && writes !== null ? isExtent(size) && isPositive(bytes) : !size) &&
    isListOf(reads, (read) => written.includes(read) && read !== writes) &&
    (index === passes.length - 1 ? writes === null : buffers.some((_, at) => at === writes))
  );
}

/**
 * @param {Variant | null} variant
 * @param {Manifest} manifest
 */
function isVariant(variant, { passes }) {
  const lists = [variant?.features, variant?.language_features, variant?.files];
  return lists.every((list) => isListOf(list, isText)) && variant?.files.length === passes.length;
}
