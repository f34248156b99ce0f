// A month of ordinary visitors.

import { expectedMs, type Machine } from "../lib/runtimes/machine.ts";
import { bill, functionUsage, type Usage } from "../lib/fuse/prices.ts";
import { POLLS } from "./function-floods.ts";
import { CARD_BYTES, HINT_BYTES, OFFLINE, VIEW } from "./measured.ts";

export const ASSUMED = {
  hardestShare: 0.01,
  missShare: 0.1,
  fileMissShare: 0.001,
};

export interface Traffic {
  views: number;
  /** Of pages and cards. A hint is never cached. */
  missShare?: number;
  hints?: number;
  /** Of visitors. A first move downloads the site for use with no network. */
  playerShare?: number;
}

export const meanMs = (machine: Machine) =>
  (1 - ASSUMED.hardestShare) * expectedMs(machine, "usual") +
  ASSUMED.hardestShare * expectedMs(machine, "hardest");

export const callUsage = (machine: Machine, calls: number) =>
  functionUsage(machine, calls, calls * meanMs(machine));

/** Each view is a new visitor's, who by default makes a move, and has a chat fetch its card. */
export function usage(machine: Machine, traffic: Traffic) {
  const { views, missShare = ASSUMED.missShare, playerShare = 1, hints = 0 } = traffic;
  const files = VIEW.requests - VIEW.viewerRuns + playerShare * OFFLINE.requests;
  const bytes = VIEW.bytes + CARD_BYTES + playerShare * OFFLINE.bytes;
  const drawn = VIEW.viewerRuns + 1;
  // The first hint brings its style sheet.
  const hintRequests = hints && hints + 1;
  const cdn: Usage = {
    requests: views * (files + drawn + hintRequests),
    viewerRuns: views * (drawn + hints),
    transfer: (views * (bytes + hintRequests * HINT_BYTES)) / 1e9,
    reads: views * files * ASSUMED.fileMissShare,
  };
  return { cdn, calls: callUsage(machine, views * (drawn * missShare + hints)) };
}

export function monthly(machine: Machine, traffic: Traffic) {
  const { cdn, calls } = usage(machine, traffic);
  const total: Usage = {};
  for (const [item, units] of [cdn, calls, POLLS].flatMap(Object.entries)) {
    total[item as keyof Usage] = (total[item as keyof Usage] ?? 0) + units;
  }
  return bill(total, { freeTier: true });
}
