// Bundles and minifies scripts/ and styles/ into dist/, which is committed so that building the site
// needs only Rust. Run `npm run bundle` after a change; with `--check` it fails if dist/ is stale.

import { readFileSync, readdirSync } from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";

const SCRIPTS = [
  "create",
  "editor",
  "lesson",
  "play",
  "play-variant",
  "scan-worker",
  "set",
  "share",
  "today",
  "visit",
  "walkthrough",
  "wish",
];
const SHEETS = ["site", "variant", "pages", "editor"];

const folder = fileURLToPath(new URL(".", import.meta.url));
const isCheck = process.argv.includes("--check");

const { outputFiles = [] } = buildSync({
  absWorkingDir: folder,
  entryPoints: [
    ...SCRIPTS.map((name) => `scripts/${name}.js`),
    ...SHEETS.map((name) => `styles/${name}.css`),
  ],
  entryNames: "[name]",
  outdir: "dist",
  write: !isCheck,
  bundle: true,
  minify: true,
  format: "iife",
  charset: "utf8",
  // The oldest browsers that can show the pages.
  target: ["chrome108", "firefox121", "safari16"],
  logLevel: "warning",
});

if (isCheck) {
  const saved = new Set(readdirSync(`${folder}/dist`));
  const isStale = outputFiles.some(
    (file) => !saved.has(path.basename(file.path)) || readFileSync(file.path, "utf8") !== file.text,
  );
  if (isStale) {
    console.error("assets/web/dist/ is older than its sources: run `npm run bundle`.");
    process.exit(1);
  }
}
