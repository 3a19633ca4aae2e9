// Run by dawn.cpp, with upshade's own folder as the argument. Reads a JSON list of WGSL texts from
// standard input, and prints Dawn's messages as a line of JSON.

import { execSync } from "node:child_process";
import { createRequire } from "node:module";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { pathToFileURL } from "node:url";

/** @typedef {{ line: number, error: boolean, message: string }} Message */

const NO_DAWN = 3;
/** @type {GPUFeatureName[]} */
const FEATURES = ["shader-f16", "subgroups"];

/**
 * Node looks upward from each of these, and on NODE_PATH. npm is slow to start, so it comes last.
 * @type {(() => string)[]}
 */
const PLACES = [
  () => process.cwd(),
  () => process.argv[1],
  () =>
    execSync("npm root --global --no-update-notifier --logs-max=0", { stdio: "pipe" }).toString(),
];

async function openDawn() {
  for (const place of PLACES) {
    try {
      const path = createRequire(join(place().trim(), "upshade")).resolve("webgpu");
      /** @type {import("webgpu")} */
      const { create, globals } = await import(pathToFileURL(path).href);
      // Dawn stops working once its GPU object is collected.
      const gpu = create(["backend=null"]);
      Object.assign(globalThis, globals, { gpu });
      const adapter = await gpu.requestAdapter();
      const requiredFeatures = FEATURES.filter((feature) => adapter?.features.has(feature));
      if (adapter) return await adapter.requestDevice({ requiredFeatures });
    } catch {
      // Not here, or not built for this system.
    }
  }
  return process.exit(NO_DAWN);
}

/**
 * WebGPU has no call that lists them.
 * @param {string} code
 */
function entryPoints(code) {
  let depth = 0;
  let bare = "";
  for (const [, token] of code.matchAll(/(\/\*|\*\/|\/\/|\n|[^/*\n]+|.)/g)) {
    // Block comments nest. A depth of -1 stands for a line comment.
    if (depth < 0) depth = token === "\n" ? 0 : -1;
    else if (token === "/*") depth++;
    else if (depth > 0) depth -= token === "*/" ? 1 : 0;
    else if (token === "//") depth = -1;
    bare += depth === 0 && token !== "*/" ? token : " ";
  }
  const found = bare.matchAll(/@\s*(compute|vertex|fragment)\b[^]*?\bfn\s+([^\s(]+)/g);
  return [...found].map(([, stage, name]) => ({ stage, name }));
}

/**
 * @param {GPUDevice} device
 * @param {string} code
 * @returns {Promise<Message[]>}
 */
async function check(device, code) {
  /** @param {string} message */
  const fault = (message) => ({ line: 0, error: true, message: message.split("\n - While")[0] });

  device.pushErrorScope("validation");
  const module = device.createShaderModule({ code });
  const invalid = await device.popErrorScope();
  const messages = [...(await module.getCompilationInfo()).messages]
    .filter(({ type }) => type !== "info")
    .map(({ lineNum, type, message }) => ({ line: lineNum, error: type === "error", message }));
  if (messages.some(({ error }) => error)) return messages;
  if (invalid) return [...messages, fault(invalid.message)];

  const entries = entryPoints(code);
  if (entries.length === 0) messages.push(fault("there is no entry point"));
  for (const { name } of entries.filter(({ stage }) => stage === "compute")) {
    device.pushErrorScope("validation");
    device.createComputePipeline({ layout: "auto", compute: { module, entryPoint: name } });
    const refusal = await device.popErrorScope();
    if (refusal) messages.push(fault(refusal.message));
  }
  return messages;
}

const texts = /** @type {string[]} */ (await json(process.stdin));
const device = await openDawn();
const reply = [];
for (const [source, text] of texts.entries()) {
  // A browser drops a byte-order mark as it loads the file.
  const messages = await check(device, text.replace(/^\uFEFF/, ""));
  reply.push(...messages.map((message) => ({ source, ...message })));
}
process.stdout.write(`\n${JSON.stringify(reply)}`, () => process.exit(0));
