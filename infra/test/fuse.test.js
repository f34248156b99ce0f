// The fuse's templates. test/deploy blows it, and test/costs.test.js bounds what it lets through.

import assert from "node:assert/strict";
import { test } from "node:test";
import { bill, functionUsage } from "../lib/prices.ts";
import { CASES, cdnConfig, EMAIL, only, siteFunction, synth } from "./support/synth.js";

const stack = synth({}).Sudolink;
const alarms = (template) =>
  ["Invocations", "Duration"].map((MetricName) =>
    only(template, "AWS::CloudWatch::Alarm", { MetricName }),
  );
/** What each alarm's threshold costs. */
function allowed(template) {
  const [calls, ms] = alarms(template).map(({ Properties }) => Properties.Threshold);
  return [
    [calls, 0],
    [0, ms],
  ].map((use) => bill(functionUsage("arm64", ...use)).toFixed(4));
}
const limits = (template) => JSON.parse(only(template, "Custom::Fuse").Properties.Limits);
const machine = (template) => only(template, "AWS::StepFunctions::StateMachine");

test("by default, an alarm watches the last 24 hours of calls, and one their time", () => {
  for (const { Properties } of alarms(stack)) {
    const { Period, EvaluationPeriods, Statistic, Dimensions } = Properties;
    assert.deepEqual([Period, EvaluationPeriods, Statistic], [86400, 1, "Sum"]);
    assert.match(JSON.stringify(Dimensions), new RegExp(siteFunction(stack).id));
  }
  assert.deepEqual(allowed(stack), ["0.1300", "0.1300"]);
});

test("either starts the keeper and the switch, which takes CloudFront's permission away", () => {
  const keeper = only(stack, "AWS::Lambda::Function", { Handler: "fuse.handler" });
  const { TopicArn } = only(stack, "AWS::SNS::Subscription", {
    Endpoint: { "Fn::GetAtt": [keeper.id, "Arn"] },
  }).Properties;
  for (const { Properties } of alarms(stack)) assert.deepEqual(Properties.AlarmActions, [TopicArn]);
  only(stack, "AWS::Events::Rule", {
    EventPattern: {
      resources: alarms(stack).map(({ id }) => ({ "Fn::GetAtt": [id, "Arn"] })),
      detail: { state: { value: ["ALARM"] } },
    },
    Targets: [{ Arn: { Ref: machine(stack).id } }],
  });
  const permission = only(stack, "AWS::Lambda::Permission", { Action: "lambda:InvokeFunctionUrl" });
  const definition = JSON.stringify(machine(stack).Properties.DefinitionString);
  assert.match(definition, new RegExp(`lambda:removePermission.*StatementId.*${permission.id}`));
  only(stack, "AWS::Events::Rule", {
    ScheduleExpression: "cron(5 * * * ? *)",
    Targets: [{ Arn: { "Fn::GetAtt": [keeper.id, "Arn"] } }],
  });
});

test("one option moves the allowance, and an address gets its mails", () => {
  stack.resourcePropertiesCountIs("AWS::SNS::Subscription", { Protocol: "email" }, 0);
  const moved = synth(CASES.fuse).Sudolink;
  assert.deepEqual([...allowed(moved), limits(moved).dayUsd], ["0.5000", "0.5000", 0.5]);
  const { TopicArn } = only(moved, "AWS::SNS::Subscription", { Endpoint: EMAIL }).Properties;
  const keeper = only(moved, "AWS::Lambda::Function", { Handler: "fuse.handler" });
  for (const sender of [keeper, machine(moved)]) {
    assert.match(JSON.stringify(sender.Properties), new RegExp(TopicArn.Ref));
  }
});

test("the same option removes it, and the fallback stays", () => {
  const without = synth(CASES.noFuse).Sudolink;
  const ids = Object.keys(without.toJSON().Resources);
  assert.deepEqual(
    ids.filter((id) => id.startsWith("Fuse")),
    [],
  );
  assert.deepEqual(cdnConfig(without), cdnConfig(stack));
});

test("two regions have a fuse each, with half of everything, and 403 does not fail over", () => {
  const { Sudolink, SudolinkStandbyAccess } = synth(CASES.secondRegion);
  for (const template of [Sudolink, SudolinkStandbyAccess]) {
    for (const name of ["dayUsd", "monthUsd", "concurrency"]) {
      assert.equal(limits(template)[name], limits(stack)[name] / 2);
    }
  }
  assert.match(JSON.stringify(alarms(SudolinkStandbyAccess)), /SudolinkStandby.*FunctionArn/);
  for (const { FailoverCriteria } of cdnConfig(Sudolink).OriginGroups.Items) {
    assert.ok(!FailoverCriteria.StatusCodes.Items.includes(403));
  }
});
