// Reads one picture, off the main thread. It makes no request.

import { scanPixels } from "./scan/module.js";

onmessage = async ({ data: { code, pixels, corners } }) => {
  try {
    postMessage({ scanned: await scanPixels(await WebAssembly.compile(code), pixels, corners) });
  } catch {
    postMessage({});
  }
};
