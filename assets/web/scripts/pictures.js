// While the server is down, the CDN answers an image request with its fallback page. This replaces
// such images with ones drawn in the browser.

import { device, withTimeout } from "./request.js";
import { closest, find, findAll } from "./page.js";

const useInlinePictures = () => withTimeout(device().then((it) => it.inlinePictures()));

// With no network there is no drawing either, and a broken picture is worse than none.
for (const picture of findAll("#share img")) {
  picture.onerror = () => useInlinePictures().then(() => picture.remove());
}

document.addEventListener("click", async (event) => {
  const link = /** @type {HTMLAnchorElement | null} */ (closest(event, "[download][href^='/']"));
  if (!link || !event.isTrusted) return;
  event.preventDefault();
  // The download then comes from the browser's cache.
  const response = await withTimeout(fetch(link.href));
  if (!response?.headers.get("content-type")?.includes("html")) return link.click();
  await useInlinePictures();
  find("[download][href^=data]")?.click();
});
