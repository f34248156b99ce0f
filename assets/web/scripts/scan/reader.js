// A file becomes pixels, and a worker reads them. Nothing is sent anywhere.

import { assetAddress } from "../address.js";
import { headerOf } from "./header.js";

const MAX_BYTES = 100e6;
const MAX_PIXELS = 210e6;
/** Larger pictures are scaled down here, since the reader would shrink them anyway. */
const MAX_SCANNED_PIXELS = 4.19e6;

/** @type {ArrayBuffer | undefined} */
let code;

/**
 * Decodes a file by its content, whatever its name. Returns undefined if it is not a picture.
 * @param {File} file
 * @returns {Promise<HTMLCanvasElement | "tooLarge" | "cutShort" | "undecodable" | "failed" | undefined>}
 */
export async function pictureIn(file) {
  const header = await headerOf(file).catch(() => undefined);
  const looksLikeImage =
    header || file.type.startsWith("image/") || /\.(hei[cf]|dng)$/i.test(file.name);
  if (file.size > MAX_BYTES) return looksLikeImage ? "tooLarge" : undefined;
  if (header) {
    if (header.pixels > MAX_PIXELS) return "tooLarge";
    const bytes = new Uint8Array(await file.arrayBuffer());
    const isCutShort = await askWorker({ bytes }, bytes.buffer);
    if (isCutShort !== false) return isCutShort ? "cutShort" : "failed";
  }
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
 * @returns {Promise<Awaited<ReturnType<typeof import("./module.js").scanPixels>> | undefined>}
 */
export async function scanPicture(picture, corners) {
  const { width, height } = picture;
  const { data } = contextOf(picture).getImageData(0, 0, width, height);
  return askWorker({ pixels: { width, height, data }, corners }, data.buffer);
}

/**
 * Gives undefined if the reader did not load.
 * @param {object} request
 * @param {ArrayBufferLike} buffer The request's large part, which is handed over and not copied.
 */
async function askWorker(request, buffer) {
  const worker = new Worker(assetAddress("scan-worker.js"));
  /** @type {Promise<{ data?: { reply?: any } }>} */
  const message = new Promise((resolve) => {
    worker.onmessage = resolve;
    worker.onerror = () => resolve({});
  });
  try {
    code ??= await (await fetch(assetAddress("scan.wasm"))).arrayBuffer();
    worker.postMessage({ code, ...request }, [buffer]);
    const reply = (await message).data?.reply;
    // The download may have been an error page, so fetch it again next time.
    if (reply === undefined) code = undefined;
    return reply;
  } catch {
    return undefined;
  } finally {
    worker.terminate();
  }
}
