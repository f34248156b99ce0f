// cdk-nag and cfn-lint, on the default and on each option.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { test } from "node:test";
import { Bucket } from "aws-cdk-lib/aws-s3";
import { AwsSolutionsChecks } from "cdk-nag";
import { CASES, newApp } from "./support/synth.js";

function findings(app) {
  const { violations } = new AwsSolutionsChecks(app).validateScope(app);
  return violations.map(({ ruleName }) => ruleName);
}

const apps = Object.entries(CASES).map(([name, context]) => ({ name, app: newApp(context) }));

for (const { name, app } of apps) {
  test(`cdk-nag finds nothing unexplained: ${name}`, () => {
    assert.deepEqual(findings(app), []);
  });
}

test("cdk-nag would find a fault", () => {
  const app = newApp({});
  new Bucket(app.node.findChild("Sudolink"), "Unguarded");
  assert.ok(findings(app).includes("AwsSolutions-S1"));
});

test("cfn-lint finds nothing", () => {
  const stacks = apps.flatMap(({ app }) => app.synth().stacks);
  const files = stacks.map((stack) => stack.templateFullPath);
  // W3005 is a redundant DependsOn, which CDK writes from every function to its role.
  const args = ["--ignore-checks", "W3005", "--template", ...files];
  const lint = spawnSync("cfn-lint", args, { encoding: "utf8" });
  assert.equal(lint.status, 0, lint.error ?? lint.stdout + lint.stderr);
});
