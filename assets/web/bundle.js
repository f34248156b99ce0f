// Bundles and minifies scripts/ and styles/ into dist/, which is committed so that building the site
// needs only Rust. Run `npm run bundle` after a change; with `--check` it fails if dist/ is stale.

import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";
import { minify_sync as minify } from "terser";

const SCRIPTS = [
  "create",
  "editor",
  "lesson",
  "offline/service-worker",
  "play",
  "play-variant",
  "record",
  "scan-worker",
  "set",
  "share",
  "today",
  "visit",
  "walkthrough",
  "wish",
];
const SHEETS = ["site", "variant", "pages", "editor", "embed", "hint"];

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
  write: false,
  bundle: true,
  minify: true,
  format: "iife",
  charset: "utf8",
  // The oldest browsers that can show the pages.
  target: ["chrome108", "firefox121", "safari16"],
  logLevel: "warning",
});

// Terser takes another 4% off a script.
const files = outputFiles.map(({ path, text }) => ({
  path,
  text: path.endsWith(".js")
    ? `${minify(text, { ecma: 2020, compress: { passes: 2 } }).code}\n`
    : text,
}));

const saved = new Set(readdirSync(`${folder}/dist`));
const stale = files.filter(
  (file) => !saved.has(path.basename(file.path)) || readFileSync(file.path, "utf8") !== file.text,
);
if (!isCheck) for (const file of stale) writeFileSync(file.path, file.text);
else if (stale.length) {
  console.error("assets/web/dist/ is older than its sources: run `npm run bundle`.");
  process.exit(1);
}
