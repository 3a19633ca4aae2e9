// The exported page and the runtime's canvas path, in Chromium.

import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { PNG } from "pngjs";
import { openTab, pixelsOf, recordVideo, serve } from "./support/browser.js";
import { HOSTILE } from "./support/models.js";
import {
  address,
  browserFor,
  choose,
  drop,
  expected,
  folder,
  holdGpu,
  model,
  onScreen,
  open,
  openPage,
  picture,
  save,
  scale,
  seek,
} from "./support/page.js";
import { bigEndian, withChunks } from "./support/png.js";
import { cutOutDisc, testPicture, worstError } from "./support/pictures.js";
import { changedCopy, onCpu, toPng } from "./support/upshade.js";

/** For the tests that change nothing in it, since a new page has to compile its shaders. */
const sharedPage = await openPage({ after });

/** Saving waits for the frames that are being drawn. */
const settled = save;

/** For videos. A picture always gets a 2D canvas. */
function testEachContext(name, body) {
  for (const context of ["webgpu", "2d"]) {
    test(`${name} (${context} canvas)`, async (t) => {
      const page = await openPage(t, { context });
      await body(page);
      assert.ok(await page.$eval("#result", (canvas, kind) => !!canvas.getContext(kind), context));
      assert.ok(await page.isHidden("#problem"), await page.textContent("#problem"));
    });
  }
}

test("a dropped picture is shown, timed and saved with the CPU's pixels", async (t) => {
  const page = await openPage(t, { context: "webgpu" });
  await drop(page, "waves.JPG", toPng(picture));
  await page.getByText(/[\d.]+ ms a frame/).waitFor();
  assert.equal(await page.textContent("#sizes"), "47×33 → 94×66");
  assert.ok(worstError(await onScreen(page), expected) < 1);

  const saved = await save(page);
  assert.equal(saved.name, "waves-2x.png");
  assert.ok(worstError(saved.data, expected) < 1);
});

test("a saved picture has the pixels of read(), however faint", async () => {
  const page = sharedPage;
  const ramp = cutOutDisc(picture);
  ramp.data.forEach((alpha, at) => at % 4 === 3 && alpha && (ramp.data[at] = 1 + ((at >> 2) % 9)));
  await open(page, "ramp.png", toPng(ramp));
  const read = await page.evaluate(
    async ({ width, data }) => {
      const upscaler = await (await import("./upshade.js")).createUpscaler();
      return [...(await upscaler.read(new ImageData(new Uint8ClampedArray(data), width))).data];
    },
    { width: ramp.width, data: [...ramp.data] },
  );
  assert.deepEqual([...(await save(page)).data], read);
});

test("a picture of several bands is saved whole", async () => {
  const page = sharedPage;
  const [width, height] = [1100, 1000];
  const png = await page.evaluate(
    async (size) => {
      const data = new Uint8ClampedArray(size.width * size.height * 4).map((_, at) => at % 251);
      const blob = await (await import("./page-png.js")).encodePng({ ...size, data });
      return [...new Uint8Array(await blob.arrayBuffer())];
    },
    { width, height },
  );
  const { data } = PNG.sync.read(Buffer.from(png));
  assert.equal(data.length, width * height * 4);
  assert.ok(data.every((byte, at) => byte === at % 251));
});

test("a file that is dropped before the page is ready opens once it is", async (t) => {
  const page = await openPage(t, { ready: false });
  for (const slow of ["page.js", "weights.bin"]) {
    const requested = new Promise((resolve) => page.route(`**/${slow}`, resolve, { times: 1 }));
    await page.goto(address, { waitUntil: "domcontentloaded" });
    const request = await requested;
    await drop(page, "early.png", toPng(picture));
    assert.ok(await page.getByText("Getting ready").isVisible());
    await request.continue();
    assert.ok(worstError((await save(page)).data, expected) < 1);
  }
});

test("a file that is dropped while the device is rebuilt opens", async (t) => {
  const page = await openPage(t);
  const release = await holdGpu(page);
  await page.evaluate(() => window.devices[0].destroy());
  await drop(page, "late.png", toPng(picture));
  await page.getByText("Opening late.png").waitFor();
  await release();
  assert.ok(worstError(await onScreen(page), expected) < 1);
});

