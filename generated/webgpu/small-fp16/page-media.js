// Decoding the user's files, and saying why one cannot be.

/** @import { Upscaler } from "./upshade.js" */
/** @import { Chunk } from "./page-headers.js" */
import { damaged, readHeader } from "./page-headers.js";
import { openVideo } from "./page-video.js";

/** @typedef {{ bitmap: ImageBitmap, tags: Chunk[] }} Still */

/**
 * Goes by the content, since names and types are often wrong.
 * @param {File} file
 * @param {Upscaler} upscaler
 * @returns {Promise<Still | HTMLVideoElement>}
 */
export async function openMedia(file, { model: { scale }, capabilities: { maxSourceSide } }) {
  const header = await readHeader(file);
  if (!header) {
    return decode(file)
      .catch(() => decodeVector(file))
      .then(
        (bitmap) => ({ bitmap, tags: [] }),
        () => openVideo(file),
      );
  }
  const { format, width, height, tags } = header;
  if (Math.max(width, height) > maxSourceSide) {
    throw new Error(
      `A ${width}x${height} picture would become ${width * scale}x${height * scale}, which is too ` +
        `large for this GPU. It takes pictures of up to ${maxSourceSide} pixels a side.`,
    );
  }
  const bitmap = await decode(file).catch(() => Promise.reject(damaged(`${format} picture`)));
  return { bitmap, tags };
}

/**
 * An animated picture gives its first frame.
 * @param {ImageBitmapSource} source
 * @param {ColorSpaceConversion} colorSpaceConversion To sRGB, by default.
 */
export function decode(source, colorSpaceConversion = "default") {
  // Premultiplying would lose the colour of faint pixels.
  return createImageBitmap(source, { premultiplyAlpha: "none", colorSpaceConversion });
}

/**
 * Browsers draw SVG only through an element.
 * @param {File} file
 */
async function decodeVector(file) {
  const image = Object.assign(new Image(), { src: URL.createObjectURL(file) });
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  return decode(image);
}
