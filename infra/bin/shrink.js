// Usage: node shrink.js INPUT OUTPUT
// Makes the browser's module smaller with Binaryen, unless OUTPUT was made from the same INPUT.
// It is JavaScript, because tsx would take ten seconds over Binaryen's one large file.

import { createHash } from "node:crypto";
import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";

const [input, output] = process.argv.slice(2);
const stamp = `${output}.sha256`;

const hash = createHash("sha256");
const recipe = ["../lib/shrink.js", "../package-lock.json"].map(
  (it) => new URL(it, import.meta.url),
);
for (const file of [input, ...recipe]) hash.update(readFileSync(file));
const digest = hash.digest("hex");

if (![output, stamp].every(existsSync) || readFileSync(stamp, "utf8") !== digest) {
  // Binaryen takes a second to load.
  const { shrink } = await import("../lib/shrink.js");
  rmSync(stamp, { force: true });
  writeFileSync(output, shrink(readFileSync(input)));
  writeFileSync(stamp, digest);
}
