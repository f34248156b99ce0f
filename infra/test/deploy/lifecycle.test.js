// An owner's whole journey, with the real CDK command line and the real binary, against ministack.

import assert from "node:assert/strict";
import { execFile, execFileSync, spawnSync } from "node:child_process";
import * as fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { after, before, describe, test } from "node:test";
import { brotliDecompressSync } from "node:zlib";
import { root, targetFolder } from "../../../tests/support/process.js";
import { ORIGIN_HEADER } from "../../lib/constants.ts";
import { RULES } from "../../lib/options/rules.ts";
import { aroundTheFuse } from "../support/around-the-fuse.js";
import { startMinistack } from "../support/ministack.js";
import { scratchFolder } from "../support/scratch.js";

const LINK = "Ah3gBgSiIDgiIZiQlmdHZpgZ-WMcA";
const EMAIL = "owner@example.com";
/** Time that costs about four times the default allowance. */
const FLOOD_MS = 7e7;
const RAISED = { fuse: 2, cdnFuse: 100, maxConcurrency: 7 };
// ministack runs the binary as it is.
const ARCHITECTURE = process.arch === "arm64" ? "arm64" : "x86_64";
const skip = process.platform !== "linux" && "the function runs only on Linux";

const options = (given) =>
  Object.entries(given).flatMap(([key, value]) => ["-c", `${key}=${value}`]);
// An empty value overrides what an owner has set.
const DEFAULTS = options({
  ...Object.fromEntries([...Object.keys(RULES), "stackName", "region"].map((name) => [name, ""])),
  architecture: ARCHITECTURE,
});

/**
 * A copy of the source with its own target folder, which later runs reuse. It starts with the first
 * checkout's built dependencies. All of our own crates are built again, since their files are newer.
 */
function secondCheckout() {
  const place = path.join(targetFolder(), "second checkout");
  const [source, target] = [`${place}/source`, `${place}/target`];
  fs.rmSync(source, { recursive: true, force: true });
  const isSource = (file) =>
    !/^(\..*|target|node_modules|cdk\.out)$/.test(path.basename(file)) &&
    file !== path.join(root, "infra/dist");
  for (const name of fs.readdirSync(root).filter(isSource)) {
    fs.cpSync(path.join(root, name), `${source}/${name}`, { recursive: true, filter: isSource });
  }
  if (!fs.existsSync(target)) {
    fs.mkdirSync(target);
    const built = ["release", "wasm32-unknown-unknown", `${os.machine()}-unknown-linux-gnu`];
    execFileSync("cp", ["-a", ...built, target], { cwd: targetFolder() });
  }
  // The tools are not installed twice.
  fs.symlinkSync(path.join(root, "infra/node_modules"), `${source}/infra/node_modules`);
  for (const script of ["scripts/install-cargo-lambda", "scripts/install-rust-target"]) {
    fs.writeFileSync(`${source}/${script}`, `#!/bin/sh\nexec "$FIRST_CHECKOUT/${script}" "$@"\n`);
  }
  return { cwd: `${source}/infra`, env: { CARGO_TARGET_DIR: target, FIRST_CHECKOUT: root } };
}

