// The files of an exported folder.

/** @import { Manifest } from "./upshade-manifest.js" */
import { UpshadeError, messageOf } from "./upshade-errors.js";
import { parseManifest } from "./upshade-manifest.js";

/** What a server or a checkout often has in a file's place, by how it starts. */
const WRONG_FILES = [
  {
    start: /^\s*<(!doctype|html)/i,
    fault: "it is an HTML page. Is the folder served at this address?",
  },
  {
    start: /^version https:\/\/git-lfs/,
    fault: "it is a Git LFS pointer. Fetch the file with `git lfs pull`.",
  },
];

export class Folder {
  #url;
  /** @type {Map<string, string>} Kept, so that a rebuild does not depend on the network. */
  #shaders;

  /**
   * @param {string | URL} location
   * @param {Readonly<Record<string, string>>} replacements WGSL by file name.
   */
  static async open(location, replacements) {
    const url = folderUrl(location);
    const manifest = parseManifest(await loadText(url, "manifest.json"));
    const files = manifest.variants.flatMap((variant) => variant.files);
    const unknown = Object.keys(replacements).find((file) => !files.includes(file));
    if (unknown !== undefined) {
      throw new UpshadeError(
        "bad-input",
        `There is no shader ${unknown} to replace. The folder has ${files.join(", ")}.`,
      );
    }
    const weights = await load(url, manifest.weights);
    if (weights.length !== manifest.weights_bytes) {
      throw new UpshadeError(
        "bad-folder",
        `${manifest.weights} has ${weights.length} bytes, and manifest.json expects ` +
          `${manifest.weights_bytes}. Export the folder again.`,
      );
    }
    return new Folder(url, manifest, weights, replacements);
  }

  /**
   * @param {URL} url
   * @param {Manifest} manifest
   * @param {Uint8Array<ArrayBuffer>} weights
   * @param {Readonly<Record<string, string>>} replacements
   */
  constructor(url, manifest, weights, replacements) {
    this.#url = url;
    this.#shaders = new Map(Object.entries(replacements));
    this.manifest = manifest;
    this.weights = weights;
  }

  /** @param {string} file */
  async shader(file) {
    const code = this.#shaders.get(file) ?? (await loadText(this.#url, file));
    this.#shaders.set(file, code);
    return { file, code };
  }
}

/** @param {string | URL} location */
function folderUrl(location) {
  try {
    const url = new URL(location, globalThis.document?.baseURI ?? globalThis.location?.href);
    if (!url.pathname.endsWith("/")) url.pathname += "/";
    return url;
  } catch {
    throw new UpshadeError(
      "bad-input",
      `The folder "${location}" is not a URL. In Node, make one with pathToFileURL().`,
    );
  }
}

/**
 * @param {URL} folder
 * @param {string} file
 */
async function load(folder, file) {
  const url = new URL(encodeURIComponent(file), folder);
  /** @param {string} fault */
  const refusal = (fault) => new UpshadeError("bad-folder", `Cannot load ${url}: ${fault}`);
  const bytes = await bytesAt(url).catch((error) => Promise.reject(refusal(messageOf(error))));
  const opening = new TextDecoder().decode(bytes.subarray(0, 256));
  const wrong = WRONG_FILES.find(({ start }) => start.test(opening));
  if (wrong) throw refusal(wrong.fault);
  return bytes;
}

/**
 * @param {URL} folder
 * @param {string} file
 */
async function loadText(folder, file) {
  return new TextDecoder().decode(await load(folder, file));
}

/** @param {URL} url */
async function bytesAt(url) {
  // Node's fetch cannot read files, and bundlers would trip over an import of node:fs.
  const disk = globalThis.process?.getBuiltinModule?.("node:fs/promises");
  if (disk && url.protocol === "file:") return new Uint8Array(await disk.readFile(url));
  const response = await fetch(url);
  if (!response.ok) throw new Error(`HTTP status ${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
}
