// A file becomes pixels, and a worker reads them. Nothing is sent anywhere.

import { find } from "../page.js";

/** @typedef {import("./module.js").Scanned} Scanned */

const MAX_BYTES = 100e6;
const MAX_PIXELS = 210e6;
/** Larger pictures are scaled down here, since the reader would shrink them anyway. */
const MAX_SCANNED_PIXELS = 4.19e6;

/** @type {ArrayBuffer | undefined} */
let code;

/**
 * The reader's files stand beside the page's script.
 * @param {string} name
 */
const asset = (name) => new URL(name, /** @type {HTMLScriptElement} */ (find("[type=module]")).src);

/**
 * Decodes a file by its content, whatever its name. Returns undefined if it is not a picture.
 * @param {File} file
 * @returns {Promise<HTMLCanvasElement | "tooLarge" | "undecodable" | undefined>}
 */
export async function pictureIn(file) {
  const looksLikeImage = file.type.startsWith("image/") || /\.(hei[cf]|dng)$/i.test(file.name);
  if (file.size > MAX_BYTES) return looksLikeImage ? "tooLarge" : undefined;
  // An `Image` reports its size before it is decoded, which an `ImageBitmap` does not.
  const image = new Image();
  await new Promise((resolve) => {
    const reader = new FileReader();
    reader.onload = () => (image.src = String(reader.result));
    reader.onerror = image.onload = image.onerror = resolve;
    reader.readAsDataURL(file);
  });
  const area = image.naturalWidth * image.naturalHeight;
  if (!area) return looksLikeImage ? "undecodable" : undefined;
  if (area > MAX_PIXELS) return "tooLarge";
  // This only spares the main thread, and a browser may refuse it for a large picture.
  await image.decode().catch(() => {});
  const scale = Math.min(1, Math.sqrt(MAX_SCANNED_PIXELS / area));
  const [width, height] = [image.naturalWidth, image.naturalHeight].map((length) =>
    Math.max(1, Math.floor(length * scale)),
  );
  return drawScaled(image, Object.assign(document.createElement("canvas"), { width, height }));
}

/**
 * @param {CanvasImageSource} picture
 * @param {HTMLCanvasElement} canvas The picture is scaled to fill it.
 */
export function drawScaled(picture, canvas) {
  const context = contextOf(canvas);
  context.imageSmoothingQuality = "high";
  context.drawImage(picture, 0, 0, canvas.width, canvas.height);
  return canvas;
}

/** @param {HTMLCanvasElement} canvas */
export const contextOf = (canvas) =>
  /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { willReadFrequently: true }));

/**
 * Gives null if there is no sudoku, and undefined if the reader did not load.
 * @param {HTMLCanvasElement} picture
 * @param {import("./module.js").Corners} corners
 * @returns {Promise<Scanned | null | undefined>}
 */
export async function scanPicture(picture, corners) {
  const worker = new Worker(asset("scan-worker.js"));
  /** @type {Promise<{ data?: { scanned?: Scanned | null } }>} */
  const reply = new Promise((resolve) => {
    worker.onmessage = resolve;
    worker.onerror = () => resolve({});
  });
  try {
    code ??= await (await fetch(asset("scan.wasm"))).arrayBuffer();
    const { width, height, data } = contextOf(picture).getImageData(
      0,
      0,
      picture.width,
      picture.height,
    );
    worker.postMessage({ code, pixels: { width, height, data }, corners }, [data.buffer]);
    const scanned = (await reply).data?.scanned;
    // The download may have been an error page, so fetch it again next time.
    if (scanned === undefined) code = undefined;
    return scanned;
  } catch {
    return undefined;
  } finally {
    worker.terminate();
  }
}