test("work is shown, outlasts its device, and saves once however it is clicked", async (t) => {
  const page = await openPage(t);
  const saved = [];
  page.on("download", (download) => saved.push(download.suggestedFilename()));
  let release = await holdGpu(page);
  // With a tag, saving needs the GPU too.
  await choose(page, "first.png", withChunks(toPng(picture), { gAMA: bigEndian(45455) }));
  await page.getByText("Opening first.png").waitFor();
  await page.waitForFunction(() => window.gpuWaits);
  await page.evaluate(() => window.devices[0].destroy());
  await release();
  await page.getByText(/ms a frame/).waitFor();

  release = await holdGpu(page);
  await page.click("#save");
  await page.click("#save", { force: true });
  await page.getByText("Saving…").waitFor();
  await release();
  await open(page, "second.png", toPng(picture));
  await page.dblclick("#save", { delay: 200 });
  await open(page, "third.png", toPng(picture));
  await save(page);
  await page.waitForSelector("#busy p", { state: "detached" });
  assert.deepEqual(saved, ["first-2x.png", "second-2x.png", "third-2x.png"]);
});

test("the divider follows the pointer and the keys", async () => {
  const page = sharedPage;
  await open(page, "waves.png", toPng(picture));
  await page.hover("#handle");
  await page.mouse.down();
  await page.mouse.move(200, 200);
  await page.mouse.up();
  await page.mouse.move(600, 200);
  assert.equal(await page.getAttribute("#handle", "aria-valuenow"), "25");
  await page.press("#handle", "ArrowRight");
  assert.match(await page.$eval("#after", (side) => getComputedStyle(side).clipPath), /27%/);
});

testEachContext("a video plays, and its frame is upscaled as the CPU would", async (page) => {
  // Grey, because the 2D canvas that gives the CPU its frame enlarges chroma unlike WebGPU.
  const video = await recordVideo(
    page,
    [1, 2].map((seed) => testPicture(48, 32, { seed, grey: true })),
  );
  await choose(page, "clip.webm", video);
  await page.getByText(/ms a frame/).waitFor();
  await page.getByRole("button", { name: "Pause" }).click();

  const results = [];
  for (const time of [0, 60]) {
    await seek(page, time);
    await settled(page);
    const right = onCpu(model, await pixelsOf(page, "video"), scale);
    const saved = await save(page);
    assert.ok(worstError(saved.data, right) < 1);
    assert.deepEqual(await onScreen(page), saved.data);
    results.push(saved.data);
  }
  assert.notDeepEqual(results[0], results[1]);
});

testEachContext("Save takes the frame on screen, not one that is on its way", async (page) => {
  const frames = [1, 2].map((seed) => testPicture(48, 32, { seed, grey: true }));
  await choose(page, "clip.webm", await recordVideo(page, frames));
  await page.getByRole("button", { name: "Pause" }).click();
  await seek(page, 0);
  await settled(page);
  const first = await onScreen(page);

  const release = await holdGpu(page);
  await seek(page, 60);
  await page.waitForFunction(() => window.gpuWaits);
  const saving = save(page);
  await page.getByText("Saving…").waitFor();
  await release();
  assert.deepEqual((await saving).data, first);
  assert.notDeepEqual(await onScreen(page), first);
});

/** What reaches the screen of the source, in the middle of the picture. */
async function greyBefore(page) {
  await page.press("#handle", "End");
  const { width, height, data } = PNG.sync.read(await page.locator("#result").screenshot());
  return data[((height >> 1) * width + (width >> 1)) * 4];
}

test("both sides show the same frame of a video that the GPU cannot keep up with", async (t) => {
  const page = await openPage(t);
  const frames = [1, 2].map((seed) => testPicture(48, 32, { seed, grey: true }));
  await choose(page, "clip.webm", await recordVideo(page, frames));
  await page.getByRole("button", { name: "Pause" }).click();
  await seek(page, 0);
  await settled(page);
  const before = await greyBefore(page);

  const release = await holdGpu(page);
  await seek(page, 60);
  await page.waitForFunction(() => window.gpuWaits);
  assert.equal(await greyBefore(page), before);
  await release();
  await settled(page);
  const { data } = await save(page);
  assert.notEqual(await greyBefore(page), before);
  assert.ok(worstError(data, onCpu(model, await pixelsOf(page, "#original"), scale)) < 1);
});

test("an animated GIF stands still on both sides", async () => {
  const page = sharedPage;
  // One pixel: black for a moment, and then white for minutes.
  const frame = (delay, pixel) => `21f90400${delay}0000 2c000000000100010000 0202${pixel}0100`;
  const hex = `474946383961 01000100800000 000000ffffff ${frame("0200", 44)}${frame("ffff", "4c")}3b`;
  await open(page, "blink.gif", Buffer.from(hex.replaceAll(" ", ""), "hex"));
  const black = { width: 1, height: 1, data: [0, 0, 0, 255] };
  await page.waitForTimeout(300);
  assert.ok(worstError((await save(page)).data, onCpu(model, black, scale)) < 1);
  assert.equal(await greyBefore(page), 0);
});

