// A month of the fuse under a flood, minute by minute. It follows lib/fuse.ts and handlers/fuse.py.

import { DELAY_MINUTES, limits, MONTH_DAYS, START, TOTAL_DELAY_MINUTES } from "../lib/allowance.ts";
import type { Architecture } from "../lib/options.ts";
import { bill, CALLS_A_SECOND, functionUsage } from "../lib/prices.ts";

const DAY = 24 * 60;
const MONTH = MONTH_DAYS * DAY;
/** Lambda refuses a reservation that leaves the account less. */
const LEAST_UNRESERVED = 100;
/** The keeper's hourly two seconds at 128 MB, as so long at the site's size. */
const REVIEW_MS = 145;

export interface Deployment {
  architecture: Architecture;
  allowanceUsd: number;
  regions: number;
  /** The account's concurrency in each region. */
  quota: number;
}

/** All that a flood could know. Amounts are US dollars, as the fuse counts them. */
interface Situation {
  minute: number;
  /** What is left of the last 24 hours' allowance, and of the month's. */
  dayLeft: number;
  monthLeft: number;
  /** What a flood can spend from a quiet day's start until the function is off. */
  burst: number;
  isQuiet: boolean;
}

/** Gives what it tries to spend in this minute. */
export type Flood = (now: Situation) => number;

const JUST_UNDER = 1e-6;

/** It bursts while the month has room, creeps up to the month's limit, rests, and bursts again. */
function cunning(): Flood {
  let isBursting = false;
  return ({ minute, dayLeft, monthLeft, burst, isQuiet }) => {
    const isLastHour = minute >= MONTH - 50;
    if (isQuiet) isBursting = isLastHour || monthLeft > burst;
    // It fills the allowance to the brim before it passes it.
    const room = Math.min(dayLeft, isLastHour ? Infinity : monthLeft) - JUST_UNDER;
    if (isBursting) return room > JUST_UNDER ? room : Infinity;
    return minute < MONTH - 2 * DAY ? room : 0;
  };
}

export const FLOODS: Record<string, () => Flood> = {
  "At full force, all month": () => () => Infinity,
  "Just under the allowance, then at full force in the last hour":
    () =>
    ({ minute, dayLeft }) =>
      minute < MONTH - 60 ? dayLeft - JUST_UNDER : Infinity,
  "Timed by someone who knows the fuse": cunning,
};

/** Gives the month's bill for Lambda and logs with no free tier, and the minutes spent off. */
export function simulate({ architecture, allowanceUsd, regions, quota }: Deployment, flood: Flood) {
  const fuse = limits(architecture, allowanceUsd, regions);
  const price = (calls: number, ms: number) => bill(functionUsage(architecture, calls, ms));
  const concurrency = quota - fuse.concurrency >= LEAST_UNRESERVED ? fuse.concurrency : quota;
  const excess = Math.max(0, concurrency - fuse.concurrency);
  const monthUsd = Math.max(fuse.dayUsd, fuse.monthUsd - excess * fuse.unseenUsd);
  // Every instance is busy, with as many calls as Lambda admits.
  const fullForce = concurrency * price(CALLS_A_SECOND * 60, 60_000);
  const starts = price(0, (concurrency * START.ms) / START.everyMinutes);
  const burst = fuse.dayUsd + TOTAL_DELAY_MINUTES * fullForce;

  // spent[m] is the total before minute m.
  const spent = [0];
  const before = (minute: number) => spent[Math.max(0, minute)];
  const dayBefore = (minute: number) => before(minute) - before(minute - DAY);
  let [offFrom, isAlarm, unseen, offMinutes] = [Infinity, false, 0, 0];

  for (let minute = 0; minute < MONTH; minute++) {
    const blowIn = (delay: number) => (offFrom = Math.min(offFrom, minute + delay));
    // The minute that passes the allowance is the delay's first.
    const seen = minute - DELAY_MINUTES.metric + 1;
    const day = dayBefore(seen);
    if (day > fuse.dayUsd && !isAlarm) blowIn(DELAY_MINUTES.alarm + DELAY_MINUTES.switch);
    isAlarm = day > fuse.dayUsd;
    if (minute % 60 === 5) {
      unseen += price(1, REVIEW_MS);
      if (isAlarm || before(seen) > monthUsd) blowIn(DELAY_MINUTES.switch);
      else if (day <= fuse.returnUsd) offFrom = Infinity;
    }

    let usd = 0;
    if (minute < offFrom) {
      const [dayLeft, monthLeft] = [fuse.dayUsd - dayBefore(minute), monthUsd - before(minute)];
      const isQuiet = dayBefore(minute) === 0;
      usd = Math.min(fullForce, Math.max(0, flood({ minute, dayLeft, monthLeft, burst, isQuiet })));
      unseen += starts;
    } else offMinutes++;
    spent.push(before(minute) + usd);
  }
  return { usd: regions * (spent[MONTH] + unseen), offMinutes };
}

/**
 * What no flood can pass: the month's allowance, a day's more between two reviews, what is spent
 * unseen, and two regions' reviews.
 */
export function bound(architecture: Architecture, allowanceUsd: number) {
  const { monthUsd, dayUsd, concurrency, unseenUsd } = limits(architecture, allowanceUsd, 1);
  const reviews = bill(functionUsage(architecture, 1, REVIEW_MS)) * 2 * MONTH_DAYS * 24;
  return monthUsd + dayUsd + concurrency * unseenUsd + reviews;
}
