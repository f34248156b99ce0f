// A month of ordinary visitors.

import { bill, functionUsage, gbSeconds, type Usage } from "../lib/prices.ts";
import { CARD_BYTES, HINT_BYTES, MS, VIEW } from "./measured.ts";

export const ASSUMED = { slowdown: 2, hardestShare: 0.01, missShare: 0.1, fileMissShare: 0.001 };

export type Runtime = keyof typeof MS;

export interface Traffic {
  views: number;
  /** Of pages and cards. A hint is never cached. */
  missShare?: number;
  hints?: number;
}

export const meanMs = (runtime: Runtime) =>
  ASSUMED.slowdown *
  ((1 - ASSUMED.hardestShare) * MS[runtime].usual + ASSUMED.hardestShare * MS[runtime].hardest);

export const callUsage = (runtime: Runtime, calls: number, ms = calls * meanMs(runtime)): Usage =>
  runtime === "edge"
    ? { edgeCalls: calls, edgeSeconds: gbSeconds(calls, ms) }
    : functionUsage("arm64", calls, ms);

/** Each view is a new visitor's, and has a chat fetch its card. */
export function usage(runtime: Runtime, traffic: Traffic) {
  const { views, missShare = ASSUMED.missShare, hints = 0 } = traffic;
  const files = VIEW.requests - VIEW.viewerRuns;
  const drawn = VIEW.viewerRuns + 1;
  // The first hint brings its style sheet.
  const hintRequests = hints && hints + 1;
  const cdn: Usage = {
    requests: views * (files + drawn + hintRequests),
    viewerRuns: views * (drawn + hints),
    transfer: (views * (VIEW.bytes + CARD_BYTES + hintRequests * HINT_BYTES)) / 1e9,
    reads: views * files * ASSUMED.fileMissShare,
  };
  return { cdn, calls: callUsage(runtime, views * (drawn * missShare + hints)) };
}

export function monthly(runtime: Runtime, traffic: Traffic) {
  const { cdn, calls } = usage(runtime, traffic);
  return bill({ ...cdn, ...calls }, { freeTier: true });
}
