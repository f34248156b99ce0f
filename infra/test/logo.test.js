import assert from "node:assert/strict";
import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { FileSystem } from "aws-cdk-lib";
import { startServer } from "../../tests/support/server.js";
import { withLogo } from "../lib/logo.ts";
import { scratchFolder } from "./support/scratch.js";
import { CASES, siteFunction, synth } from "./support/synth.js";

const scratch = scratchFolder();
const code = `${scratch}/code`;
mkdirSync(code);
writeFileSync(`${code}/bootstrap`, "one", { mode: 0o755 });

test("the logo goes into the function's folder, where its variable points", async (t) => {
  const folder = withLogo(code, CASES.face.logo);
  assert.deepEqual(readdirSync(folder), ["bootstrap", "logo.png"]);
  assert.ok(statSync(`${folder}/bootstrap`).mode & 0o100);
  const { Variables } = siteFunction(synth(CASES.face).Sudolink).Properties.Environment;
  assert.equal(Variables.SUDOLINK_LOGO, "/var/task/logo.png");

  const server = await startServer([], { SUDOLINK_LOGO: `${folder}/logo.png` });
  t.after(server.stop);
  assert.equal((await fetch(`${server.origin}/assets/00000000/logo.png`)).status, 200);
});

test("another logo is another release, and the same logo is not", () => {
  const other = `${scratch}/other.svg`;
  writeFileSync(other, readFileSync(CASES.face.logo, "utf8").replace("#b3123f", "#123456"));
  const release = (logo) => FileSystem.fingerprint(withLogo(code, logo));
  const [first, second, again] = [CASES.face.logo, other, CASES.face.logo].map(release);
  assert.ok(first !== second && first === again);
});

test("a file that is no logo stops the deployment", () => {
  writeFileSync(`${scratch}/logo.jpg`, Buffer.from([0xff, 0xd8, 0xff]));
  assert.throws(() => withLogo(code, `${scratch}/logo.jpg`), /logo: .* neither a PNG nor an SVG/);
});
