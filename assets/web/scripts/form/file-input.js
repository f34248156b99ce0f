// Receives a file that is chosen, photographed, dropped, pasted or shared.

import { SHARED } from "../offline/names.js";
import { find } from "../page.js";

/** @type {HTMLInputElement} */
const chooser = find("#file");

export function chooseFile(withCamera = false) {
  chooser.accept = withCamera ? "image/*" : "";
  if (withCamera) chooser.setAttribute("capture", "environment");
  else chooser.removeAttribute("capture");
  chooser.click();
}

/** @param {(file: File) => unknown} open */
export function watchFiles(open) {
  chooser.addEventListener("change", () => {
    if (chooser.files?.[0]) open(chooser.files[0]);
    chooser.value = "";
  });

  /** @param {DragEvent} event */
  const drag = (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    document.body.classList.toggle("dropping", event.type === "dragover");
    if (event.type === "drop" && event.dataTransfer.files[0]) open(event.dataTransfer.files[0]);
  };
  addEventListener("dragover", drag);
  addEventListener("dragleave", drag);
  addEventListener("drop", drag);

  /** @param {ClipboardEvent} event */
  const paste = (event) => {
    const [file, text] = [event.clipboardData?.files[0], event.clipboardData?.getData("text")];
    // A spreadsheet copies a picture of its cells beside their text.
    if (!file || (text && !text.includes(file.name))) return;
    event.preventDefault();
    event.stopPropagation();
    open(file);
  };
  document.addEventListener("paste", paste, true);
}

/** What another app has shared with the installed site. The service worker has put it aside. */
export async function sharedFile() {
  if (location.hash !== "#shared") return;
  history.replaceState(history.state, "", location.pathname);
  const blob = await (await globalThis.caches?.match("/", { cacheName: SHARED }))?.blob();
  if (blob) await caches.delete(SHARED);
  return blob && new File([blob], "", { type: blob.type });
}
