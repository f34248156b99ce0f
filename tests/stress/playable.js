// Times a first view of a puzzle on a slow connection, beside the first release's.
// Usage: node tests/stress/playable.js    (after `tests/run e2e browser`, which installs its tools)

import { execSync } from "node:child_process";
import { launchChromium } from "../support/chromium.js";
import { startCache } from "../support/nginx.js";
import { binary, root } from "../support/process.js";
import { HARD } from "../support/puzzles.js";
import { startServer } from "../support/server.js";
import { PHONE } from "../support/visitor.js";

const RELEASE = "c104443";
const VIEWS = 15;
const NETWORK = {
  offline: false,
  latency: 150,
  downloadThroughput: 1.6e6 / 8,
  uploadThroughput: 750e3 / 8,
};

const folder = `${root}/target/first-release`;
const shell = (command) => execSync(command, { cwd: root, stdio: "inherit" });
shell(`mkdir -p "${folder}" && git archive ${RELEASE} | tar x -C "${folder}"`);
shell(`cd "${folder}" && cargo build --quiet --locked -p sudolink --target-dir target`);
shell("cargo build --quiet --locked -p sudolink");

/** The board is playable in the first frame that is drawn after the script has taken it over. */
function watch() {
  window.playable = new Promise((resolve) => {
    const look = () => {
      const isReady = document.querySelector("[role=grid] td[aria-label]");
      requestAnimationFrame(isReady ? () => resolve(performance.now()) : look);
    };
    look();
  });
}

async function view(browser, origin) {
  const context = await browser.newContext({ ...PHONE, ignoreHTTPSErrors: true });
  const page = await context.newPage();
  const session = await context.newCDPSession(page);
  const sizes = [];
  page.on("requestfinished", (request) => sizes.push(request.sizes()));
  await session.send("Network.enable");
  await session.send("Network.emulateNetworkConditions", NETWORK);
  await page.addInitScript(watch);
  await page.goto(`${origin}/${HARD.token}`, { waitUntil: "networkidle" });
  const time = await page.evaluate(() => window.playable);
  const bytes = (await Promise.all(sizes)).reduce((sum, it) => sum + it.responseBodySize, 0);
  await context.close();
  return { time, requests: sizes.length, bytes };
}

const browser = await launchChromium();
const sites = [];
for (const [name, program] of [
  [RELEASE, `${folder}/target/debug/sudolink`],
  ["this commit", binary("sudolink")],
]) {
  const server = await startServer([], {}, program);
  const cache = await startCache(server.origin, { isSecure: true });
  // This fills the cache, so that the program's own speed plays no part.
  await view(browser, cache.origin);
  sites.push({ name, server, cache, views: [] });
}
for (let turn = 0; turn < VIEWS; turn++) {
  for (const { cache, views } of sites) views.push(await view(browser, cache.origin));
}

console.log(
  "| | Requests | KB | Playable, median | Fastest to slowest | Ratio |\n|---|--:|--:|--:|--:|--:|",
);
const median = ({ views }) => views.sort((a, b) => a.time - b.time)[VIEWS >> 1];
for (const site of sites) {
  const { time, requests, bytes } = median(site);
  const [middle, least, most] = [time, site.views[0].time, site.views.at(-1).time].map(Math.round);
  const ratio = (time / median(sites[0]).time).toFixed(2);
  console.log(
    `| ${site.name} | ${requests} | ${(bytes / 1000).toFixed(1)} | ${middle} ms | ${least} to ${most} ms | ${ratio} |`,
  );
  await Promise.all([site.cache.stop(), site.server.stop()]);
}
await browser.close();
