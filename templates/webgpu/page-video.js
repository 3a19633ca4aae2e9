// Opening a video, and finding out why one does not play.

import { bytesOf, damaged, fromBigEndian, latin1 } from "./page-headers.js";

/** Codecs that browsers often lack, by their marks in MP4 and Matroska. */
const CODECS = [
  { name: "HEVC (H.265)", mark: /hvc1|hev1|V_MPEGH\/ISO\/HEVC/, type: "hvc1.1.6.L93.B0" },
  { name: "AV1", mark: /av01|V_AV1/, type: "av01.0.01M.08" },
  { name: "H.264", mark: /avcC|V_MPEG4\/ISO\/AVC/, type: "avc1.640028" },
];
/** A container lists its codecs within this much of its start or its end. */
const INDEX_BYTES = 1 << 20;
/** Before an MP4 file's data. */
const MOST_BOXES = 16;
const MATROSKA = "\x1a\x45\xdf\xa3";
const MATROSKA_SEGMENT = "\x18\x53\x80\x67";

/**
 * It loops, unless its end is missing.
 * @param {File} file
 */
export async function openVideo(file) {
  const loop = !(await isCutShort(file));
  const video = document.createElement("video");
  const src = URL.createObjectURL(file);
  Object.assign(video, { src, preload: "auto", muted: true, loop, playsInline: true });
  await new Promise((resolve) => (video.onloadeddata = video.onerror = resolve));
  if (!video.error && video.videoWidth > 0) return video;
  const error = await whyUnplayable(file, video);
  closeVideo(video);
  throw error;
}

/**
 * The present frame, which stays as it is.
 * @param {HTMLVideoElement} video
 */
export async function frameOf(video) {
  // Chromium says that a video has loaded or has sought a moment before it can give the frame.
  for (let tries = 1; ; tries++) {
    try {
      return await createImageBitmap(video);
    } catch (error) {
      if (tries === 100) throw error;
      await new Promise((resolve) => setTimeout(resolve, 30));
    }
  }
}

/** @param {HTMLVideoElement} video */
export function closeVideo(video) {
  URL.revokeObjectURL(video.src);
  video.removeAttribute("src");
  video.load();
}

/**
 * Browsers give one error code for all of these causes.
 * @param {File} file
 * @param {HTMLVideoElement} video
 */
async function whyUnplayable(file, video) {
  const ends = new Blob([file.slice(0, INDEX_BYTES), file.slice(-INDEX_BYTES)]);
  const text = latin1(await bytesOf(ends));
  if (text.startsWith("GIF8")) return damaged("GIF picture");
  const codec = CODECS.find(
    ({ mark, type }) => mark.test(text) && !video.canPlayType(`video/mp4; codecs="${type}"`),
  );
  const isContainer = text.startsWith("ftyp", 4) || text.startsWith(MATROSKA);
  if (!isContainer) return new Error("This is not a picture or a video that the browser can read.");
  const advice = "Convert it, or try another browser.";
  if (codec) return new Error(`This browser cannot decode the codec ${codec.name}. ${advice}`);
  // Without an error, only the sound could be played.
  if (!video.error || /NO_SUPPORTED_STREAMS|NOT_SUPPORTED/.test(video.error.message)) {
    return new Error(`This file has no video in a codec that this browser can decode. ${advice}`);
  }
  return damaged("file");
}

/**
 * Whether a Matroska or MP4 file is shorter than it says. A browser may just skip to the end.
 * @param {File} file
 */
async function isCutShort(file) {
  const start = await bytesOf(file.slice(0, 256));
  if (latin1(start).startsWith(MATROSKA)) {
    const at = latin1(start).indexOf(MATROSKA_SEGMENT) + MATROSKA_SEGMENT.length;
    // The size has a byte for each leading zero and for the one after them, which is no part of it.
    const length = Math.clz32(start[at]) - 23;
    const size = fromBigEndian(
      start.slice(at, at + length).map((byte, i) => (i ? byte : byte & (255 >> length))),
    );
    const isUnknown = size >= 2 ** (7 * length) - 1;
    return !isUnknown && at + length + size > file.size;
  }
  if (!latin1(start).startsWith("ftyp", 4)) return false;
  let end = 0;
  for (let boxes = 0; end + 16 <= file.size && boxes < MOST_BOXES; boxes++) {
    const box = await bytesOf(file.slice(end, end + 16));
    const size = fromBigEndian(box.subarray(0, 4));
    end += size === 1 ? fromBigEndian(box.subarray(8)) : size;
    if (latin1(box.subarray(4, 8)) === "mdat") return end > file.size;
  }
  return false;
}
