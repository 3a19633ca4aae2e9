/** @import { ErrorCode } from "./upshade.js" */

export class UpshadeError extends Error {
  /**
   * @param {ErrorCode} code
   * @param {string} message
   */
  constructor(code, message) {
    super(message);
    this.name = "UpshadeError";
    this.code = code;
  }
}

/** @param {unknown} error */
export function messageOf(error) {
  return error instanceof Error ? error.message : String(error);
}

/** @param {string} reason */
export function deviceLost(reason) {
  return new UpshadeError(
    "device-lost",
    `The GPU device was lost (${reason}). Call rebuild() to go on with a new one.`,
  );
}

/**
 * Runs `work` at once, and rejects if WebGPU objects to any of it. WebGPU itself would only log.
 * @template T
 * @param {GPUDevice} device
 * @param {() => T} work
 * @returns {Promise<T>}
 */
export async function checked(device, work) {
  device.pushErrorScope("validation");
  device.pushErrorScope("out-of-memory");
  let result, scopes;
  try {
    result = work();
  } finally {
    // Some browsers reject these when the device is lost, which `device.lost` reports anyway.
    scopes = Promise.all([device.popErrorScope(), device.popErrorScope()]).catch(() => []);
  }
  const [exhausted, invalid] = await scopes;
  if (exhausted) {
    throw new UpshadeError("too-large", `The GPU is out of memory: ${exhausted.message}`);
  }
  if (invalid) throw new UpshadeError("bad-input", invalid.message);
  return result;
}

/**
 * Settles as `work` does, or with the reason of the first signal to abort. `work` gets a signal
 * that tells it when nobody waits any longer.
 * @template T
 * @param {(AbortSignal | undefined)[]} signals
 * @param {(abandoned: AbortSignal) => Promise<T>} work
 * @returns {Promise<T>}
 */
export async function abortable(signals, work) {
  // AbortSignal.any would do, but some engines keep every signal that it derives from a lasting one.
  const abandoned = new AbortController();
  const abandon = () => abandoned.abort(signals.find((signal) => signal?.aborted)?.reason);
  for (const signal of signals) signal?.throwIfAborted();
  for (const signal of signals) signal?.addEventListener("abort", abandon);
  try {
    return await new Promise((resolve, reject) => {
      abandoned.signal.addEventListener("abort", () => reject(abandoned.signal.reason));
      work(abandoned.signal).then(resolve, reject);
    });
  } finally {
    for (const signal of signals) signal?.removeEventListener("abort", abandon);
  }
}
