// The page around the runtime. Names may hold any text, so they only ever go into textContent.

/** @import { ReadOptions, Upscaler } from "./upshade.js" */
import { Clip, Picture } from "./page-content.js";
import { GpuQueue } from "./page-gpu.js";
import { openMedia } from "./page-media.js";
import { play } from "./page-playback.js";
import { byId, hideProblem, showProblem, showView, showWork } from "./page-status.js";
import { Viewer } from "./page-viewer.js";

const filePicker = /** @type {HTMLInputElement} */ (byId("file"));
const zoomButtons = [...byId("zoom").querySelectorAll("button")];
const viewer = new Viewer(byId("viewer"), byId("handle"), zoomButtons);
const gpu = new GpuQueue(redraw);

/** @type {Picture | Clip | undefined} */
let shown;
/** @type {AbortController | undefined} */
let opening;
let redrawWaiting = false;

/** @param {Upscaler} upscaler */
function describeModel({ model, capabilities: { missingFeatures, adapter } }) {
  const { name, author, licence, notice, scale, math } = model;
  const fallback = missingFeatures.length > 0 ? ` (without ${missingFeatures.join(", ")})` : "";
  const credit = author === "unknown" ? [] : [`by ${author}`];
  const facts = [`${scale}×`, math + fallback, ...credit, `licence: ${licence}`];
  document.title = `${name} · upshade`;
  byId("model-name").textContent = name;
  byId("model-facts").textContent = facts.join(" · ");
  byId("model-notice").textContent = notice;
  byId("model-details").hidden = notice === "";
  byId("frame-time").title = adapter;
}

/** @param {Picture | Clip} content */
function describeFrame({ original, result, dispatchMs }) {
  const sizes = `${original.width}×${original.height} → ${result.width}×${result.height}`;
  if (byId("sizes").textContent !== sizes) viewer.show(result);
  byId("sizes").textContent = sizes;
  byId("frame-time").textContent = `${dispatchMs.toFixed(dispatchMs < 10 ? 2 : 0)} ms a frame`;
}

function openPickedFile() {
  const file = filePicker.files?.[0];
  if (!file) return;
  // So that choosing the same file again counts as a change.
  filePicker.value = "";
  opening?.abort();
  const controller = (opening = new AbortController());
  const { signal } = controller;
  /** @param {ReadOptions["onProgress"]} onProgress */
  const work = (onProgress) =>
    gpu.enqueue(file.name, (upscaler) => openFile(file, upscaler, { signal, onProgress }), signal);
  showWork(`Opening ${file.name}…`, work, controller);
}

/**
 * If it fails, the last file stays on show.
 * @param {File} file
 * @param {Upscaler} upscaler
 * @param {ReadOptions} options
 */
async function openFile(file, upscaler, options) {
  const media = await openMedia(file, upscaler);
  const content = "bitmap" in media ? new Picture(file, media) : new Clip(file, media);
  try {
    await content.draw(upscaler, options);
    options.signal?.throwIfAborted();
  } catch (error) {
    content.close();
    throw error;
  }
  show(content);
}

/** @param {Picture | Clip} content */
function show(content) {
  shown?.close();
  shown = content;
  const isClip = content instanceof Clip;
  // Under the canvas, because browsers stop decoding a video that is not on the page.
  byId("before").replaceChildren(...(isClip ? [content.video] : []), content.original);
  byId("after").replaceChildren(content.result);
  byId("file-name").textContent = content.file.name;
  byId("playback").hidden = !isClip;
  describeFrame(content);
  viewer.show(content.result);
  hideProblem();
  showView("viewer");
  if (isClip) play(content.video, redraw, (error) => showProblem(content.file.name, error));
}

/** At most one frame waits its turn, so a slow GPU skips frames and does not fall behind. */
function redraw() {
  if (!(shown instanceof Clip) || redrawWaiting) return;
  redrawWaiting = true;
  gpu.enqueue(shown.file.name, async (upscaler) => {
    redrawWaiting = false;
    if (!(shown instanceof Clip && shown.hasFrame)) return;
    await shown.draw(upscaler);
    describeFrame(shown);
  });
}

/** @param {MouseEvent} click */
async function save(click) {
  const button = byId("save");
  // A small picture is saved before the second half of a double click.
  if (!shown || button.ariaDisabled || click.detail > 1) return;
  // Not `disabled`, which would take the keyboard's focus away.
  button.ariaDisabled = "true";
  const stem = shown.file.name.replace(/\.[^.]*$/, "");
  const makePng = shown.snapshot();
  await showWork("Saving…", (onProgress) =>
    gpu.enqueue("Saving", async (upscaler) => {
      download(await makePng(upscaler, { onProgress }), `${stem}-${upscaler.model.scale}x.png`);
    }),
  );
  button.ariaDisabled = null;
}

/**
 * @param {Blob} content
 * @param {string} name
 */
function download(content, name) {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  // Nothing tells when the download has read it.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function start() {
  byId("open").onclick = byId("choose").onclick = () => filePicker.click();
  byId("save").onclick = save;
  filePicker.onchange = openPickedFile;
  gpu.enqueue("Starting", async (upscaler) => {
    describeModel(upscaler);
    showView("invitation");
  });
  openPickedFile();
}
