// The templates of runtime=edge. test/wasm runs its handler.

import assert from "node:assert/strict";
import { test } from "node:test";
import { CASES, cdnConfig, distribution, only, output, synth } from "./support/synth.js";

const { Sudolink: main, SudolinkEdge: edge } = synth(CASES.edgeElsewhere);
const handler = only(edge, "AWS::Lambda::Function");
const version = (template) => only(template, "AWS::Lambda::Version");

test("the function keeps to Lambda@Edge's restrictions", () => {
  assert.deepEqual([edge.region, main.region], ["us-east-1", "eu-west-1"]);
  const { Runtime, Handler, Environment, Layers, Architectures, Timeout } = handler.Properties;
  assert.deepEqual([Runtime, Handler], ["nodejs24.x", "index.handler"]);
  assert.deepEqual([Environment, Layers, Architectures], [undefined, undefined, undefined]);
  assert.ok(Timeout <= 30);
  const trust = JSON.stringify(only(edge, "AWS::IAM::Role").Properties.AssumeRolePolicyDocument);
  assert.match(trust, /"lambda\.amazonaws\.com.*"edgelambda\.amazonaws\.com/);
  edge.resourceCountIs("AWS::IAM::Policy", 0);
});

test("a version answers at origin-request, wherever the regional function did", () => {
  edge.hasOutput("VersionArn", { Value: { Ref: version(edge).id } });
  const { DefaultCacheBehavior, CacheBehaviors, Origins } = cdnConfig(main);
  const LambdaFunctionARN = output("SudolinkEdge", "us-east-1", "VersionArn");
  const calls = [{ EventType: "origin-request", LambdaFunctionARN }];
  assert.deepEqual(
    [DefaultCacheBehavior, ...CacheBehaviors].map((it) => it.LambdaFunctionAssociations),
    [calls, calls, undefined, undefined, calls],
  );
  assert.deepEqual(
    Origins.map((origin) => "S3OriginConfig" in origin),
    [true],
  );
  main.resourceCountIs("AWS::Lambda::Url", 0);
});

test("a setting makes a new version, and an update never deletes one that CloudFront holds", () => {
  const plain = synth(CASES.edge).SudolinkEdge;
  assert.notEqual(version(plain).id, version(edge).id);
  assert.equal(version(edge).DeletionPolicy, "Retain");
});

test("changing the runtime keeps the distribution, and empties its cache", () => {
  const [before, after] = [{}, CASES.edge].map((context) => synth(context).Sudolink);
  assert.equal(distribution(after).id, distribution(before).id);
  const release = (template) => only(template, "Custom::Invalidation").Properties.Release;
  assert.notEqual(release(after), release(before));
});
