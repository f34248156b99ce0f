// Usage: node tests/stress/wasm.js target/release/sudolink
// Prints the table "As WebAssembly" of docs/developing/performance.md. Run scripts/build-modules
// first.

import { readFileSync } from "node:fs";
import { SiteModule } from "../../crates/wasm/js/module.js";
import { request } from "../support/http.js";
import { root } from "../support/process.js";
import { AT_CHAIN, HARD, PAST_THE_LIMIT, PUBLISHED } from "../support/puzzles.js";
import { startServer } from "../support/server.js";

const ROUNDS = 41;
const PATHS = {
  "A page": `/${HARD.token}`,
  "A card": `/${HARD.token}.png`,
  "A hint that takes chains": `${AT_CHAIN}/hint.json`,
  "The page of the published link, rated 10.7": `/${PUBLISHED.token}`,
  "The page of a puzzle at the rater's limit": `/${PAST_THE_LIMIT.token}`,
};

const median = (values) => values.sort((a, b) => a - b)[values.length >> 1];
function timed(work) {
  const start = performance.now();
  work();
  return performance.now() - start;
}

const server = await startServer(["--log"], {}, process.argv[2]);
async function nativeMs(path) {
  const { length } = server.lines;
  await request(server.origin, path);
  return (
    JSON.parse(await server.waitFor("a log line", () => server.lines[length])).duration_us / 1000
  );
}

let site;
const ask = (path) => site.respond(server.origin, { path });
const coldMs = timed(() => {
  const code = new WebAssembly.Module(readFileSync(`${root}/infra/dist/modules/whole.wasm`));
  site = new SiteModule(new WebAssembly.Instance(code)).configure({ variables: {} });
  ask(PATHS["A card"]);
});

console.log("| Answer | Native | WebAssembly | Ratio |\n|---|--:|--:|--:|");
for (const [name, path] of Object.entries(PATHS)) {
  const rounds = [];
  while (rounds.length < ROUNDS) rounds.push([await nativeMs(path), timed(() => ask(path))]);
  const [native, wasm] = [0, 1].map((side) => median(rounds.map((round) => round[side])));
  const ms = (time) => `${Number(time.toPrecision(2))} ms`;
  console.log(`| ${name} | ${ms(native)} | ${ms(wasm)} | ${(wasm / native).toFixed(1)} |`);
}
console.log(`\nFrom reading the module to its first card: ${Math.round(coldMs)} ms`);
await server.stop();
