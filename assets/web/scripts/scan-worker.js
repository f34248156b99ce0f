// Reads one picture, off the main thread. Its content policy lets it reach no network.

import { scanPixels } from "./scan/module.js";

onmessage = async ({ data: { code, pixels, corners } }) => {
  try {
    postMessage({ scanned: await scanPixels(await WebAssembly.compile(code), pixels, corners) });
  } catch {
    postMessage({});
  }
};
