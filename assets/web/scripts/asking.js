// Asks the site a question: its server, or else its WebAssembly module, on this device.

/** How long each of the two gets. */
const PATIENCE_MS = 15000;

/** @type {Worker | undefined} */
let worker;

/**
 * @template T
 * @param {Promise<T>} answer
 * @returns {Promise<T | undefined>} nothing if it fails or is late
 */
export const inTime = (answer) =>
  new Promise((give) => {
    answer.then(give, () => give(undefined));
    setTimeout(give, PATIENCE_MS);
  });

/** @param {string} address */
async function askServer(address) {
  const response = await fetch(address);
  const text = await response.text();
  // No question's answer is a whole page, but a CDN sends one in place of an error.
  return response.ok && !text.startsWith("<!") ? text : undefined;
}

/**
 * @param {string} address
 * @returns {Promise<string | undefined>}
 */
const askWorker = (address) =>
  new Promise((give, fail) => {
    const { port1, port2 } = new MessageChannel();
    worker ??= new Worker("/static/worker.js", { type: "module" });
    worker.onerror = () => fail((worker = undefined));
    port1.onmessage = ({ data }) => give(data);
    worker.postMessage(address, [port2]);
  });

/**
 * The text of a good answer, or nothing.
 * @param {string} address
 * @returns {Promise<string | undefined>}
 */
export async function ask(address) {
  // A page that the module has drawn has it at hand.
  const { askLocally } = /** @type {{ askLocally?: (address: string) => string }} */ (globalThis);
  if (askLocally) return askLocally(address);
  return (await inTime(askServer(address))) ?? inTime(askWorker(address));
}
