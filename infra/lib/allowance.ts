// The fuse's figures. docs/developing/cost-model.md explains them, and costs/floods.ts shows that
// they hold.

import type { Architecture } from "./options.ts";
import { bill, CALLS_PER_SECOND, functionUsage } from "./prices.ts";

/** The most, in whole cents, that keeps the worst month under $5. */
export const DEFAULT_ALLOWANCE_USD = 0.13;

/** It serves 400 uncached requests a second. */
const DEFAULT_CONCURRENCY = 40;

/** The assumed delays between the call that exhausts the allowance and the last one admitted. */
export const DELAY_MINUTES = { metric: 3, alarm: 1, switch: 2 };
export const TOTAL_DELAY_MINUTES = Object.values(DELAY_MINUTES).reduce((sum, it) => sum + it);

/** Lambda bills cold starts, but its metric omits them. An instance is taken to last 5 minutes. */
export const START = { ms: 14, everyMinutes: 5 };

export const MONTH_DAYS = 31;

/** The thresholds of one region's fuse. Amounts are US dollars, with no free tier. */
export interface Limits {
  usdPerCall: number;
  usdPerMs: number;
  /** In any 24 hours. */
  dayUsd: number;
  /** The function is switched on again below this in 24 hours. The gap prevents flapping. */
  returnUsd: number;
  /** In a calendar month. It makes up for what floods have spent during the delay. */
  monthUsd: number;
  concurrency: number;
  /** What one unit of concurrency can spend unseen: during the delay, and on a month's starts. */
  unseenUsd: number;
}

/** The regions share the allowance and the concurrency, so a second one adds nothing to a bill. */
export function limits(architecture: Architecture, allowanceUsd: number, regions: number): Limits {
  const price = (calls: number, ms: number) => bill(functionUsage(architecture, calls, ms));
  const [dayUsd, delaySeconds] = [allowanceUsd / regions, TOTAL_DELAY_MINUTES * 60];
  const startsMs = (MONTH_DAYS * 24 * 60 * START.ms) / START.everyMinutes;
  return {
    usdPerCall: price(1, 0),
    usdPerMs: price(0, 1),
    dayUsd,
    returnUsd: dayUsd / 2,
    monthUsd: dayUsd * MONTH_DAYS,
    concurrency: DEFAULT_CONCURRENCY / regions,
    unseenUsd: price(CALLS_PER_SECOND * delaySeconds, 1000 * delaySeconds + startsMs),
  };
}
