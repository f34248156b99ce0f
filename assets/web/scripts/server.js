// Asks the server about a position.

const PATIENCE_MS = 15000;

/**
 * Gives nothing where there is no good answer.
 * @param {string} path
 * @returns {Promise<import("./game/coaching.js").Reply | undefined>}
 */
export async function askServer(path) {
  try {
    const response = await fetch(path, { signal: AbortSignal.timeout(PATIENCE_MS) });
    return response.ok ? await response.json() : undefined;
  } catch {
    return undefined;
  }
}
