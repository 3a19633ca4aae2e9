// The page around the runtime. Names come from strangers, so they only ever go into textContent.

/** @import { Upscaler } from "./upshade.js" */
/** @import { Media } from "./page-media.js" */
import { closeMedia, hasFrame, openMedia, saveAsPng } from "./page-media.js";
import { Viewer } from "./page-viewer.js";
import { messageOf } from "./upshade-errors.js";
import { UpshadeError, createUpscaler } from "./upshade.js";

/** Timing a frame runs it once more, so a video is only sampled. */
const TIMING_INTERVAL_MS = 1000;
/** A GPU that fails again this soon would fail for ever. */
const RECOVERY_INTERVAL_MS = 10_000;

/** @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
const canvas = /** @type {HTMLCanvasElement} */ (byId("result"));
const filePicker = /** @type {HTMLInputElement} */ (byId("file"));
const seekBar = /** @type {HTMLInputElement} */ (byId("seek"));
const zoomButtons = [...byId("zoom").querySelectorAll("button")];
const viewer = new Viewer(byId("viewer"), byId("handle"), zoomButtons);

/** @type {Upscaler} */
let upscaler;
/** @type {{ media: Media, name: string } | undefined} */
let shown;
let queue = Promise.resolve();
let redrawWaiting = false;
let lastTimed = 0;

/** @param {"notice" | "invitation" | "viewer"} view */
function showView(view) {
  for (const id of ["notice", "invitation", "viewer"]) byId(id).hidden = id !== view;
  byId("controls").hidden = view !== "viewer";
  byId("open").toggleAttribute("disabled", view === "notice");
  byId("save").toggleAttribute("disabled", view !== "viewer");
}

/**
 * @param {string} title
 * @param {unknown} error
 */
function giveUp(title, error) {
  byId("notice-title").textContent = title;
  byId("notice-text").textContent = messageOf(error);
  showView("notice");
}

/**
 * Runs `work` after all earlier work, so that no frame is drawn or timed while its file is being
 * replaced. A failure is shown beside the name of the file that it was about.
 * @param {string} name
 * @param {() => Promise<void>} work
 */
function inTurn(name, work) {
  queue = queue.then(work).catch((error) => {
    // recoverFromLoss deals with these.
    if (error instanceof UpshadeError && ["device-lost", "destroyed"].includes(error.code)) return;
    byId("problem").textContent = `${name}: ${messageOf(error)}`;
    byId("problem").hidden = false;
  });
}

function describeModel() {
  const { name, author, licence, notice, scale, math } = upscaler.model;
  const { missingFeatures } = upscaler.capabilities;
  const fallback = missingFeatures.length > 0 ? ` (without ${missingFeatures.join(", ")})` : "";
  const credit = author === "unknown" ? [] : [`by ${author}`];
  const facts = [`${scale}×`, math + fallback, ...credit, `licence: ${licence}`];
  document.title = `${name} · upshade`;
  byId("model-name").textContent = name;
  byId("model-facts").title = notice;
  byId("model-facts").textContent = facts.join(" · ");
}

/** @param {File | undefined} file */
function openFile(file) {
  if (!file || !byId("notice").hidden) return;
  inTurn(file.name, async () => {
    const media = await openMedia(file);
    try {
      // A picture that is too large fails here, and the one on show stays.
      await upscaler.draw(media, canvas);
    } catch (error) {
      closeMedia(media);
      throw error;
    }
    show(media, file.name);
    await showFrameTime(media);
  });
}

/**
 * @param {Media} media
 * @param {string} name
 */
function show(media, name) {
  if (shown) closeMedia(shown.media);
  shown = { media, name };
  byId("before").replaceChildren(media);
  byId("file-name").textContent = name;
  byId("frame-time").textContent = "";
  byId("problem").hidden = true;
  byId("playback").hidden = !(media instanceof HTMLVideoElement);
  showView("viewer");
  showSize();
  if (media instanceof HTMLVideoElement) play(media);
}

