// Chromium, and a server for it on this machine.

import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { delimiter, extname, join } from "node:path";
import { chromium } from "playwright-core";
import { needs } from "./needs.js";

const BROWSERS = ["chromium", "chromium-browser", "google-chrome"];
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css" };

/** Without these, Chromium's software WebGPU can neither take a video frame nor show a canvas. */
export const SOFTWARE_COMPOSITOR = [
  "--enable-features=Vulkan",
  "--use-vulkan=swiftshader",
  "--use-angle=swiftshader",
];

export async function launchChromium(flags = []) {
  const executablePath = process.env.PATH.split(delimiter)
    .flatMap((folder) => BROWSERS.map((name) => join(folder, name)))
    .find(existsSync);
  needs(executablePath, "Chromium");
  return chromium.launch({
    executablePath,
    args: [
      "--enable-unsafe-webgpu",
      "--disable-quic",
      "--no-first-run",
      "--disable-background-networking",
      "--disable-component-update",
      "--disable-sync",
      ...flags,
    ],
  });
}

/** A tab that closes with the test, which fails if the page throws or the browser complains. */
export async function openTab(t, browser, options = {}) {
  const page = await browser.newPage({ viewport: { width: 800, height: 500 }, ...options });
  page.setDefaultTimeout(60_000);
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("console", (message) => {
    if (/While (calling|encoding|validating)/.test(message.text())) faults.push(message.text());
  });
  t.after(async () => {
    await page.close();
    if (faults.length > 0) throw new Error(faults.join("\n"));
  });
  return page;
}

/** Serves the folder until the process ends, and returns its address. */
export async function serve(folder) {
  const server = createServer(async (request, response) => {
    const path = new URL(request.url, "http://localhost").pathname.replace(/\/$/, "/index.html");
    const body = await readFile(join(folder, path)).catch(() => null);
    const type = TYPES[extname(path)] ?? "application/octet-stream";
    response.writeHead(body ? 200 : 404, { "content-type": type }).end(body);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  server.unref();
  return `http://127.0.0.1:${server.address().port}/`;
}

/** A WebM file that shows each picture for a moment, made by the browser itself. */
export async function recordVideo(page, pictures) {
  const frames = pictures.map((picture) => ({ ...picture, data: [...picture.data] }));
  const bytes = await page.evaluate(async (list) => {
    const { width, height } = list[0];
    const canvas = Object.assign(document.createElement("canvas"), { width, height });
    const context = canvas.getContext("2d", { willReadFrequently: true });
    const options = { mimeType: "video/webm;codecs=vp8", videoBitsPerSecond: 8e6 };
    const recorder = new MediaRecorder(canvas.captureStream(), options);
    const paint = async ({ data }) => {
      context.putImageData(new ImageData(new Uint8ClampedArray(data), width), 0, 0);
      await new Promise((resolve) => setTimeout(resolve, 40));
    };
    let started = false;
    recorder.onstart = () => (started = true);
    recorder.start();
    while (!started) await paint(list[0]);
    for (const frame of list) for (let count = 0; count < 8; count++) await paint(frame);
    recorder.stop();
    const { data } = await new Promise((resolve) => (recorder.ondataavailable = resolve));
    return [...new Uint8Array(await data.arrayBuffer())];
  }, frames);
  return new Uint8Array(bytes);
}

/** What a canvas shows, or a video's current frame, by way of a 2D canvas. */
export async function pixelsOf(page, selector) {
  const { width, height, data } = await page.$eval(selector, (element) => {
    const size = [element.videoWidth ?? element.width, element.videoHeight ?? element.height];
    const context = new OffscreenCanvas(...size).getContext("2d", { willReadFrequently: true });
    context.drawImage(element, 0, 0);
    return { width: size[0], height: size[1], data: [...context.getImageData(0, 0, ...size).data] };
  });
  return { width, height, data: new Uint8ClampedArray(data) };
}
