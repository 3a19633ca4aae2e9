// PNG chunks and ICC profiles, for pictures whose values are not sRGB.

import { Buffer } from "node:buffer";
import { deflateSync, inflateSync } from "node:zlib";
import CrcCalculator from "pngjs/lib/crc.js";

export const bigEndian = (...numbers) =>
  Buffer.from(numbers.flatMap((n) => [n >>> 24, n >>> 16, n >>> 8, n]));

const HEADER_END = 33;

export function chunk(type, data) {
  const body = Buffer.concat([Buffer.from(type), Buffer.from(data)]);
  return Buffer.concat([bigEndian(data.length), body, bigEndian(CrcCalculator.crc32(body))]);
}

export function withChunks(png, chunks) {
  const added = Object.entries(chunks).map(([type, data]) => chunk(type, data));
  return Buffer.concat([png.subarray(0, HEADER_END), ...added, png.subarray(HEADER_END)]);
}

/** By type, with the profile unpacked. */
export function colourChunksOf(png) {
  const found = {};
  for (let at = 8; at < png.length; at += 12 + png.readUInt32BE(at)) {
    const type = png.toString("latin1", at + 4, at + 8);
    const data = png.subarray(at + 8, at + 8 + png.readUInt32BE(at));
    if (type === "iCCP") found[type] = inflateSync(data.subarray(data.indexOf(0) + 2));
    else if (["cICP", "sRGB", "gAMA", "cHRM"].includes(type)) found[type] = data;
  }
  return found;
}

/** An iCCP chunk's data, for a plain gamma in grey or over the primaries of Display P3. */
export function profileChunk(space, gamma) {
  const join = (...parts) => Buffer.concat(parts.map((part) => Buffer.from(part)));
  const fixed = (...values) => bigEndian(...values.map((value) => Math.round(value * 65536)));
  const xyz = (...values) => join("XYZ \0\0\0\0", fixed(...values));
  const white = [0.9642, 1, 0.8249];
  const curve = join("curv", bigEndian(0, 1, Math.round(gamma * 256) << 16));
  const colours = {
    rXYZ: xyz(0.5151, 0.2412, -0.0011),
    gXYZ: xyz(0.292, 0.6922, 0.0419),
    bXYZ: xyz(0.1571, 0.0666, 0.7841),
    ...{ rTRC: curve, gTRC: curve, bTRC: curve },
  };
  const tags = Object.entries({
    wtpt: xyz(...white),
    ...(space === "GRAY" ? { kTRC: curve } : colours),
  });
  let end = 132 + 12 * tags.length;
  const table = tags.map(([name, data]) =>
    join(name, bigEndian((end += data.length) - data.length, data.length)),
  );
  const header = Buffer.alloc(128);
  join(bigEndian(end, 0, 0x02100000), `mntr${space}XYZ `).copy(header);
  header.write("acsp", 36);
  fixed(...white).copy(header, 68);
  const profile = join(header, bigEndian(tags.length), ...table, ...tags.map(([, data]) => data));
  // Stored, because libpng takes a very short chunk for a damaged one.
  return join("test\0\0", deflateSync(profile, { level: 0 }));
}
