// Prints the tables of the manual's pages on costs, the fuse and the cost model. After a change,
// paste them there.

import { counted, creepThenBurst, FORCES, simulateCdn } from "../costs/cdn-floods.ts";
import { bound, FLOODS, simulate, type Deployment } from "../costs/function-floods.ts";
import { count, dollars, kilobytes, table } from "../costs/markdown.ts";
import { CARD_BYTES, HINT_BYTES, LARGEST, MODULE_BYTES, OFFLINE, VIEW } from "../costs/measured.ts";
import { ASSUMED, callUsage, meanMs, monthly, usage } from "../costs/views.ts";
import { DEFAULT_ALLOWANCE_USD, DEFAULT_CDN_ALLOWANCE_USD } from "../lib/fuse/allowance.ts";
import * as machines from "../lib/runtimes/machine.ts";
import { bill, CALLS_PER_SECOND, functionUsage, LOG_BYTES, PRICES } from "../lib/fuse/prices.ts";

const { DEFAULT_MEMORY_MB, WHOLE_CPU_MB } = machines;
const USUAL: machines.Machine = { kind: "arm64", memory: DEFAULT_MEMORY_MB };
const X86: machines.Machine = { ...USUAL, kind: "x86_64" };
const EDGE: machines.Machine = { ...USUAL, kind: "edge" };
const DAY_SECONDS = 86_400;

const percent = (share: number) => `${count(share * 100)}%`;
const roughly = (value: number) => count(Number(value.toPrecision(2)));
const marked = (value: string, isDefault: boolean) => value + (isDefault ? ", the default" : "");

const byViews = table(
  [
    "Views a month",
    "Default stack",
    "If nothing is cached",
    "If one in ten makes a move",
    "With 3 hints a view",
    "`runtime=edge`",
  ],
  [10e3, 100e3, 1e6, 10e6, 100e6].map((views) => [
    count(views),
    ...[
      monthly(USUAL, { views }),
      monthly(USUAL, { views, missShare: 1 }),
      monthly(USUAL, { views, playerShare: 0.1 }),
      monthly(USUAL, { views, hints: 3 }),
      monthly(EDGE, { views }),
    ].map(dollars),
  ]),
);

const byMemory = table(
  ["`memory`", "The hardest answer", "Timeout", "A million calls", "The function's worst month"],
  [128, DEFAULT_MEMORY_MB, 1024, WHOLE_CPU_MB].map((memory) => [
    marked(`${memory}`, memory === DEFAULT_MEMORY_MB),
    `${(machines.expectedMs({ ...USUAL, memory }, "hardest") / 1000).toFixed(1)} s`,
    `${machines.timeoutSeconds({ ...USUAL, memory })} s`,
    dollars(bill(callUsage({ ...USUAL, memory }, 1e6))),
    dollars(bound({ ...X86, memory }, DEFAULT_ALLOWANCE_USD)),
  ]),
);

