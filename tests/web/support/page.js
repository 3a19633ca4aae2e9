// The exported page in Chromium, and what a user does with it.

import { Buffer } from "node:buffer";
import { readFileSync } from "node:fs";
import { after } from "node:test";
import { PNG } from "pngjs";
import { SOFTWARE_COMPOSITOR, launchChromium, openTab, serve } from "./browser.js";
import { HOSTILE, MODELS } from "./models.js";
import { testPicture } from "./pictures.js";
import { exportFolder, onCpu, writeModel } from "./upshade.js";

// One browser passes for a machine with a GPU, where the runtime draws on a WebGPU canvas. In the
// other it must take the way through memory.
const browsers = { "2d": await launchChromium() };
export const browserFor = async (context) =>
  (browsers[context] ??= await launchChromium(SOFTWARE_COMPOSITOR));
after(() => Promise.all(Object.values(browsers).map((browser) => browser.close())));

const texts = { author: HOSTILE, licence: HOSTILE, notice: HOSTILE };
export const model = writeModel({ ...MODELS["RGB with skips"], ...texts });
export const { scale } = MODELS["RGB with skips"];
export const folder = exportFolder(model, "fp16", "tile=8x8,threads=64", "--name", HOSTILE);
export const address = await serve(folder);
export const picture = testPicture(47, 33);
export const expected = onCpu(model, picture, scale);

export async function openPage(t, { context = "2d", ready = true, hasTouch = false } = {}) {
  const page = await openTab(t, await browserFor(context), { hasTouch });
  await page.addInitScript((isFallbackAdapter) => {
    if (!isFallbackAdapter)
      Object.defineProperty(GPUAdapterInfo.prototype, "isFallbackAdapter", { value: false });
    const { requestDevice } = GPUAdapter.prototype;
    window.devices = [];
    GPUAdapter.prototype.requestDevice = async function (descriptor) {
      await window.deviceHeld;
      window.devices.push(await requestDevice.call(this, descriptor));
      return window.devices.at(-1);
    };
  }, context === "2d");
  if (!ready) return page;
  await page.goto(address);
  await page.waitForSelector("#invitation");
  return page;
}

export async function drop(page, name, bytes) {
  const dataTransfer = await page.evaluateHandle(
    (file) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(file.bytes)], file.name));
      return transfer;
    },
    { name, bytes: [...bytes] },
  );
  await page.dispatchEvent("main", "drop", { dataTransfer });
}

/** Keeps the GPU's answers back until the function that it returns is called. */
export async function holdGpu(page) {
  await page.evaluate(() => {
    const held = new Promise((resolve) => (window.release = resolve));
    const { mapAsync } = GPUBuffer.prototype;
    const { onSubmittedWorkDone } = GPUQueue.prototype;
    window.deviceHeld = held;
    window.gpuWaits = false;
    GPUQueue.prototype.onSubmittedWorkDone = function () {
      window.gpuWaits = true;
      return held.then(() => onSubmittedWorkDone.call(this));
    };
    GPUBuffer.prototype.mapAsync = function (mode) {
      window.gpuWaits = true;
      return Promise.allSettled([mapAsync.call(this, mode), held]).then(([{ reason }]) => {
        if (reason || this.mapState !== "mapped") throw reason ?? new Error("unmapped");
      });
    };
  });
  return () => page.evaluate(() => window.release());
}

export const choose = (page, name, bytes) =>
  page.setInputFiles("#file", { name, mimeType: "", buffer: Buffer.from(bytes) });

/** Chooses the file, and waits until it is on show. */
export async function open(page, name, bytes) {
  await choose(page, name, bytes);
  await page.waitForSelector(`#file-name:text-is('${name}')`);
}

export const seek = (page, time) =>
  page.$eval(
    "video",
    (video, to) =>
      new Promise((resolve) => {
        video.addEventListener("seeked", resolve);
        video.currentTime = to;
      }),
    time,
  );

export async function save(page) {
  const [download] = await Promise.all([page.waitForEvent("download"), page.click("#save")]);
  const bytes = readFileSync(await download.path());
  return {
    name: download.suggestedFilename(),
    bytes,
    ...PNG.sync.read(bytes),
  };
}

/** What reaches the screen, at one pixel for each of the result's. */
export async function onScreen(page) {
  await page.click("text=100%");
  await page.press("#handle", "Home");
  return PNG.sync.read(await page.locator("#result").screenshot()).data;
}
