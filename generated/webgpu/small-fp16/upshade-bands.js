// Cutting a picture into bands of rows, which fit the device's buffers and can run one by one.

/** @import { Manifest } from "./upshade-manifest.js" */
/** @import { Size } from "./upshade-workspace.js" */
import { UpshadeError } from "./upshade-errors.js";
import { blocksFor, bufferSizes } from "./upshade-manifest.js";

/**
 * @typedef {object} Band Source rows that run as a picture of their own.
 * @property {number} top
 * @property {number} rows
 * @property {number} keepFrom
 * @property {number} keepTo
 */

const USUAL_BUFFER_BYTES = 128 << 20;

/**
 * @param {Size} size
 * @param {Manifest} manifest
 * @param {GPUSupportedLimits} limits
 * @param {number} [maxBufferBytes]
 * @returns {Band[]}
 */
export function bandsFor({ width, height }, manifest, limits, maxBufferBytes) {
  const { scale, unshuffle, margin, buffers } = manifest;
  const { maxTextureDimension2D, maxBufferSize, maxStorageBufferBindingSize } = limits;
  if (Math.max(width, height) * scale > maxTextureDimension2D) {
    throw new UpshadeError(
      "too-large",
      `A ${width}x${height} picture would become ${width * scale}x${height * scale}, and this ` +
        `device's textures end at ${maxTextureDimension2D} pixels a side. Use a smaller picture.`,
    );
  }

  const deviceBytes = Math.min(maxBufferSize, maxStorageBufferBindingSize);
  if (manifest.overlap === null) {
    return [wholeBand({ width, height }, manifest, Math.min(deviceBytes, maxBufferBytes ?? Infinity))];
  }

  // From here on a row is one of blocks, which a band must not cut.
  const rows = Math.ceil(height / unshuffle);
  const overlap = Math.ceil(manifest.overlap / unshuffle);
  const blockBytes = Math.max(0, ...buffers.map((buffer) => buffer.bytes_per_pixel));
  const rowBytes = blocksFor(width, manifest) * blockBytes;
  // A deep, wide network gets more than usual, or most of its work would be overlap.
  const wanted = maxBufferBytes ?? Math.max(USUAL_BUFFER_BYTES, 4 * (overlap + margin) * rowBytes);
  const allowed = Math.min(wanted, deviceBytes);
  const maxRows = Math.floor(allowed / rowBytes);
  const fewestRows = Math.min(rows, 2 * overlap + 1) + 2 * margin;
  if (maxRows < fewestRows) {
    throw new UpshadeError(
      "too-large",
      `A picture ${width} pixels wide needs buffers of ${fewestRows * rowBytes} bytes with ` +
        `this model, and the limit is ${allowed}. Use a narrower picture or a higher limit.`,
    );
  }
  const inPixels = (/** @type {number} */ row) => Math.min(row * unshuffle, height);
  return evenBands(rows, overlap, maxRows - 2 * margin).map((band) => ({
    top: inPixels(band.top),
    rows: inPixels(band.top + band.rows) - inPixels(band.top),
    keepFrom: inPixels(band.keepFrom),
    keepTo: inPixels(band.keepTo),
  }));
}

/**
 * @param {Size} size
 * @param {Manifest} manifest
 * @param {number} allowed Bytes of one buffer.
 * @returns {Band}
 */
function wholeBand({ width, height }, manifest, allowed) {
  const needed = Math.max(...bufferSizes(width, height, manifest));
  if (needed > allowed) {
    throw new UpshadeError(
      "too-large",
      `This model needs the whole picture at once. At ${width}x${height} that takes buffers of ` +
        `${needed} bytes, and the limit is ${allowed}. Use a smaller picture or a higher limit.`,
    );
  }
  return { top: 0, rows: height, keepFrom: 0, keepTo: height };
}

/**
 * The part of a band that keeps about `rows` rows from `keepFrom` on.
 * @param {Band} band
 * @param {number} keepFrom
 * @param {number} rows
 * @param {Manifest} manifest
 * @returns {Band}
 */
export function partOf(band, keepFrom, rows, { unshuffle, overlap }) {
  if (overlap === null) return band;
  const whole = (/** @type {number} */ count) => Math.ceil(count / unshuffle) * unshuffle;
  // With fewer rows, most of the work would be overlap.
  const keepTo = Math.min(keepFrom + whole(Math.max(rows, 4 * overlap, 1)), band.keepTo);
  const top = Math.max(keepFrom - whole(overlap), band.top);
  const bottom = Math.min(keepTo + whole(overlap), band.top + band.rows);
  return { top, rows: bottom - top, keepFrom, keepTo };
}

/**
 * @param {number} height
 * @param {number} overlap
 * @param {number} maxRows Overlap included.
 * @returns {Band[]}
 */
function evenBands(height, overlap, maxRows) {
  const count = height <= maxRows ? 1 : Math.ceil(height / (maxRows - 2 * overlap));
  return Array.from({ length: count }, (_, index) => {
    const keepFrom = Math.floor((index * height) / count);
    const keepTo = Math.floor(((index + 1) * height) / count);
    const top = Math.max(0, keepFrom - overlap);
    return { top, rows: Math.min(height, keepTo + overlap) - top, keepFrom, keepTo };
  });
}
