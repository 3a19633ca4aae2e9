// The commands and examples of docs/webgpu.md, as they stand there.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { launchChromium, openTab, pixelsOf, recordVideo, serve } from "./support/browser.js";
import { openDawnForTests } from "./support/dawn.js";
import { needs } from "./support/needs.js";
import { psnr, testPicture } from "./support/pictures.js";
import { checkout, newFolder, onCpu, upshade } from "./support/upshade.js";

needs(await openDawnForTests().requestAdapter(), "a Vulkan driver that Dawn accepts");
const browser = await launchChromium();
after(() => browser.close());

const manual = readFileSync(join(checkout, "docs", "webgpu.md"), "utf8");

function example(language, part) {
  const blocks = [...manual.matchAll(/^```(\w+)\r?\n([^]*?)^```/gm)];
  return blocks.find(([, kind, code]) => kind === language && code.includes(part))[2];
}

const site = newFolder();
for (const [, command] of manual.matchAll(/^upshade (.*)/gm)) upshade(command.split(" "), site);
const address = await serve(site);

test("the first example shows upscaled video", async (t) => {
  const page = await openTab(t, browser);
  await page.goto(`${address}tiny-fp16/`);
  writeFileSync(
    join(site, "clip.webm"),
    await recordVideo(page, [testPicture(48, 32, { grey: true })]),
  );
  writeFileSync(join(site, "index.html"), example("html", "createUpscaler"));
  await page.goto(address);
  await page.waitForSelector("canvas[width='96'][height='64']");

  await page.$eval("video", (video) => video.pause());
  const right = onCpu("tiny", await pixelsOf(page, "video"), 2);
  const shown = Float32Array.from((await pixelsOf(page, "canvas")).data, (byte) => byte / 255);
  // The picture is still, but its frames are not coded quite alike.
  assert.ok(psnr(shown, right) > 40, `${psnr(shown, right)} dB`);
});

test("the example for node runs, and so do the others after it", () => {
  symlinkSync(join(checkout, "node_modules"), join(site, "node_modules"), "junction");
  const others = ["createCommandEncoder", "shaders:", "device.lost"].map((part) =>
    example("js", part),
  );
  const script = example("js", '"webgpu"').replace(
    "upscaler.destroy();",
    `
    const { device } = upscaler;
    device.onuncapturederror = () => process.exit(1);
    const source = device.createTexture({ size: [8, 8], format: "rgba8unorm", usage: GPUTextureUsage.TEXTURE_BINDING });
    globalThis.navigator ??= {};
    navigator.gpu = gpu;
    ${others.map((code) => `{ ${code} }`).join("\n")}
    await device.queue.onSubmittedWorkDone();
    upscaler.destroy();`,
  );
  writeFileSync(join(site, "example.mjs"), script);
  const output = execFileSync(process.execPath, ["example.mjs"], {
    cwd: site,
    encoding: "utf8",
    timeout: 300_000,
  });
  assert.match(output, /^128 96$/m);
});
