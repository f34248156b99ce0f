// What the cost page goes by. test/wasm/measured.test.js measures the counts and sizes anew.

/** The heaviest first view in Chromium, compressed. `viewerRuns` reach the CloudFront Function. */
export const VIEW = { requests: 5, viewerRuns: 1, bytes: 43_000 };

/**
 * What a device's first move starts, compressed: the service worker, the module, the manifest and an
 * icon. None reaches the CloudFront Function. test/wasm/offline.test.js measures it.
 */
export const OFFLINE = { requests: 4, bytes: 905_000 };

export const CARD_BYTES = 48_000;

/** A hint that takes chains, compressed. */
export const HINT_BYTES = 3_000;

/** A walkthrough's page with all the chains that one may hold, uncompressed as a flood would ask. */
export const LARGEST = { path: "/SCAgBgSiIDgiIZiQlmdHZpgZ-WMcA/steps", bytes: 590_000 };

/** The browser's module, which is stored compressed. */
export const MODULE_BYTES = 800_000;
