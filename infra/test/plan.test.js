import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { test } from "node:test";
import { CASES, cdnConfig, distribution, only, output, synth } from "./support/synth.js";

const { Sudolink, SudolinkFirewall, SudolinkPlan } = synth(CASES.planElsewhere);
const acl = only(SudolinkFirewall, "AWS::WAFv2::WebACL", { Scope: "CLOUDFRONT" });
const aclArn = output("SudolinkFirewall", "us-east-1", "WebAclArn");

test("the Free plan holds the distribution and its web ACL, from us-east-1", () => {
  assert.deepEqual([SudolinkFirewall.region, SudolinkPlan.region], ["us-east-1", "us-east-1"]);
  assert.deepEqual(SudolinkPlan.after, ["Sudolink", "SudolinkFirewall"]);
  assert.deepEqual(cdnConfig(Sudolink).WebACLId, aclArn);
  const { Properties, DeletionPolicy } = only(
    SudolinkPlan,
    "AWS::PricingPlanManager::Subscription",
    {
      PlanFamily: "CloudFront",
      PlanTier: "FREE",
    },
  );
  const [distributionArn, ...others] = Properties.ResourceArns;
  const id = output("Sudolink", "eu-west-1", "DistributionId");
  assert.deepEqual([distributionArn["Fn::Join"][1].at(-1), others], [id, [aclArn]]);
  assert.deepEqual([DeletionPolicy, acl.DeletionPolicy], Array(2).fill("RetainExceptOnCreate"));
});

test("in us-east-1 all is one stack, so a refused subscription leaves no web ACL to pay for", () => {
  const { Sudolink: main, ...others } = synth(CASES.plan);
  assert.deepEqual(others, {});
  const { id, DeletionPolicy } = only(main, "AWS::WAFv2::WebACL");
  assert.equal(DeletionPolicy, "RetainExceptOnCreate");
  const { ResourceArns } = only(main, "AWS::PricingPlanManager::Subscription").Properties;
  assert.deepEqual(ResourceArns[0]["Fn::Join"][1].at(-1), { Ref: distribution(main).id });
  for (const arn of [ResourceArns[1], cdnConfig(main).WebACLId]) {
    assert.deepEqual(arn, { "Fn::GetAtt": [id, "Arn"] });
  }
});

test("its only rule counts an address's requests, and reads none of them", () => {
  const [{ Statement, Action }, ...more] = acl.Properties.Rules;
  assert.deepEqual(
    [acl.Properties.DefaultAction, Action, more],
    [{ Allow: {} }, { Block: {} }, []],
  );
  assert.deepEqual(Statement, {
    RateBasedStatement: { AggregateKeyType: "IP", EvaluationWindowSec: 300, Limit: 2000 },
  });
});

test("the distribution keeps to the plan's limits, and the function keeps its fuse", () => {
  const { CacheBehaviors, DefaultCacheBehavior, OriginGroups } = cdnConfig(Sudolink);
  assert.ok(CacheBehaviors.length + 1 <= 5 && !OriginGroups);
  for (const behavior of [DefaultCacheBehavior, ...CacheBehaviors]) {
    for (const [name, id] of Object.entries(behavior)) {
      if (name.endsWith("PolicyId")) assert.match(id, /^[\da-f-]{36}$/, "not a managed policy");
    }
  }
  only(Sudolink, "Custom::Fuse");
});

test("what it rules out is refused before anything is built", () => {
  const context = JSON.stringify({ ...CASES.plan, ...CASES.secondRegion });
  const { status, stderr } = spawnSync("node", ["--import", "tsx", "bin/sudolink.ts", "--build"], {
    cwd: new URL("..", import.meta.url),
    env: { ...process.env, CDK_CONTEXT_JSON: context },
    encoding: "utf8",
  });
  assert.equal(status, 1);
  assert.match(stderr, /^Wrong options.*\n {2}secondRegion: plan=free allows no failover\n$/);
});
