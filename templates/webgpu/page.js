// The page around the runtime. Names come from strangers, so they only ever go into textContent.

/** @import { Upscaler } from "./upshade.js" */
/** @import { Media } from "./page-media.js" */
import { closeMedia, openMedia, saveAsPng } from "./page-media.js";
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
const viewer = new Viewer(byId("viewer"), byId("handle"), [
  ...byId("controls").getElementsByClassName("zoom")[0].getElementsByTagName("button"),
]);

/** @type {Upscaler} */
let upscaler;
/** @type {{ media: Media, name: string } | undefined} */
let shown;
/** @type {File | undefined} Another may be dropped while one is still loading. */
let latestFile;
let lastTimed = -Infinity;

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
 * Runs `work`, and shows its failure beside the name of the file that it was about.
 * @param {string} name
 * @param {() => unknown} work
 */
async function attempt(name, work) {
  try {
    await work();
  } catch (error) {
    // recoverFromLoss deals with these.
    if (error instanceof UpshadeError && ["device-lost", "destroyed"].includes(error.code)) return;
    byId("problem").textContent = `${name}: ${messageOf(error)}`;
    byId("problem").hidden = false;
  }
}

function describeModel() {
  const { name, author, licence, notice, scale, math } = upscaler.model;
  const { missingFeatures } = upscaler.capabilities;
  const fallback = missingFeatures.length > 0 ? ` (without ${missingFeatures.join(", ")})` : "";
  const facts = [`${scale}×`, math + fallback, author && `by ${author}`];
  document.title = `${name} · upshade`;
  byId("model-name").textContent = name;
  byId("model-facts").title = notice;
  byId("model-facts").textContent = [...facts, `licence: ${licence || "unknown"}`]
    .filter(Boolean)
    .join(" · ");
}

/** @param {File | undefined} file */
function openFile(file) {
  if (!file || !byId("notice").hidden) return;
  latestFile = file;
  attempt(file.name, async () => {
    const media = await openMedia(file);
    try {
      // A picture that is too large fails here, and the one on show stays.
      if (file === latestFile) upscaler.draw(media, canvas);
      if (file === latestFile) show(media, file.name);
    } finally {
      if (media !== shown?.media) closeMedia(media);
    }
  });
}

/**
 * @param {Media} media
 * @param {string} name
 */
function show(media, name) {
  if (shown) closeMedia(shown.media);
  shown = { media, name };
  lastTimed = -Infinity;
  byId("before").replaceChildren(media);
  byId("file-name").textContent = name;
  byId("frame-time").textContent = "";
  byId("problem").hidden = true;
  byId("playback").hidden = !(media instanceof HTMLVideoElement);
  showView("viewer");
  showSize();
  if (media instanceof HTMLVideoElement) play(media);
  else attempt(name, () => showFrameTime(media));
}

function showSize() {
  const { width, height } = canvas;
  const { scale } = upscaler.model;
  byId("sizes").textContent = `${width / scale}×${height / scale} → ${width}×${height}`;
  viewer.show(canvas);
}

/** @param {Media} media */
async function showFrameTime(media) {
  if (performance.now() - lastTimed < TIMING_INTERVAL_MS) return;
  lastTimed = Infinity;
  try {
    const { uploadMs, dispatchMs } = await upscaler.measure(media, { readback: false });
    if (media !== shown?.media) return;
    byId("frame-time").textContent = `${dispatchMs.toFixed(dispatchMs < 10 ? 2 : 0)} ms a frame`;
    byId("frame-time").title = `Upload: ${uploadMs.toFixed(2)} ms. ${upscaler.capabilities.adapter}`;
  } catch (error) {
    if (media === shown?.media) throw error;
  } finally {
    lastTimed = performance.now();
  }
}

/** @param {HTMLVideoElement} video */
function play(video) {
  // A slow GPU skips frames rather than falling ever further behind.
  let busy = false;
  let stale = false;
  const drawFrame = () => {
    stale = busy;
    if (busy || video !== shown?.media || video.readyState < video.HAVE_CURRENT_DATA) return;
    busy = true;
    attempt(shown.name, async () => {
      const { width, height } = canvas;
      upscaler.draw(video, canvas);
      if (canvas.width !== width || canvas.height !== height) showSize();
      await upscaler.device.queue.onSubmittedWorkDone();
      if (video.readyState >= video.HAVE_CURRENT_DATA) await showFrameTime(video);
    }).then(() => {
      busy = false;
      if (stale) drawFrame();
    });
  };
  const onFrame = () => {
    video.requestVideoFrameCallback(onFrame);
    drawFrame();
  };
  onFrame();

  video.onseeked = drawFrame;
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
  if (!shown) return;
  const { media, name } = shown;
  const stem = name.replace(/\.[^.]*$/, "");
  attempt(name, async () =>
    saveAsPng(await upscaler.read(media), `${stem}-${upscaler.model.scale}x.png`),
  );
}

async function recoverFromLoss() {
  for (let lastLoss = -Infinity; ; lastLoss = performance.now()) {
    const { message } = await upscaler.device.lost;
    if (performance.now() - lastLoss < RECOVERY_INTERVAL_MS) throw new Error(message);
    await upscaler.rebuild();
    const current = shown;
    if (current) attempt(current.name, () => upscaler.draw(current.media, canvas));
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
