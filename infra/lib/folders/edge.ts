import { readModule, readScript, withModule, type Files, type Settings } from "./modules.ts";

/** The Lambda@Edge function. */
export function edgeFiles(settings: Settings): Files {
  withModule("", (module) => module.configure(settings));
  const files: Files = new Map();
  return files
    .set("/index.mjs", readScript("edge.js"))
    .set("/module.js", readScript("module.js"))
    .set("/package.json", JSON.stringify({ type: "module" }))
    .set("/settings.json", JSON.stringify(settings))
    .set("/site.wasm", readModule("whole"));
}
