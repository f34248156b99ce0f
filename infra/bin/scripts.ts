// Writes dist/scripts/: what goes beside the modules, ready for a package that has no build tools.

import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { brotliCompressSync, brotliDecompressSync } from "node:zlib";
import { transformSync } from "esbuild";
import { inInfra, readModule } from "../lib/folders/modules.ts";

const SOURCE = inInfra("../crates/wasm/js");
const DIGIT_FONTS = ["inter", "noto-serif", "nunito", "playpen-sans"];

function write(name: string, text: string) {
  const file = inInfra(`dist/scripts/${name}`);
  // An unchanged file is left alone, since tests may be reading it.
  if (!existsSync(file) || readFileSync(file, "utf8") !== text) writeFileSync(file, text);
}

mkdirSync(inInfra("dist/scripts"), { recursive: true });
for (const name of readdirSync(SOURCE).filter((it) => it.endsWith(".js"))) {
  const source = readFileSync(`${SOURCE}/${name}`);
  write(name, transformSync(source, { format: "esm", minify: true, target: "es2022" }).code);
}
const licence = (font: string) => readFileSync(inInfra(`../assets/fonts/OFL-${font}.txt`));
write("font-licences.txt", DIGIT_FONTS.map(licence).join("\n"));

// This takes seconds, so it is done only for a new module.
const [code, packed] = [readModule("browser"), inInfra("dist/scripts/browser.wasm.br")];
if (!existsSync(packed) || !brotliDecompressSync(readFileSync(packed)).equals(code)) {
  writeFileSync(packed, brotliCompressSync(code));
}
