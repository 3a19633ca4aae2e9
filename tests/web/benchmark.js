// Times exported folders on Dawn, each with its own runtime.

import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { parseArgs } from "node:util";
import { openDawn, openDevice, sourceTexture, targetTexture } from "./support/dawn.js";
import { testPicture } from "./support/pictures.js";
import { DAWN_FLAGS, frameTime } from "./support/timing.js";

const { values, positionals: folders } = parseArgs({
  options: { size: { type: "string", default: "1920x1080" } },
  allowPositionals: true,
});
const [width, height] = values.size.split("x").map(Number);
if (folders.length === 0 || !(width > 0 && height > 0)) {
  console.error("usage: npm run bench -- [--size WxH] FOLDER...");
  process.exit(2);
}

const gpu = openDawn(DAWN_FLAGS);
const device = await openDevice(gpu, ["timestamp-query", "shader-f16"]);
const source = sourceTexture(device, testPicture(width, height));
console.log(`${device.adapterInfo.device} (${device.adapterInfo.description}), ${width}x${height}`);

for (const folder of folders) {
  /** @type {import("../../templates/webgpu/upshade.js")} */
  const { createUpscaler } = await import(pathToFileURL(resolve(folder, "upshade.js")).href);
  const upscaler = await createUpscaler({ gpu, device });
  const target = targetTexture(device, source, upscaler.model.scale);
  const ms = await frameTime(device, (encoder) => upscaler.upscale(source, target, { encoder }));
  const missing = upscaler.capabilities.missingFeatures.join(", ");
  console.log(`${ms.toFixed(3).padStart(9)} ms  ${folder}${missing && `, without ${missing}`}`);
  target.destroy();
  upscaler.destroy();
}
process.exit(0);
