// Receives a file that is chosen, photographed, dropped or pasted.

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