describe("from bootstrap to destroy", { skip }, () => {
  const first = { cwd: path.join(root, "infra") };
  let second, secondBuild, aws, deployed, fuse, mails;
  before(async () => {
    aws = await startMinistack();
    second = secondCheckout();
  });
  after(() => aws?.stop());

  function run({ cwd, env }, command, args, status = 0) {
    const result = spawnSync(command, args, { cwd, env: { ...aws.env, ...env }, encoding: "utf8" });
    const output = result.stdout + result.stderr;
    assert.equal(result.status, status, output);
    return output;
  }
  const cdk = (checkout, args, status) =>
    run(checkout, "npx", ["cdk", ...DEFAULTS, ...args], status);
  /** Builds beside the deployments. */
  const startBuild = ({ cwd, env }) =>
    new Promise((resolve) => {
      const args = ["run", "build", "--", ARCHITECTURE];
      execFile("npm", args, { cwd, env: { ...aws.env, ...env } }, (error, stdout, stderr) =>
        resolve({ error, output: stdout + stderr }),
      );
    });
  function deploy(given = {}) {
    const args = [...DEFAULTS, ...options(given), "--require-approval=never"];
    run(first, "npm", ["run", "deploy", "--", ...args]);
    // The tests poll by themselves, and a scheduled poll at the same moment would mail twice.
    for (const { Name, ScheduleExpression } of aws.call("events", "list_rules").Rules) {
      if (ScheduleExpression) aws.call("events", "disable_rule", { Name });
    }
    return aws.outputs("Sudolink");
  }
  const config = () => aws.distribution(deployed.DistributionId);

  /** Asks the function as CloudFront would. */
  async function signedGet(path, origin = deployed.Url) {
    const response = await fuse.askAsCloudFront(path, { [ORIGIN_HEADER]: origin });
    assert.equal(response.status, 200, response.text);
    return response;
  }
  const status = async () => (await fuse.askAsCloudFront(LINK)).status;
  const listed = (list) => list.Items ?? [];
  const distributions = () =>
    listed(aws.call("cloudfront", "list_distributions").DistributionList).map(({ Id }) => Id);
  function invalidations() {
    const { DistributionId } = deployed;
    const ask = (operation, more) => aws.call("cloudfront", operation, { DistributionId, ...more });
    return listed(ask("list_invalidations").InvalidationList).flatMap(
      ({ Id }) => ask("get_invalidation", { Id }).Invalidation.InvalidationBatch.Paths.Items,
    );
  }

  /** What is in the bucket, and the folder in it that the distribution reads. */
  function published() {
    const origin = config().Origins.Items.find((it) => it.OriginPath);
    const Bucket = origin.DomainName.split(".")[0];
    const keys = aws.call("s3", "list_objects_v2", { Bucket }).Contents.map(({ Key }) => Key);
    return { Bucket, folder: origin.OriginPath.slice(1), keys };
  }

  test("in a new checkout and account, each command says what to run first", () => {
    const early = run(second, "npm", ["run", "deploy", "--", ...DEFAULTS], 1);
    assert.match(
      early,
      /not set up in us-east-1. Run once: npx cdk bootstrap aws:\/\/0+\/us-east-1\n$/,
    );
    assert.match(cdk(second, ["synth"], 1), new RegExp(`npm run build -- ${ARCHITECTURE}`));
    cdk(second, ["bootstrap"]);
    secondBuild = startBuild(second);
  });

  test("one command builds and deploys", () => {
    fs.rmSync(`${first.cwd}/dist/${ARCHITECTURE}`, { recursive: true, force: true });
    deployed = deploy({ alarmEmail: EMAIL });
    assert.equal(deployed.Url, `https://${deployed.DistributionDomain}`);
    assert.deepEqual(distributions(), [deployed.DistributionId]);
    fuse = aroundTheFuse(aws, deployed);
    assert.equal(fuse.cap(), 40);
    mails = fuse.mailbox();
  });

  test("the bucket holds the fallback page, and its card at the site's address", async () => {
    const { Bucket, folder } = published();
    const read = (name) => aws.get(`${aws.env.AWS_ENDPOINT_URL}/${Bucket}/${folder}${name}`);
    const { text, headers } = await read("/static/404.html");
    assert.equal(headers["cache-control"], "public, max-age=60");
    const [, image] = text.match(/"og:image" content="([^"]+)"/);
    assert.equal(new URL(image).origin, deployed.Url.toLowerCase());
    assert.equal((await read(new URL(image).pathname)).headers["content-type"], "image/png");
    const module = await read(text.match(/\/static\/\w+\/site\.wasm/)[0]);
    assert.equal(module.headers["content-encoding"], "br");
    assert.equal((await read("/static-worker.js")).headers["cache-control"], "public, max-age=60");
    assert.ok(WebAssembly.validate(brotliDecompressSync(module.body)));
    for (const asset of (await signedGet(LINK)).text.match(/\/assets\/[\w/.-]+/g)) {
      assert.ok((await read(asset)).body.equals((await signedGet(asset.slice(1))).body), asset);
    }
  });

  test("a signed request gets the page, and the card that it names", async () => {
    const [, image] = (await signedGet(LINK)).text.match(/"og:image" content="([^"]+)"/);
    assert.ok(image.startsWith(`${deployed.Url}/${LINK}`), image);
    const { body } = await signedGet(new URL(image).pathname.slice(1));
    const header = [body.toString("latin1", 1, 4), body.readUInt32BE(16), body.readUInt32BE(20)];
    assert.deepEqual(header, ["PNG", 1200, 630]);
  });

  test("an unsigned request gets 403", async () => {
    assert.equal((await aws.get(deployed.FunctionUrl + LINK)).status, 403);
  });

  test("a flood blows the fuse: the owner gets one mail, and CloudFront gets 403", async () => {
    fuse.spend(FLOOD_MS);
    fuse.poll();
    fuse.poll();
    assert.equal(await status(), 403);
    assert.deepEqual(mails(), ["The fuse has switched sudolink's function off"]);
  });

  test("an update empties the cache and replaces the files, but leaves the fuse blown", async () => {
    const [earlier, old] = [invalidations(), published().folder];
    assert.deepEqual(deploy({ siteName: "Puzzle Club", alarmEmail: EMAIL }), deployed);
    assert.deepEqual(invalidations(), [...earlier, "/*"]);
    const { folder, keys } = published();
    assert.notEqual(folder, old);
    assert.deepEqual([...new Set(keys.map((key) => key.split("/")[0]))], [folder]);
    assert.equal(await status(), 403);
  });

  test("once the use has fallen, it resets itself and the page is back", async () => {
    fuse.spend(-FLOOD_MS);
    fuse.poll();
    assert.match((await signedGet(LINK)).text, /Puzzle Club/);
    assert.deepEqual(mails(), ["The fuse has switched sudolink's function on again"]);
  });

  test("a starved poll has the function switched off, until its alarm is over", async () => {
    fuse.starve();
    fuse.poll();
    assert.equal(await status(), 403);
    fuse.calm();
    fuse.poll();
    assert.equal(await status(), 200);
  });

  test("cached requests bring a warning, switch the distribution off, and the month's end on", () => {
    const after = (metric, value) => {
      fuse.serve(metric, value);
      fuse.poll();
      return [config().Enabled, ...mails()];
    };
    assert.deepEqual(after("Requests", 11e6), [
      true,
      "sudolink has used most of this month's traffic",
    ]);
    assert.deepEqual(after("BytesDownloaded", 1.1e12), [
      false,
      "The fuse has switched sudolink off",
    ]);
    assert.deepEqual(after("BytesDownloaded", -1.1e12), [
      true,
      "The fuse has switched sudolink on again",
    ]);
    assert.equal(config().Comment, "sudolink");
  });

  test("higher allowances reset both at once, here with a return to the earlier files", async () => {
    fuse.spend(FLOOD_MS);
    fuse.serve("Requests", 10e6);
    fuse.poll();
    assert.deepEqual([await status(), config().Enabled], [403, false]);
    const earlier = invalidations();
    assert.deepEqual(deploy(RAISED), deployed);
    assert.deepEqual(invalidations(), [...earlier, "/*"]);
    assert.doesNotMatch((await signedGet(LINK)).text, /Puzzle Club/);
    assert.equal(config().Enabled, true);
    fuse.spend(-FLOOD_MS);
    fuse.serve("Requests", -21e6);
  });

  test("a deployment that forgets options stops, and says how to mean it", () => {
    const file = `${scratchFolder()}/staging.options.json`;
    fs.writeFileSync(
      file,
      JSON.stringify({ stackName: "Sudolink", architecture: ARCHITECTURE, cdnFuse: 100 }),
    );
    const output = run(first, "npm", ["run", "deploy", "--", "-c", `optionsFile=${file}`], 1);
    assert.match(output, /has fuse, maxConcurrency, which[^]* with: -c fuse= -c maxConcurrency=\n/);
    assert.doesNotMatch(output, /Built/);
  });

  test("a build in another folder has the same bytes, and makes no diff", async () => {
    const { error, output } = await secondBuild;
    assert.equal(error, null, output);
    assert.match(output, /Compiling sudolink-grid[^]*Compiling sudolink-wasm/);
    for (const file of [
      `${ARCHITECTURE}/bootstrap`,
      "modules/whole.wasm",
      "modules/browser.wasm",
    ]) {
      const [one, other] = [first, second].map(({ cwd }) => fs.readFileSync(`${cwd}/dist/${file}`));
      assert.ok(one.equals(other), `${file} differs`);
      // The builds share their dependencies, so a path in those would not show as a difference.
      const cargoHome = process.env.CARGO_HOME ?? path.join(os.homedir(), ".cargo");
      for (const folder of [cargoHome, targetFolder()]) assert.ok(!one.includes(folder), file);
    }
    assert.match(cdk(second, ["diff", "--fail", ...options(RAISED)]), /no differences/);
  });

  test("taking a blown fuse out switches everything on, and leaves the owner's cap", async () => {
    fuse.reserve(7);
    fuse.spend(1e9);
    fuse.serve("Requests", 1e9);
    fuse.poll();
    assert.deepEqual([await status(), config().Enabled], [403, false]);
    deploy({ fuse: "off", maxConcurrency: 7 });
    assert.deepEqual([await status(), fuse.grants().length, fuse.cap()], [200, 1, 7]);
    assert.equal(config().Enabled, true);
    fuse.spend(-1e9);
    fuse.serve("Requests", -1e9);
  });

  test("another runtime keeps the distribution", () => {
    const { DistributionId, FunctionUrl } = deploy({ runtime: "edge", architecture: "" });
    assert.deepEqual([DistributionId, FunctionUrl], [deployed.DistributionId, undefined]);
    assert.deepEqual(distributions(), [DistributionId]);
    fuse = aroundTheFuse(aws, deployed);
  });

  test("a flood at the edge takes the function off every behaviour, and it comes back", () => {
    const calls = () => {
      const { DefaultCacheBehavior, CacheBehaviors } = config();
      const behaviors = [DefaultCacheBehavior, ...CacheBehaviors.Items];
      return behaviors.map((it) => it.LambdaFunctionAssociations?.Items?.[0].LambdaFunctionARN);
    };
    const before = calls();
    assert.equal(before.filter(Boolean).length, 3);
    // Neither region alone passes the allowance.
    const spend = (ms) =>
      ["eu-west-2", "sa-east-1"].forEach((it) => fuse.spendAtEdge(it, before[0], ms));
    spend(3e6);
    fuse.poll();
    assert.deepEqual([calls().filter(Boolean), config().Enabled], [[], true]);
    spend(-3e6);
    fuse.poll();
    assert.deepEqual(calls(), before);
  });

  test("destroy removes the functions and keeps the distribution", () => {
    cdk(first, ["destroy", "--all", "--force", ...options({ runtime: "edge", architecture: "" })]);
    assert.deepEqual(aws.call("lambda", "list_functions").Functions, []);
    assert.deepEqual(distributions(), [deployed.DistributionId]);
  });

  test("a disposable site with a domain, alarms and a cap leaves nothing more behind", async () => {
    const kept = distributions();
    const zone = aws.call("route53", "create_hosted_zone", {
      Name: "example.com",
      CallerReference: "1",
    });
    const given = {
      disposable: true,
      domain: "sudoku.example.com",
      hostedZoneId: path.basename(zone.HostedZone.Id),
      errorAlarm: true,
      alarmEmail: EMAIL,
      maxConcurrency: 2,
    };
    deployed = deploy(given);
    fuse = aroundTheFuse(aws, deployed);
    const page = await signedGet(LINK, "https://viewer.example");
    assert.match(page.text, /"og:image" content="https:\/\/sudoku.example.com\//);
    cdk(first, ["destroy", "--all", "--force", ...options(given)]);
    assert.deepEqual(distributions(), kept);
    assert.deepEqual(aws.call("acm", "list_certificates").CertificateSummaryList, []);
  });
});
