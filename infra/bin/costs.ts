// Prints the tables of the manual's pages on costs, the fuse and the cost model. After a change,
// paste them there.

import { bound, FLOODS, simulate, type Deployment } from "../costs/floods.ts";
import { count, dollars, kilobytes, table } from "../costs/markdown.ts";
import { CARD_BYTES, HINT_BYTES, LARGEST, MODULE_BYTES, MS, VIEW } from "../costs/measured.ts";
import { ASSUMED, callUsage, meanMs, monthly, usage } from "../costs/views.ts";
import { DEFAULT_ALLOWANCE_USD } from "../lib/allowance.ts";
import { MEMORY_MB } from "../lib/constants.ts";
import { bill, CALLS_PER_SECOND, LOG_BYTES, PRICES } from "../lib/prices.ts";

const DAY_SECONDS = 86_400;
const percent = (share: number) => `${count(share * 100)}%`;

const byViews = table(
  [
    "Views a month",
    "Default stack",
    "If nothing is cached",
    "With 3 hints a view",
    "`runtime=edge`",
  ],
  [10e3, 100e3, 1e6, 10e6, 100e6].map((views) => [
    count(views),
    ...[
      monthly("lambda", { views }),
      monthly("lambda", { views, missShare: 1 }),
      monthly("lambda", { views, hints: 3 }),
      monthly("edge", { views }),
    ].map(dollars),
  ]),
);

const busyDay = (runtime: "lambda" | "edge", concurrency: number) => {
  const seconds = concurrency * DAY_SECONDS;
  return dollars(bill(callUsage(runtime, CALLS_PER_SECOND * seconds, 1000 * seconds)));
};
const unfused = table(
  ["Without a fuse", "The function, at most, a day"],
  [
    ["`fuse=off` and `maxConcurrency=2`", busyDay("lambda", 2)],
    ["`fuse=off`, with the usual quota of 1,000", busyDay("lambda", 1000)],
    ["`runtime=edge`, in each region that the flood reaches", busyDay("edge", 1000)],
  ],
);

const million = (bytes: number, more: object) => [
  kilobytes(bytes),
  dollars(bill({ requests: 1e6, transfer: bytes / 1e3, ...more })),
];
const byAnswer = table(
  ["A million requests for", "Each", "CloudFront"],
  [
    ["the longest walkthrough, uncompressed", ...million(LARGEST.bytes, { viewerRuns: 1e6 })],
    ["the browser's module", ...million(MODULE_BYTES, {})],
    ["a card", ...million(CARD_BYTES, { viewerRuns: 1e6 })],
  ],
);

const times = ({ usual, hardest }: typeof MS.edge) => `${usual} ms, ${hardest} ms`;
const inputs = table(
  ["Input", "Value", "Source"],
  [
    ["Requests for a first view, without its card", `${VIEW.requests}`, "measured"],
    ["Those that run the CloudFront Function", `${VIEW.viewerRuns}`, "measured"],
    ["The heaviest first view, compressed", kilobytes(VIEW.bytes), "measured"],
    ["Its card", kilobytes(CARD_BYTES), "measured"],
    ["A hint that takes chains, compressed", kilobytes(HINT_BYTES), "measured"],
    ["CPU time of a usual answer, and of the hardest", times(MS.lambda), "measured"],
    ["The same as WebAssembly", times(MS.edge), "measured"],
    ["Lambda's time over the measured time", `${ASSUMED.slowdown}`, "assumed"],
    ["Calls that are as slow as the hardest", percent(ASSUMED.hardestShare), "assumed"],
    ["Pages and cards that miss the cache", percent(ASSUMED.missShare), "assumed"],
    ["Style sheets and scripts that miss it", percent(ASSUMED.fileMissShare), "assumed"],
    ["Log bytes a call, Lambda's own lines included", `${LOG_BYTES}`, "assumed"],
    [
      "Time a call, on average",
      `${meanMs("lambda").toFixed(1)} ms at ${count(MEMORY_MB)} MB`,
      "derived",
    ],
  ],
);

const prices = table(
  ["Item", "Price", "Free each month"],
  Object.values(PRICES).map(({ name, usd, per, free }) => [
    name,
    `$${usd.toLocaleString("en-US", { minimumFractionDigits: 2, maximumFractionDigits: 10 })}` +
      (per > 1 ? " a million" : ""),
    count(free),
  ]),
);

const roughly = (value: number) => count(Number(value.toPrecision(2)));
const allowances = table(
  ["`fuse`", "Calls a day", "Views a day", "The worst month"],
  [DEFAULT_ALLOWANCE_USD, 0.5, 2, 10].map((usd) => [
    usd.toFixed(2) + (usd === DEFAULT_ALLOWANCE_USD ? ", the default" : ""),
    roughly(usd / bill(callUsage("lambda", 1))),
    roughly(usd / bill(usage("lambda", { views: 1 }).calls)),
    dollars(bound("x86_64", usd)),
  ]),
);

const DEPLOYMENTS: Record<string, Partial<Deployment>> = {
  Default: {},
  x86_64: { architecture: "x86_64" },
  "Two regions": { regions: 2 },
  "A quota of 10": { quota: 10 },
  "A quota of 139": { quota: 139 },
};
const floods = table(
  ["Flood", ...Object.keys(DEPLOYMENTS)],
  Object.entries(FLOODS).map(([name, flood]) => [
    name,
    ...Object.values(DEPLOYMENTS).map((differences) => {
      const usual = { allowanceUsd: DEFAULT_ALLOWANCE_USD, regions: 1, quota: 1000 };
      return dollars(simulate({ architecture: "arm64", ...usual, ...differences }, flood()).usd);
    }),
  ]),
);

console.log([byViews, unfused, byAnswer, inputs, prices, allowances, floods].join("\n"));
