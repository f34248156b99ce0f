// Prints the tables of docs/costs.md. After changing a figure here, paste them there.

import { MEMORY_MB } from "../lib/constants.ts";

const MEASURED = { usualMs: 1, hardestMs: 175, pageKb: 32, cardKb: 19 };
const ASSUMED = { slowdown: 2, hardestShare: 0.01, requestsPerView: 6, logBytes: 400 };

/** US dollars for `per` units, in the United States, and the units that are free each month. */
const PRICES = {
  requests: { name: "CloudFront HTTPS requests", usd: 1, per: 1e6, free: 10e6 },
  transfer: { name: "CloudFront transfer, GB", usd: 0.085, per: 1, free: 1000 },
  edgeRuns: { name: "CloudFront Function runs", usd: 0.1, per: 1e6, free: 2e6 },
  calls: { name: "Lambda requests", usd: 0.2, per: 1e6, free: 1e6 },
  gbSeconds: { name: "Lambda GB-seconds, arm64", usd: 0.0000133334, per: 1, free: 400e3 },
  logs: { name: "Logs written, GB", usd: 0.5, per: 1, free: 5 },
};

type Item = keyof typeof PRICES;
type Usage = Partial<Record<Item, number>>;

function bill(usage: Usage, freeTier: boolean) {
  return Object.entries(usage).reduce((sum, [item, units]) => {
    const { usd, per, free } = PRICES[item as Item];
    return sum + (Math.max(0, units - (freeTier ? free : 0)) * usd) / per;
  }, 0);
}

const cloudFront = (requests: number, kb: number): Usage => ({
  requests,
  edgeRuns: requests,
  transfer: kb / 1e6,
});

const lambda = (calls: number, seconds: number): Usage => ({
  calls,
  gbSeconds: (seconds * MEMORY_MB) / 1024,
  logs: (calls * ASSUMED.logBytes) / 1e9,
});

const billedMs = (ms: number) => Math.ceil(ms * ASSUMED.slowdown);
const meanMs =
  (1 - ASSUMED.hardestShare) * billedMs(MEASURED.usualMs) +
  ASSUMED.hardestShare * billedMs(MEASURED.hardestMs);

const count = (value: number) => value.toLocaleString("en-US", { maximumFractionDigits: 10 });
const dollars = (usd: number) =>
  usd.toLocaleString("en-US", { style: "currency", currency: "USD" });

function table(head: string[], rows: string[][]) {
  const lines = [head, head.map(() => "---"), ...rows];
  console.log(`${lines.map((cells) => `| ${cells.join(" | ")} |`).join("\n")}\n`);
}

table(
  ["Views a month", "CloudFront", "Lambda and logs", "Total", "Total if nothing is ever cached"],
  [10e3, 1e6, 100e6].map((views) => {
    const kb = views * (MEASURED.pageKb + MEASURED.cardKb);
    const cdn = bill(cloudFront(views * ASSUMED.requestsPerView, kb), true);
    const origin = (calls: number) => bill(lambda(calls, (calls * meanMs) / 1000), true);
    const [usual, worst] = [origin(2 * views * 0.1), origin(2 * views)];
    return [count(views), ...[cdn, usual, cdn + usual, cdn + worst].map(dollars)];
  }),
);

// Lambda admits ten requests a second for each unit of concurrency.
const DAY = 86_400;
table(
  ["Concurrency", "Lambda and logs, at most, a day", "In 30 days"],
  Object.entries({
    "`maxConcurrency=2`": 2,
    "`maxConcurrency=10`, or a new account's quota": 10,
    "No cap, with the usual quota of 1,000": 1000,
  }).map(([name, concurrency]) => {
    const day = bill(lambda(10 * concurrency * DAY, concurrency * DAY), false);
    return [name, dollars(day), dollars(30 * day)];
  }),
);

table(
  ["A million requests for", "CloudFront"],
  Object.entries({ cards: MEASURED.cardKb, "answers refused by the cap": 1 }).map(([name, kb]) => [
    name,
    dollars(bill(cloudFront(1e6, 1e6 * kb), false)),
  ]),
);

table(
  ["Input", "Value", "Source"],
  [
    ["CPU time of a usual page or card", `up to ${MEASURED.usualMs} ms`, "measured"],
    ["CPU time of the hardest puzzle", `${MEASURED.hardestMs} ms`, "measured"],
    ["A page with its assets, compressed", `${MEASURED.pageKb} KB`, "measured"],
    ["A card", `${MEASURED.cardKb} KB`, "measured"],
    ["Lambda's time over the measured time", `${ASSUMED.slowdown}`, "assumed"],
    ["Calls that are as slow as the hardest", `${ASSUMED.hardestShare * 100}%`, "assumed"],
    ["Requests a view", `${ASSUMED.requestsPerView}`, "assumed"],
    ["Log bytes a call, Lambda's own lines included", `${ASSUMED.logBytes}`, "assumed"],
    [
      "Billed time a call, on average",
      `${meanMs.toFixed(1)} ms at ${count(MEMORY_MB)} MB`,
      "derived",
    ],
  ],
);

table(
  ["Item", "Price", "Free each month"],
  Object.values(PRICES).map(({ name, usd, per, free }) => [
    name,
    `$${usd.toLocaleString("en-US", { minimumFractionDigits: 2, maximumFractionDigits: 10 })}` +
      (per > 1 ? " a million" : ""),
    count(free),
  ]),
);
