// The page's use of the GPU: one piece of work at a time, and a new device when one is lost.

/** @import { Upscaler } from "./upshade.js" */
import { showFatalError, showProblem } from "./page-status.js";
import { UpshadeError, createUpscaler } from "./upshade.js";

/** A GPU that fails again this soon would fail for ever. */
const RECOVERY_INTERVAL_MS = 10_000;

/** @typedef {(upscaler: Upscaler) => Promise<void>} Work */

/**
 * @param {unknown} error
 * @param {UpshadeError["code"]} code
 */
const hasCode = (error, code) => error instanceof UpshadeError && error.code === code;

export class GpuQueue {
  /** @type {Upscaler | undefined} None until it is ready, and none once it has failed for good. */
  #upscaler;
  #queue;
  #onNewDevice;
  #lastRecovery = -Infinity;

  /** @param {() => void} onNewDevice A WebGPU canvas loses its picture with the old one. */
  constructor(onNewDevice) {
    this.#onNewDevice = onNewDevice;
    this.#queue = this.#start();
  }

  /**
   * Runs `work` once the GPU is ready and all earlier work is done, so that no frame is drawn or
   * timed while its file is being replaced. A failure is shown beside `subject`.
   * @param {string} subject
   * @param {Work} work It is run again if the device is lost under it.
   * @param {AbortSignal} [signal] Once it aborts, the work is not begun and its failure not shown.
   */
  enqueue(subject, work, signal) {
    const attempt = async () => {
      if (this.#upscaler && !signal?.aborted) await work(this.#upscaler);
    };
    this.#queue = this.#queue
      .then(attempt)
      .catch((error) => {
        if (!hasCode(error, "device-lost")) throw error;
        return this.#recover(error).then(attempt);
      })
      .catch((error) => {
        if (!signal?.aborted) showProblem(subject, error);
      });
    return this.#queue;
  }

  async #start() {
    try {
      this.#upscaler = await createUpscaler();
      this.#watch(this.#upscaler.device);
    } catch (error) {
      const title = hasCode(error, "unsupported")
        ? "This browser cannot run WebGPU"
        : "The model could not be loaded";
      showFatalError(title, error);
    }
  }

  /** @param {GPUDevice} device */
  async #watch(device) {
    const { message } = await device.lost;
    this.enqueue("The GPU", async (upscaler) => {
      // Work that came first may have met the loss, and recovered from it.
      if (upscaler.device === device) await this.#recover(message);
    });
  }

  /** @param {unknown} cause */
  async #recover(cause) {
    if (!this.#upscaler) return;
    try {
      if (performance.now() - this.#lastRecovery < RECOVERY_INTERVAL_MS) throw cause;
      await this.#upscaler.rebuild();
      this.#lastRecovery = performance.now();
      this.#watch(this.#upscaler.device);
      this.#onNewDevice();
    } catch (error) {
      this.#upscaler = undefined;
      showFatalError("The GPU stopped working. Reload to try again", error);
    }
  }
}
