// What the browser does not tell about a picture: its colour tags, and its size if it is too large
// to decode. These are the formats that `upshade upscale` reads.

/**
 * @typedef {{ type: string, data: Uint8Array }} Chunk Of a PNG file.
 *
 * @typedef {object} Header
 * @property {string} format
 * @property {number} width 0 if it is not known.
 * @property {number} height
 * @property {Chunk[]} tags What the values mean. None if they are to be converted to sRGB.
 */

const COLOUR_CHUNKS = ["iCCP", "cICP", "sRGB", "gAMA", "cHRM", "mDCV", "cLLI"];
const JPEG_PROFILE = "ICC_PROFILE\0";

/** @param {Uint8Array} bytes */
export const latin1 = (bytes) => Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");

/** @param {Uint8Array} bytes */
export const fromBigEndian = (bytes) => bytes.reduce((number, byte) => number * 256 + byte, 0);

/** @param {string} kind */
export const damaged = (kind) =>
  new Error(`This ${kind} is damaged or incomplete. Try another copy.`);

/**
 * @param {Blob} file
 * @returns {Promise<Header | undefined>} None for another format.
 */
export async function readHeader(file) {
  const start = latin1(await bytesOf(file.slice(0, 12)));
  if (start.startsWith("\x89PNG")) return pngHeader(await bytesOf(file));
  if (start.startsWith("\xff\xd8\xff")) return jpegHeader(await bytesOf(file));
  if (/^RIFF....WEBP/s.test(start)) return webpHeader(await bytesOf(file));
}

/** @param {Blob | Response} blob */
export const bytesOf = async (blob) => new Uint8Array(await blob.arrayBuffer());

/** @param {Uint8Array<ArrayBuffer>} bytes */
function pngHeader(bytes) {
  const [width, height] = [16, 20].map((at) => fromBigEndian(bytes.subarray(at, at + 4)));
  const tags = [];
  for (let at = 8; at < bytes.length;) {
    const end = at + 8 + fromBigEndian(bytes.subarray(at, at + 4));
    const type = latin1(bytes.subarray(at + 4, at + 8));
    if (type === "IDAT") break;
    if (COLOUR_CHUNKS.includes(type)) tags.push({ type, data: bytes.slice(at + 8, end) });
    at = end + 4;
  }
  const hasGreyProfile = !(bytes[25] & 2) && tags.some(({ type }) => type === "iCCP");
  return { format: "PNG", width, height, tags: hasGreyProfile ? [] : tags };
}

/** @param {Uint8Array<ArrayBuffer>} bytes */
async function jpegHeader(bytes) {
  const header = { format: "JPEG", width: 0, height: 0 };
  const parts = [];
  // Up to the start of the scan.
  for (let at = 2; bytes[at] === 0xff && bytes[at + 1] !== 0xda;) {
    const marker = bytes[at + 1];
    const end = marker === 0xff ? at + 1 : at + 2 + fromBigEndian(bytes.subarray(at + 2, at + 4));
    const data = bytes.subarray(at + 4, end);
    if (marker >= 0xc0 && marker <= 0xc2) {
      [header.height, header.width] = [1, 3].map((i) => fromBigEndian(data.subarray(i, i + 2)));
    } else if (marker === 0xe2 && latin1(data.subarray(0, JPEG_PROFILE.length)) === JPEG_PROFILE) {
      // The part's number and the count of parts come first.
      parts[data[JPEG_PROFILE.length]] = data.subarray(JPEG_PROFILE.length + 2);
    }
    at = end;
  }
  return { ...header, tags: await profileTags(new Blob(parts.filter(Boolean))) };
}

/** @param {Uint8Array<ArrayBuffer>} bytes */
async function webpHeader(bytes) {
  // A profile comes right after the extended header, which has a fixed length.
  const hasProfile = latin1(bytes.subarray(30, 34)) === "ICCP";
  const length = hasProfile ? fromBigEndian(bytes.slice(34, 38).reverse()) : 0;
  const tags = await profileTags(new Blob([bytes.subarray(38, 38 + length)]));
  return { format: "WebP", width: 0, height: 0, tags };
}

/**
 * The result is RGB, so a profile for grey or CMYK cannot describe it.
 * @param {Blob} profile
 * @returns {Promise<Chunk[]>}
 */
async function profileTags(profile) {
  if ((await profile.slice(16, 20).text()) !== "RGB ") return [];
  const packed = new Response(profile.stream().pipeThrough(new CompressionStream("deflate")));
  return [
    { type: "iCCP", data: await bytesOf(new Blob(["ICC profile\0\0", await packed.blob()])) },
  ];
}
