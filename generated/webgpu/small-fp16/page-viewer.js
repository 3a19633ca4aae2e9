// The before/after comparison: its divider, zoom and panning.

/** @typedef {{ x: number, y: number }} Point */

const MAX_ZOOM = 16;
const WHEEL_ZOOM_PER_PIXEL = 0.002;
/** How far a key moves the divider, as a share of the width. */
const KEY_STEPS = new Map([
  ["ArrowLeft", -0.02],
  ["ArrowDown", -0.02],
  ["ArrowRight", 0.02],
  ["ArrowUp", 0.02],
  ["Home", -1],
  ["End", 1],
]);

/**
 * @param {number} value
 * @param {number} low
 * @param {number} high
 */
const clamp = (value, low, high) => Math.min(Math.max(value, low), high);

export class Viewer {
  #box;
  #handle;
  #zoomButtons;
  #size = { width: 1, height: 1 };
  #split = 0.5;
  /** @type {number | "fit"} Screen pixels for each pixel of the result. */
  #zoom = "fit";
  /** @type {Point} The picture's centre, in CSS pixels from the box's. */
  #pan = { x: 0, y: 0 };

  /**
   * @param {HTMLElement} box
   * @param {HTMLElement} handle A child of the divider.
   * @param {HTMLButtonElement[]} zoomButtons
   */
  constructor(box, handle, zoomButtons) {
    this.#box = box;
    this.#handle = handle;
    this.#zoomButtons = zoomButtons;
    new ResizeObserver(() => this.#layOut()).observe(box);
    box.addEventListener("pointerdown", (event) => this.#startDrag(event));
    box.addEventListener("wheel", (event) => this.#zoomAtPointer(event), { passive: false });
    handle.addEventListener("keydown", (event) => {
      const step = KEY_STEPS.get(event.key);
      if (!step) return;
      event.preventDefault();
      this.#moveDivider(this.#split + step);
    });
    for (const button of zoomButtons) {
      button.addEventListener("click", () => this.#zoomTo(Number(button.dataset.zoom) || "fit"));
    }
  }

  /** @param {{ width: number, height: number }} size The result's. */
  show({ width, height }) {
    this.#size = { width, height };
    this.#zoomTo("fit");
  }

  /** CSS pixels for each pixel of the result. */
  get #scale() {
    return this.#zoom === "fit" ? this.#fittingScale : this.#zoom / devicePixelRatio;
  }

  get #fittingScale() {
    const { clientWidth, clientHeight } = this.#box;
    return Math.min(clientWidth / this.#size.width, clientHeight / this.#size.height);
  }

  /** @param {PointerEvent} start */
  #startDrag(start) {
    if (start.button !== 0) return;
    const onDivider = this.#handle.parentElement?.contains(/** @type {Node} */ (start.target));
    const grip = { x: start.clientX - this.#pan.x, y: start.clientY - this.#pan.y };
    /** @param {PointerEvent} event */
    const follow = ({ clientX, clientY }) => {
      // A picture that fits has nowhere to go, so a drag anywhere moves the divider.
      if (onDivider || this.#scale <= this.#fittingScale) {
        const { left, width } = this.#box.getBoundingClientRect();
        this.#moveDivider((clientX - left) / width);
      } else {
        this.#pan = { x: clientX - grip.x, y: clientY - grip.y };
        this.#layOut();
      }
    };
    follow(start);
    this.#box.setPointerCapture(start.pointerId);
    this.#box.onpointermove = follow;
    this.#box.onlostpointercapture = () => (this.#box.onpointermove = null);
  }

  /** @param {number} split */
  #moveDivider(split) {
    this.#split = clamp(split, 0, 1);
    this.#layOut();
  }

  /** @param {WheelEvent} event */
  #zoomAtPointer(event) {
    event.preventDefault();
    const { left, top, width, height } = this.#box.getBoundingClientRect();
    const zoom = this.#scale * devicePixelRatio * Math.exp(-event.deltaY * WHEEL_ZOOM_PER_PIXEL);
    const fitting = this.#fittingScale * devicePixelRatio;
    this.#zoomTo(clamp(zoom, Math.min(1, fitting), Math.max(MAX_ZOOM, fitting)), {
      x: event.clientX - left - width / 2,
      y: event.clientY - top - height / 2,
    });
  }

  /**
   * @param {number | "fit"} zoom
   * @param {Point} anchor What stays in place, from the box's centre.
   */
  #zoomTo(zoom, anchor = { x: 0, y: 0 }) {
    const before = this.#scale;
    this.#zoom = zoom;
    const growth = before > 0 ? this.#scale / before : 0;
    this.#pan = {
      x: anchor.x + (this.#pan.x - anchor.x) * growth,
      y: anchor.y + (this.#pan.y - anchor.y) * growth,
    };
    this.#layOut();
  }

  #layOut() {
    const width = this.#size.width * this.#scale;
    const height = this.#size.height * this.#scale;
    const spareX = (this.#box.clientWidth - width) / 2;
    const spareY = (this.#box.clientHeight - height) / 2;
    this.#pan = {
      x: clamp(this.#pan.x, Math.min(spareX, 0), Math.max(-spareX, 0)),
      y: clamp(this.#pan.y, Math.min(spareY, 0), Math.max(-spareY, 0)),
    };

    const { style } = this.#box;
    const lengths = { width, height, x: spareX + this.#pan.x, y: spareY + this.#pan.y };
    for (const [name, length] of Object.entries(lengths)) {
      // Whole screen pixels, or the browser would blur the result at 100%.
      const snapped = Math.round(length * devicePixelRatio) / devicePixelRatio;
      style.setProperty(`--${name}`, `${snapped}px`);
    }
    style.setProperty("--split", `${this.#split * 100}%`);
    this.#handle.ariaValueNow = String(Math.round(this.#split * 100));
    for (const button of this.#zoomButtons) {
      button.ariaPressed = String(button.dataset.zoom === String(this.#zoom));
    }
  }
}