test("the seek bar is off until a video's length is known, and then seeks", async (t) => {
  const page = await openPage(t);
  await page.evaluate(() => {
    HTMLMediaElement.prototype.play = async () => {};
    const unknown = { value: Infinity, configurable: true };
    Object.defineProperty(HTMLVideoElement.prototype, "duration", unknown);
  });
  await choose(page, "clip.webm", await recordVideo(page, [testPicture(48, 32)]));
  await page.getByText(/ms a frame/).waitFor();
  assert.ok(await page.isDisabled("#seek"));

  await page.evaluate(() => delete HTMLVideoElement.prototype.duration);
  await seek(page, 60);
  await page.fill("#seek", "0.5");
  const share = await page.$eval("video", (video) => video.currentTime / video.duration);
  assert.ok(Math.abs(share - 0.5) < 0.01, `${share}`);
});

test("on a phone an error covers nothing, and closes by its button or Escape", async (t) => {
  const page = await openPage(t);
  await page.setViewportSize({ width: 320, height: 480 });
  await open(page, "waves.png", toPng(picture));
  for (const close of [
    () => page.getByRole("button", { name: "Close" }).click(),
    () => page.keyboard.press("Escape"),
  ]) {
    await choose(page, "long name ".repeat(25), "not a picture");
    await page.waitForSelector("#problem");
    const [problem, viewer] = await Promise.all(
      ["#problem", "#viewer"].map((id) => page.locator(id).boundingBox()),
    );
    assert.ok(problem.y + problem.height <= viewer.y && viewer.height > 100);
    await close();
    assert.ok(await page.isHidden("#problem"));
  }
});

test("on a phone the credit is whole, and the notice opens by touch and by keyboard", async (t) => {
  const page = await openPage(t, { hasTouch: true });
  await page.setViewportSize({ width: 320, height: 640 });
  const isWhole = (selector) =>
    page.$eval(selector, (element) => {
      const text = document.createRange();
      text.selectNodeContents(element);
      const { left, right, bottom } = text.getBoundingClientRect();
      const box = document.getElementById("credit").getBoundingClientRect();
      return left >= 0 && right <= innerWidth && bottom <= box.bottom + 1;
    });
  assert.ok(await isWhole("#model-facts"));
  assert.ok(await page.isHidden("#model-notice"));
  await page.tap("summary");
  assert.ok((await page.isVisible("#model-notice")) && (await isWhole("#model-notice")));

  await page.focus("#open");
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  assert.ok(await page.isHidden("#model-notice"));
});

test("every kind of source is drawn alike, alpha included", async (t) => {
  const page = await openPage(t, { context: "webgpu" });
  const translucent = testPicture(47, 33, { opaque: false });
  const outcome = await page.evaluate(
    async ({ width, data, clear }) => {
      const { createUpscaler } = await import("./upshade.js");
      const upscaler = await createUpscaler();
      const imageData = new ImageData(new Uint8ClampedArray(data), width);
      const flat = new OffscreenCanvas(width, imageData.height);
      flat.getContext("2d").putImageData(imageData, 0, 0);
      const image = Object.assign(new Image(5, 5), {
        src: URL.createObjectURL(await flat.convertToBlob()),
      });
      await image.decode();

      const canvas = new OffscreenCanvas(1, 1);
      const drawn = async (source) => {
        await upscaler.draw(source, canvas);
        const context = new OffscreenCanvas(canvas.width, canvas.height).getContext("2d");
        context.drawImage(canvas, 0, 0);
        return [...context.getImageData(0, 0, canvas.width, canvas.height).data];
      };
      const refused = (...args) => upscaler.draw(...args).catch((error) => error.message);
      const taken = new OffscreenCanvas(1, 1);
      taken.getContext("bitmaprenderer");
      const sources = [
        imageData,
        flat,
        image,
        await createImageBitmap(flat),
        new VideoFrame(flat, { timestamp: 0 }),
      ];
      const glass = new ImageData(new Uint8ClampedArray(clear), width);
      const opaque = [];
      for (const source of sources) opaque.push(await drawn(source));
      return {
        opaque,
        glassDrawn: await drawn(glass),
        glassRead: [...(await upscaler.read(glass)).data],
        refusals: [
          await refused(document.createElement("video"), canvas),
          await refused(image, taken),
        ],
      };
    },
    { width: 47, data: [...picture.data], clear: [...translucent.data] },
  );

  for (const bytes of outcome.opaque) assert.ok(worstError(bytes, expected) < 1);
  // Premultiplying in 8 bits at an alpha of 65 or more loses up to three steps.
  assert.ok(
    worstError(
      outcome.glassDrawn,
      Float32Array.from(outcome.glassRead, (byte) => byte / 255),
    ) < 3.1,
  );
  assert.ok(outcome.glassRead.some((byte, at) => at % 4 === 3 && byte < 100));
  assert.match(outcome.refusals[0], /no pixels/);
  assert.match(outcome.refusals[1], /a WebGPU or 2D context/);
});

