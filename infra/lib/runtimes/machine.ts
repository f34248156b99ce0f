// What the site's function runs on, and how long it may take there.

export interface Machine {
  kind: "arm64" | "x86_64" | "edge";
  /** In MB. */
  memory: number;
}

/** Some new accounts refuse a larger function. */
export const DEFAULT_MEMORY_MB = 512;

/** The smallest size with a whole vCPU. Below it, Lambda slows a function in proportion. */
export const WHOLE_CPU_MB = 1769;

/** CPU time, from docs/developing/performance.md. The hardest is a variant that spends the whole work limit. */
const MS = { native: { usual: 1, hardest: 300 }, edge: { usual: 3, hardest: 950 } };

/** Lambda's assumed time over the measured time. */
export const SLOWDOWN = 2;

export const measuredMs = (kind: Machine["kind"]) => MS[kind === "edge" ? "edge" : "native"];

export const expectedMs = ({ kind, memory }: Machine, answer: "usual" | "hardest") =>
  measuredMs(kind)[answer] * SLOWDOWN * Math.max(1, WHOLE_CPU_MB / memory);

/** Lambda@Edge allows no longer timeout. */
const MOST_SECONDS = 30;

/** The site limits its own work, so this ends only a request that has gone wrong. */
export const timeoutSeconds = (machine: Machine) =>
  Math.min(MOST_SECONDS, Math.max(5, Math.ceil((3 * expectedMs(machine, "hardest")) / 1000)));
