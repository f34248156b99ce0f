// The templates of runtime=edge. test/wasm runs its handler.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  CASES,
  cdnConfig,
  distribution,
  fuseSettings,
  only,
  output,
  synth,
} from "./support/synth.js";

const { Sudolink: main, SudolinkEdge: edge } = synth(CASES.edgeElsewhere);
const handler = only(edge, "AWS::Lambda::Function");
const version = (template) => only(template, "AWS::Lambda::Version");

test("the function keeps to Lambda@Edge's restrictions", () => {
  assert.deepEqual([edge.region, main.region], ["us-east-1", "eu-west-1"]);
  const { Runtime, Handler, Environment, Layers, Architectures, Timeout } = handler.Properties;
  assert.deepEqual([Runtime, Handler], ["nodejs24.x", "index.handler"]);
  assert.deepEqual([Environment, Layers, Architectures], [undefined, undefined, undefined]);
  assert.deepEqual([handler.Properties.MemorySize, Timeout], [512, 20]);
  const smallest = synth({ ...CASES.edge, memory: 256 }).SudolinkEdge;
  assert.ok(only(smallest, "AWS::Lambda::Function").Properties.Timeout <= 30);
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

test("the fuse counts the copies in every region, and knows each behaviour that calls them", () => {
  const { name, regions, edge: calls, limits } = fuseSettings(main);
  assert.match(name, /^us-east-1\.<.*VersionArn/);
  assert.equal(new Set(regions).size, 13);
  assert.ok(limits.usdPerCall > 0.6e-6);
  const { DefaultCacheBehavior, CacheBehaviors } = cdnConfig(main);
  const callers = [DefaultCacheBehavior, ...CacheBehaviors].filter(
    (it) => it.LambdaFunctionAssociations,
  );
  assert.deepEqual(
    calls.patterns,
    callers.map((it) => it.PathPattern ?? ""),
  );
  only(main, "AWS::Lambda::Function", { Handler: "fuse.handler", ReservedConcurrentExecutions: 1 });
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
