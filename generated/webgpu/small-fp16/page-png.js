// Writing a PNG. A canvas could, but it premultiplies, which loses the colour of faint pixels.

/** @import { Pixels } from "./upshade.js" */
/** @import { Chunk } from "./page-headers.js" */

const SIGNATURE = Uint8Array.of(0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a);
const BIT_DEPTH = 8;
const COLOUR_TYPE_RGBA = 6;
const FILTER_UP = 2;
/** The page answers between bands of this many bytes. */
const BAND_BYTES = 4 << 20;

const CRC_TABLE = Uint32Array.from({ length: 256 }, (_, byte) => {
  let crc = byte;
  for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  return crc;
});

/** @param {number} value */
const bigEndian = (value) => [value >>> 24, value >>> 16, value >>> 8, value];

/**
 * @param {string} type
 * @param {ArrayLike<number>} data
 */
function chunk(type, data) {
  const bytes = new Uint8Array(data.length + 12);
  const end = bytes.length - 4;
  bytes.set([...bigEndian(data.length), ...new TextEncoder().encode(type)]);
  bytes.set(data, 8);
  let crc = ~0;
  for (let at = 4; at < end; at++) crc = CRC_TABLE[(crc ^ bytes[at]) & 255] ^ (crc >>> 8);
  bytes.set(bigEndian(~crc), end);
  return bytes;
}

/**
 * Each row as its difference from the one above.
 * @param {Pixels} pixels
 * @returns {ReadableStream<BufferSource>}
 */
function filteredRows({ width, height, data }) {
  const rowBytes = width * 4;
  let y = 0;
  return new ReadableStream({
    async pull(stream) {
      await new Promise((resolve) => setTimeout(resolve));
      const rows = Math.min(Math.ceil(BAND_BYTES / rowBytes), height - y);
      const band = new Uint8Array(rows * (1 + rowBytes));
      for (let to = 0; to < band.length; y++) {
        band[to++] = FILTER_UP;
        for (let from = y * rowBytes; from < (y + 1) * rowBytes; from++) {
          band[to++] = data[from] - (y > 0 ? data[from - rowBytes] : 0);
        }
      }
      stream.enqueue(band);
      if (y === height) stream.close();
    },
  });
}

/**
 * @param {Pixels} pixels
 * @param {Chunk[]} tags
 */
export async function encodePng(pixels, tags = []) {
  const size = [pixels.width, pixels.height].flatMap(bigEndian);
  const parts = [SIGNATURE, chunk("IHDR", [...size, BIT_DEPTH, COLOUR_TYPE_RGBA, 0, 0, 0])];
  parts.push(...tags.map(({ type, data }) => chunk(type, data)));
  await filteredRows(pixels)
    .pipeThrough(new CompressionStream("deflate"))
    .pipeTo(new WritableStream({ write: (bytes) => void parts.push(chunk("IDAT", bytes)) }));
  return new Blob([...parts, chunk("IEND", [])], { type: "image/png" });
}
