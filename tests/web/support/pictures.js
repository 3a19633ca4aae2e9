// Seeded pictures, and comparing them.

/**
 * Numbers from 0 up to 1, the same for the same seed.
 * @param {number} seed
 */
export function seeded(seed) {
  let state = Math.imul(seed + 1, 0x9e3779b1);
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
}

/**
 * Waves, hard edges and grain, with no two rows or columns alike.
 * @param {number} width
 * @param {number} height
 */
export function testPicture(width, height, { seed = 1, grey = false, opaque = true } = {}) {
  const random = seeded(seed);
  const phases = [random(), random(), random()].map((phase) => phase * 7);
  const data = new Uint8ClampedArray(width * height * 4);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const edge = Math.floor((x + 0.6 * y) / 7) % 2 ? 40 : -40;
      const level = 128 + edge + 20 * (random() - 0.5);
      const colour = phases.map((phase) => level + 50 * Math.sin(phase + 0.23 * x - 0.37 * y));
      const alpha = opaque ? 255 : 160 + 95 * Math.sin(0.5 * x + 0.3 * y);
      data.set([...(grey ? colour.fill(colour[0]) : colour), alpha], (y * width + x) * 4);
    }
  }
  return { width, height, data };
}

/**
 * A grey, dithered gradient with a few dark dots, so that many tiles are calm.
 * @param {number} width
 * @param {number} height
 */
export function partlyCalmPicture(width, height) {
  const random = seeded(3);
  const data = new Uint8ClampedArray(width * height * 4);
  for (let pixel = 0; pixel < width * height; pixel++) {
    const level = 90 + (pixel % width) / 3 + 2 * random() - (random() < 0.002 ? 70 : 0);
    data.set([level, level, level, 255], pixel * 4);
  }
  return { width, height, data };
}

/**
 * The picture inside a disc. Outside it is black, and has the alpha `ground`.
 * @param {ReturnType<typeof testPicture>} picture
 */
export function cutOutDisc({ width, height, data }, ground = 0) {
  const disc = data.map((value, index) => {
    const [x, y] = [(index >> 2) % width, Math.floor((index >> 2) / width)];
    if (Math.hypot(x - width / 2, y - height / 2) < height / 3) return value;
    return index % 4 === 3 ? ground : 0;
  });
  return { width, height, data: disc };
}

/**
 * Planes as RGBA. One plane is grey, and a missing alpha is opaque.
 * @param {Float32Array} planes
 * @param {number} pixels
 */
export function interleave(planes, pixels) {
  const count = planes.length / pixels;
  return Float32Array.from({ length: pixels * 4 }, (_, index) => {
    const [pixel, channel] = [index >> 2, index & 3];
    if (channel === 3) return count % 2 ? 1 : planes[(count - 1) * pixels + pixel];
    return planes[(count < 3 ? 0 : channel) * pixels + pixel];
  });
}

/**
 * Of the colours of two RGBA pictures, both clamped to 0..1.
 * @param {Float32Array} found
 * @param {Float32Array} expected
 */
export function psnr(found, expected) {
  if (found.length !== expected.length) throw new Error("the pictures differ in size");
  /** @param {number} value */
  const clamp = (value) => Math.min(Math.max(value, 0), 1);
  let sum = 0;
  for (let index = 0; index < found.length; index++) {
    if (index % 4 < 3) sum += (clamp(found[index]) - clamp(expected[index])) ** 2;
  }
  return -10 * Math.log10(sum / (found.length * 0.75));
}

/**
 * In 8-bit steps, between bytes and values from 0 to 1.
 * @param {ArrayLike<number>} bytes
 * @param {Float32Array} expected
 */
export function worstError(bytes, expected) {
  if (bytes.length !== expected.length) throw new Error("the pictures differ in size");
  return expected.reduce((worst, value, index) => {
    const step = Math.min(Math.max(value, 0), 1) * 255;
    return Math.max(worst, Math.abs(bytes[index] - step));
  }, 0);
}