const busyDay = (machine: machines.Machine, concurrency: number) => {
  const seconds = concurrency * DAY_SECONDS;
  return dollars(bill(functionUsage(machine, CALLS_PER_SECOND * seconds, 1000 * seconds)));
};
const unfused = table(
  ["With `fuse=off`", "The function, at most, a day"],
  [
    ["`maxConcurrency=2`", busyDay(USUAL, 2)],
    ["the usual quota of 1,000", busyDay(USUAL, 1000)],
    ["`runtime=edge`, in each region that the flood reaches", busyDay(EDGE, 1000)],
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

function times({ kind }: machines.Machine) {
  const { usual, hardest } = machines.measuredMs(kind);
  return `${usual} ms, ${hardest} ms`;
}
const inputs = table(
  ["Input", "Value", "Source"],
  [
    ["Requests for a first view, without its card", `${VIEW.requests}`, "measured"],
    ["Those that run the CloudFront Function", `${VIEW.viewerRuns}`, "measured"],
    ["The heaviest first view, compressed", kilobytes(VIEW.bytes), "measured"],
    ["Its card", kilobytes(CARD_BYTES), "measured"],
    [
      "Requests that a first move starts, to keep the site offline",
      `${OFFLINE.requests}`,
      "measured",
    ],
    ["Their size, compressed", kilobytes(OFFLINE.bytes), "measured"],
    ["A hint that takes chains, compressed", kilobytes(HINT_BYTES), "measured"],
    ["CPU time of a usual answer, and of the hardest", times(USUAL), "measured"],
    ["The same as WebAssembly", times(EDGE), "measured"],
    ["Lambda's time over the measured time, with a whole vCPU", `${machines.SLOWDOWN}`, "assumed"],
    ["Calls that are as slow as the hardest", percent(ASSUMED.hardestShare), "assumed"],
    ["Pages and cards that miss the cache", percent(ASSUMED.missShare), "assumed"],
    ["Style sheets and scripts that miss it", percent(ASSUMED.fileMissShare), "assumed"],
    ["Log bytes a call, Lambda's own lines included", `${LOG_BYTES}`, "assumed"],
    ["Time a call, on average", `${meanMs(USUAL).toFixed(1)} ms at ${USUAL.memory} MB`, "derived"],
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

const allowances = table(
  ["`fuse`", "Calls a day", "Views a day", "The function's worst month"],
  [DEFAULT_ALLOWANCE_USD, 0.5, 2, 10].map((usd) => [
    marked(usd.toFixed(2), usd === DEFAULT_ALLOWANCE_USD),
    roughly(usd / bill(callUsage(USUAL, 1))),
    roughly(usd / bill(usage(USUAL, { views: 1 }).calls)),
    dollars(bound(X86, usd)),
  ]),
);

function viewsWithin(usd: number) {
  const { requests = 0, transfer = 0 } = usage(USUAL, { views: 1 }).cdn;
  const cost = (views: number) =>
    counted({ Requests: views * requests, BytesDownloaded: views * transfer * 1e9 });
  let views = 1e6;
  while (cost(views * 1.001) <= usd) views *= 1.001;
  return views;
}
const cdnAllowances = table(
  ["`cdnFuse`", "Views a month"],
  [DEFAULT_CDN_ALLOWANCE_USD, 20, 100, 1000].map((usd) => [
    marked(`${usd}`, usd === DEFAULT_CDN_ALLOWANCE_USD),
    roughly(viewsWithin(usd)),
  ]),
);

const DEFAULT: Deployment = {
  machine: USUAL,
  allowanceUsd: DEFAULT_ALLOWANCE_USD,
  regions: 1,
  quota: 1000,
};
const DEPLOYMENTS: Record<string, Partial<Deployment>> = {
  Default: {},
  x86_64: { machine: X86 },
  "Two regions": { regions: 2 },
  "A quota of 10": { quota: 10 },
  "A quota of 139": { quota: 139 },
  "Lambda@Edge": { machine: EDGE },
};
const functionMonth = (differences: Partial<Deployment>, flood: (typeof FLOODS)[string]) =>
  simulate({ ...DEFAULT, ...differences }, flood()).usd;
const floods = table(
  ["Flood", ...Object.keys(DEPLOYMENTS)],
  Object.entries(FLOODS).map(([name, flood]) => [
    name,
    ...Object.values(DEPLOYMENTS).map((it) => dollars(functionMonth(it, flood))),
  ]),
);

const worstMonths = table(
  ["The flood's force", "The worst month", "In a new account"],
  Object.entries(FORCES).map(([name, force]) => [
    name,
    ...[1000, 10].map((quota) => {
      const flood = creepThenBurst(force, DEFAULT_CDN_ALLOWANCE_USD);
      const cdn = simulateCdn(DEFAULT_CDN_ALLOWANCE_USD, flood, { isStarved: quota === 10 }).usd;
      const calls = Math.max(...Object.values(FLOODS).map((it) => functionMonth({ quota }, it)));
      return `$${count(Math.ceil(cdn + calls))}`;
    }),
  ]),
);

const tables = [byViews, worstMonths, byMemory, cdnAllowances, allowances];
console.log([...tables, inputs, prices, floods, byAnswer, unfused].join("\n"));
