/** Skips the whole test file visibly unless `available`. In CI, where nothing may skip, it fails. */
export function needs(available, what) {
  if (available) return;
  if (process.env.CI === "true") throw new Error(`CI needs ${what}`);
  console.log(`SKIPPED: needs ${what}`);
  process.exit(0);
}
