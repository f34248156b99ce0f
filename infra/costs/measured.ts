// What the cost page goes by. test/wasm/measured.test.js measures the counts and sizes anew.

/** The heaviest first view in Chromium, compressed. `viewerRuns` reach the CloudFront Function. */
export const VIEW = { requests: 5, viewerRuns: 1, bytes: 35_000 };

export const CARD_BYTES = 48_000;

/** A hint that takes chains, compressed. */
export const HINT_BYTES = 5_000;

/** The function's largest answer to a puzzle in `tests/data`, uncompressed as a flood would ask. */
export const LARGEST = { path: "/Ah3hhVCAlI0BUBUVN1BmKpijsLHFCgA/steps/1", bytes: 223_000 };

/** The browser's module, which is stored compressed. No answer is larger. */
export const MODULE_BYTES = 484_000;

/** CPU time, from docs/performance.md. The hardest at the edge is the native one times its ratio. */
export const MS = { lambda: { usual: 1, hardest: 175 }, edge: { usual: 3, hardest: 320 } };
