// Running the upshade program on models that the tests make.

import { Buffer } from "node:buffer";
import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { PNG } from "pngjs";
import { interleave } from "./pictures.js";

export const checkout = fileURLToPath(new URL("../../../", import.meta.url));
const program = process.env.UPSHADE ?? join(checkout, "build", "upshade");

const scratch = mkdtempSync(join(tmpdir(), "upshade-web-"));
process.on("exit", () => rmSync(scratch, { recursive: true }));

export const newFolder = () => mkdtempSync(join(scratch, "test-"));

export function upshade(args, cwd = scratch) {
  return execFileSync(program, args, { cwd, encoding: "utf8", stdio: "pipe" });
}

export function writeModel(model) {
  const path = join(newFolder(), "model.json");
  writeFileSync(path, JSON.stringify(model));
  return path;
}

export function exportFolder(modelPath, math, tuning, ...more) {
  const options = ["--target", "webgpu", "--math", math, ...(tuning ? ["--tune", tuning] : [])];
  const parent = newFolder();
  upshade(["export", modelPath, ...options, ...more], parent);
  return join(parent, readdirSync(parent)[0]);
}

export function changedCopy(folder, change = () => {}) {
  const copy = newFolder();
  cpSync(folder, copy, { recursive: true });
  change(copy);
  return copy;
}

export const importRuntime = (folder) => import(pathToFileURL(join(folder, "upshade.js")));

export const readManifest = (folder) => JSON.parse(readFileSync(join(folder, "manifest.json")));

export const toPng = (pixels) => PNG.sync.write({ ...pixels, data: Buffer.from(pixels.data) });

/** The right answer, as RGBA values. */
export function onCpu(modelPath, pixels, scale) {
  const folder = newFolder();
  writeFileSync(join(folder, "in.png"), toPng(pixels));
  upshade(["upscale", modelPath, "in.png", "out.f32", "--cpu"], folder);
  const planes = new Float32Array(new Uint8Array(readFileSync(join(folder, "out.f32"))).buffer);
  return interleave(planes, pixels.width * pixels.height * scale ** 2);
}
