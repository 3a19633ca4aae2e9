// The files of an exported folder.

/** @import { Model } from "./upshade.js" */
import { UpshadeError, messageOf } from "./upshade-errors.js";

/**
 * @typedef {object} Pass
 * @property {[number, number]} tile
 * @property {number[]} reads
 * @property {number | null} writes
 *
 * @typedef {object} Variant
 * @property {GPUFeatureName[]} features
 * @property {string[]} language_features
 * @property {string[]} files
 *
 * @typedef {object} Layout
 * @property {number} overlap
 * @property {string} weights
 * @property {{ bytes_per_pixel: number }[]} buffers
 * @property {Pass[]} passes
 * @property {Variant[]} variants
 *
 * @typedef {Model & Layout} Manifest
 */

const FORMAT = "upshade-webgpu";
const VERSION = 1;

export class Folder {
  #url;
  /** @type {Map<string, string>} Kept, so that a rebuild does not depend on the network. */
  #shaders;

  /**
   * @param {string | URL} location
   * @param {Readonly<Record<string, string>>} replacements WGSL by file name.
   */
  static async open(location, replacements) {
    const url = new URL(location, globalThis.document?.baseURI ?? globalThis.location?.href);
    if (!url.pathname.endsWith("/")) url.pathname += "/";
    const manifest = parseManifest(await loadText(url, "manifest.json"));
    const files = manifest.variants.flatMap((variant) => variant.files);
    const stranger = Object.keys(replacements).find((file) => !files.includes(file));
    if (stranger !== undefined) {
      throw new UpshadeError(
        "bad-input",
        `There is no shader ${stranger} to replace. The folder has ${files.join(", ")}.`,
      );
    }
    return new Folder(url, manifest, await load(url, manifest.weights), replacements);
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

/**
 * @param {URL} folder
 * @param {string} file
 * @returns {Promise<Uint8Array<ArrayBuffer>>}
 */
async function load(folder, file) {
  const url = new URL(encodeURIComponent(file), folder);
  try {
    // Node's fetch cannot read files, and bundlers would trip over an import of node:fs.
    const disk = globalThis.process?.getBuiltinModule?.("node:fs/promises");
    if (disk && url.protocol === "file:") return new Uint8Array(await disk.readFile(url));
    const response = await fetch(url);
    if (!response.ok) throw new Error(`HTTP status ${response.status}`);
    return new Uint8Array(await response.arrayBuffer());
  } catch (error) {
    throw new UpshadeError("bad-folder", `Cannot load ${url}: ${messageOf(error)}`);
  }
}

/**
 * @param {URL} folder
 * @param {string} file
 */
async function loadText(folder, file) {
  return new TextDecoder().decode(await load(folder, file));
}

/**
 * @param {string} text
 * @returns {Manifest}
 */
function parseManifest(text) {
  /** @param {string} fault */
  const refusal = (fault) => new UpshadeError("bad-folder", `manifest.json ${fault}`);
  let manifest;
  try {
    manifest = JSON.parse(text);
  } catch (error) {
    throw refusal(`is not JSON (${messageOf(error)}). Is the folder served at this address?`);
  }
  if (manifest?.format !== FORMAT) {
    throw refusal(`is not upshade's: its "format" is not "${FORMAT}". Check the folder option.`);
  }
  if (manifest.version !== VERSION) {
    throw refusal(
      `has version ${manifest.version}, and this runtime reads version ${VERSION}. ` +
        "Use the upshade.js that was exported with it.",
    );
  }
  const list = ["buffers", "passes", "variants"].find((key) => !Array.isArray(manifest[key]));
  if (list) throw refusal(`has no list of ${list}. Export the folder again.`);
  return manifest;
}