function showSize() {
  const { width, height } = canvas;
  const { scale } = upscaler.model;
  byId("sizes").textContent = `${width / scale}×${height / scale} → ${width}×${height}`;
  viewer.show(canvas);
}

/** @param {Media} media */
async function showFrameTime(media) {
  if (!hasFrame(media)) return;
  const { uploadMs, dispatchMs } = await upscaler.measure(media, { readback: false });
  lastTimed = performance.now();
  byId("frame-time").textContent = `${dispatchMs.toFixed(dispatchMs < 10 ? 2 : 0)} ms a frame`;
  byId("frame-time").title = `Upload: ${uploadMs.toFixed(2)} ms. ${upscaler.capabilities.adapter}`;
}

/** At most one frame waits its turn, so a slow GPU skips frames and does not fall behind. */
function redraw() {
  if (!shown || redrawWaiting) return;
  redrawWaiting = true;
  inTurn(shown.name, async () => {
    redrawWaiting = false;
    const media = shown?.media;
    if (!media || !hasFrame(media)) return;
    const { width, height } = canvas;
    await upscaler.draw(media, canvas);
    if (canvas.width !== width || canvas.height !== height) showSize();
    await upscaler.device.queue.onSubmittedWorkDone();
    if (performance.now() - lastTimed > TIMING_INTERVAL_MS) await showFrameTime(media);
  });
}

/** @param {HTMLVideoElement} video */
function play(video) {
  const onFrame = () => {
    video.requestVideoFrameCallback(onFrame);
    redraw();
  };
  video.requestVideoFrameCallback(onFrame);

  video.onseeked = redraw;
  video.onplay = video.onpause = () => (byId("play").textContent = video.paused ? "Play" : "Pause");
  video.ontimeupdate = () => (seekBar.value = String(video.currentTime / video.duration || 0));
  seekBar.oninput = () => {
    if (Number.isFinite(video.duration)) video.currentTime = seekBar.valueAsNumber * video.duration;
  };
  // Where playing is refused, the button goes on saying "Play".
  const start = () => video.play().catch(() => {});
  byId("play").textContent = "Play";
  byId("play").onclick = () => (video.paused ? start() : video.pause());
  start();
}

function save() {
  inTurn("Saving", async () => {
    if (!shown) return;
    const stem = shown.name.replace(/\.[^.]*$/, "");
    await saveAsPng(await upscaler.read(shown.media), `${stem}-${upscaler.model.scale}x.png`);
  });
}

async function recoverFromLoss() {
  for (let lastLoss = -Infinity; ; lastLoss = performance.now()) {
    const { message } = await upscaler.device.lost;
    if (performance.now() - lastLoss < RECOVERY_INTERVAL_MS) throw new Error(message);
    await upscaler.rebuild();
    redraw();
  }
}

byId("open").onclick = byId("choose").onclick = () => filePicker.click();
byId("save").onclick = save;
byId("problem").onclick = () => (byId("problem").hidden = true);
filePicker.onchange = () => {
  openFile(filePicker.files?.[0]);
  // So that choosing the same file again counts as a change.
  filePicker.value = "";
};
addEventListener("paste", (event) => openFile(event.clipboardData?.files[0]));
addEventListener("dragover", (event) => {
  event.preventDefault();
  document.body.classList.add("dropping");
});
addEventListener("dragleave", () => document.body.classList.remove("dropping"));
addEventListener("drop", (event) => {
  event.preventDefault();
  document.body.classList.remove("dropping");
  openFile(event.dataTransfer?.files[0]);
});

try {
  upscaler = await createUpscaler();
  describeModel();
  showView("invitation");
  recoverFromLoss().catch((error) => giveUp("The GPU stopped working. Reload to try again", error));
} catch (error) {
  const unsupported = error instanceof UpshadeError && error.code === "unsupported";
  giveUp(unsupported ? "This browser cannot run WebGPU" : "The model could not be loaded", error);
}
