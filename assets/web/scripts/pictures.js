// In place of a picture that the server cannot draw, a CDN sends a page.

import { device, inTime } from "./asking.js";
import { closest, find, findAll } from "./page.js";

const mend = () => inTime(device().then((it) => it.mendPictures()));

for (const picture of findAll("#share img")) picture.onerror = mend;

document.addEventListener("click", async (event) => {
  const link = /** @type {HTMLAnchorElement | null} */ (closest(event, "[download][href^='/']"));
  if (!link || !event.isTrusted) return;
  event.preventDefault();
  // The download then comes from the browser's cache.
  const response = await inTime(fetch(link.href));
  if (!response?.headers.get("content-type")?.includes("html")) return link.click();
  await mend();
  find("[download][href^=data]")?.click();
});
