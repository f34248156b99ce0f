// Calls the picture reader, which crates/scan-wasm describes. It runs in a worker and in Node.js.

/**
 * @typedef {{ width: number, height: number, data: Uint8ClampedArray<ArrayBuffer> }} Pixels
 * @typedef {number[][]} Corners Each is x and y, in the picture's pixels.
 */

/**
 * @typedef {object} Scanned
 * @property {string} grid
 * @property {number[]} doubtful
 * @property {number[]} changed The cells whose reading was changed to make a proper puzzle.
 * @property {number} entries How many digits were left out as a player's.
 * @property {number} others How many more puzzles the picture shows.
 * @property {Corners} corners
 * @property {Pixels} straightened
 */

/**
 * Returns null if the picture holds no sudoku.
 * @param {WebAssembly.Module} module
 * @param {Pixels} pixels
 * @param {Corners} corners If empty, the reader finds the grid itself.
 * @returns {Promise<Scanned | null>}
 */
export async function scanPixels(module, { width, height, data }, corners) {
  // WebAssembly memory never shrinks, so each picture gets a new instance.
  const { exports } = await WebAssembly.instantiate(module);
  const { buffer, scan, memory } =
    /** @type {Record<string, Function> & { memory: WebAssembly.Memory }} */ (exports);
  const view = (/** @type {number} */ length) => {
    const start = buffer(length);
    return new Uint8ClampedArray(memory.buffer, start, length);
  };
  const after = new Uint8Array(Float32Array.from(corners.flat()).buffer);
  const input = view(data.length + after.length);
  input.set(data);
  input.set(after, data.length);
  const reply = view(scan(width, height));
  if (!reply.length) return null;
  const end = reply.indexOf(10);
  const square = reply.slice(end + 1);
  const side = Math.sqrt(square.length / 4);
  const head = JSON.parse(new TextDecoder().decode(reply.subarray(0, end)));
  return { ...head, straightened: { width: side, height: side, data: square } };
}