test("an image from a srcset is read whole, and a video without a frame is refused", async () => {
  const page = sharedPage;
  const outcome = await page.evaluate(
    async (bytes) => {
      const { createUpscaler } = await import("./upshade.js");
      const upscaler = await createUpscaler();
      const read = async (source) => [...(await upscaler.read(source)).data];
      const url = URL.createObjectURL(new Blob([new Uint8Array(bytes)]));
      const image = Object.assign(new Image(), { srcset: `${url} 2x` });
      await image.decode();
      const whole = new OffscreenCanvas(image.naturalWidth, image.naturalHeight);
      whole.getContext("2d").drawImage(image, 0, 0, whole.width, whole.height);

      // A real video has a size and no frame only for a moment.
      const size = { videoWidth: { value: 4 }, videoHeight: { value: 4 } };
      const video = Object.defineProperties(document.createElement("video"), size);
      const refusal = await read(video).catch((error) => error.message);
      return { found: await read(image), right: await read(whole), refusal };
    },
    [...toPng(testPicture(48, 32))],
  );
  assert.deepEqual(outcome.found, outcome.right);
  assert.match(outcome.refusal, /no frame yet/);
});

test("model and file names stay text, and a bad file leaves the last one on show", async (t) => {
  const page = await openPage(t);
  await choose(page, HOSTILE, toPng(picture));
  await page.waitForSelector("#viewer");
  await choose(page, `${HOSTILE}.png`, "not a picture");
  await page.waitForSelector("#problem");

  assert.equal(await page.textContent("#model-name"), HOSTILE);
  assert.equal(await page.textContent("#file-name"), HOSTILE);
  assert.ok(
    (await page.textContent("#model-facts")).endsWith(`by ${HOSTILE} · licence: ${HOSTILE}`),
  );
  assert.ok(
    (await page.textContent("#problem")).startsWith(`${HOSTILE}.png: This is not a picture`),
  );
  assert.equal(await page.textContent("#model-notice"), HOSTILE);
  assert.equal(await page.textContent("title"), `${HOSTILE} · upshade`);
  assert.equal(await page.locator("img").count(), 0);

  await choose(page, "wide.png", toPng(testPicture(20000, 1)));
  await page.getByText(/wide.png: A 20000x1 picture would become 40000x2/).waitFor();
  const saved = await save(page);
  assert.ok(worstError(saved.data, expected) < 1);
  assert.match(saved.name, /^[^/\\\n<>"]*-2x\.png$/);
});

testEachContext("the page goes on after device loss", async (page) => {
  await choose(page, "clip.webm", await recordVideo(page, [testPicture(48, 32, { grey: true })]));
  await page.getByRole("button", { name: "Pause" }).click();
  await seek(page, 0);
  await settled(page);
  await page.evaluate(() => {
    document.getElementById("result").width = 1;
    window.devices[0].destroy();
  });
  await page.waitForSelector("#result[width='96']");
  const right = onCpu(model, await pixelsOf(page, "#original"), scale);
  assert.ok(worstError(await onScreen(page), right) < 1);
  assert.equal(await page.evaluate(() => window.devices.length), 2);
});

test("where it cannot run, the page says why", async (t) => {
  const page = await openTab(t, await browserFor("2d"));
  await page.goto(pathToFileURL(join(folder, "index.html")).href);
  await page.getByText("This page needs a web server").waitFor();
  assert.ok(await page.isHidden("#notice"));

  await page.goto(await serve(changedCopy(folder, (copy) => rmSync(join(copy, "weights.bin")))));
  await page.getByText(/weights.bin: HTTP status 404/).waitFor();

  for (const script of ["page-start.js", "page.js", "upshade-engine.js"]) {
    await page.goto(await serve(changedCopy(folder, (copy) => rmSync(join(copy, script)))));
    await page.getByText(RegExp(`${script}(: HTTP status 404| is missing)`)).waitFor();
  }
  for (const text of ["", "export function start("]) {
    const cut = changedCopy(folder, (copy) => writeFileSync(join(copy, "page.js"), text));
    await page.goto(await serve(cut));
    await page.getByText("A script is missing or damaged").waitFor();
  }

  await page.addInitScript(() => delete Navigator.prototype.gpu);
  await page.goto(address);
  await page.getByText("This browser cannot run WebGPU").waitFor();
  assert.ok(await page.isDisabled("#open"));
});
