import assert from "node:assert/strict";
import { test } from "node:test";
import { CASES, cdnConfig, distribution, only, synth } from "./support/synth.js";

const stack = synth({}).Sudolink;
const config = cdnConfig(stack);
const [bucket, files] = ["AWS::S3::Bucket", "Custom::Files"].map((type) => only(stack, type));
const origin = config.Origins.findLast((it) => it.S3OriginConfig);

test("a function that fails or is switched off leads to the page, briefly cached", () => {
  assert.deepEqual(
    config.CustomErrorResponses,
    [403, 500, 502, 503, 504].map((ErrorCode) => ({
      ErrorCode,
      ErrorCachingMinTTL: 10,
      ResponseCode: 200,
      ResponsePagePath: "/static/404.html",
    })),
  );
});

test("a throttled function leads to the bucket, whose 403 leads to the page", () => {
  const [{ Id, Members, FailoverCriteria }, ...more] = config.OriginGroups.Items;
  assert.deepEqual([FailoverCriteria.StatusCodes.Items, more], [[429], []]);
  const [first, second] = Members.Items.map((it) =>
    config.Origins.find(({ Id }) => Id === it.OriginId),
  );
  assert.ok(first.CustomOriginConfig);
  assert.deepEqual({ ...second, Id: origin.Id }, origin);
  for (const { TargetOriginId } of [config.DefaultCacheBehavior, ...config.CacheBehaviors]) {
    assert.ok([Id, origin.Id].includes(TargetOriginId));
  }
});

test("the page's files and today's assets never reach the function", () => {
  const fromBucket = config.CacheBehaviors.filter((it) => it.TargetOriginId === origin.Id);
  assert.match(
    fromBucket.map((it) => it.PathPattern).join(" "),
    /^\/static\* \/assets\/[\da-f]{8}\/\*$/,
  );
});

test("the bucket is private, but for this account's distributions", () => {
  const blocks = Object.values(bucket.Properties.PublicAccessBlockConfiguration);
  assert.deepEqual(blocks, [true, true, true, true]);
  const { Statement } = only(stack, "AWS::S3::BucketPolicy").Properties.PolicyDocument;
  const [allowed, ...more] = Statement.filter(({ Effect }) => Effect === "Allow");
  assert.deepEqual(
    [allowed.Action, allowed.Principal, more],
    ["s3:GetObject", { Service: "cloudfront.amazonaws.com" }, []],
  );
  assert.match(JSON.stringify(allowed.Condition), /SourceArn.*cloudfront.*AWS::AccountId/);
  const signer = only(stack, "AWS::CloudFront::OriginAccessControl", {
    OriginAccessControlConfig: { OriginAccessControlOriginType: "s3", SigningBehavior: "always" },
  });
  assert.deepEqual(origin.OriginAccessControlId, { "Fn::GetAtt": [signer.id, "Id"] });
});

test("a release is whole and readable before the distribution turns to it, and is pruned", () => {
  assert.equal(origin.OriginPath, `/${files.Properties.Release}`);
  for (const { id } of [files, only(stack, "AWS::S3::BucketPolicy")]) {
    assert.ok(distribution(stack).DependsOn.includes(id), id);
  }
  assert.notEqual(files.UpdateReplacePolicy, "Retain");
  assert.equal(files.DeletionPolicy, "RetainExceptOnCreate");
});

test("the owner's settings make another release", () => {
  const named = only(synth(CASES.app).Sudolink, "Custom::Files");
  assert.notEqual(named.Properties.Release, files.Properties.Release);
});
