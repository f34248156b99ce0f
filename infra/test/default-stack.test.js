import assert from "node:assert/strict";
import { test } from "node:test";
import { CASES, cdnConfig, distribution, only, siteFunction, synth } from "./support/synth.js";

// The ids of AWS's managed policies.
const CACHING_OPTIMIZED = "658327ea-f89d-4fab-a63d-7e88639e58f6";
const CACHING_DISABLED = "4135ea2d-6df8-44a3-9df3-4b5a84be39ad";
const ALL_VIEWER_EXCEPT_HOST = "b689b0a8-53d0-40ab-baf2-68738e2966ac";

const stacks = synth({});
const stack = stacks.Sudolink;
const site = siteFunction(stack);
const config = cdnConfig(stack);
const behaviors = [config.DefaultCacheBehavior, ...config.CacheBehaviors];
const [pages, files] = [behaviors.slice(0, 2), behaviors.slice(2)];
const edge = only(stack, "AWS::CloudFront::Function");
const all = (type) => Object.values(stack.findResources(type));

test("one stack holds only what is billed by use", () => {
  assert.deepEqual(Object.keys(stacks), ["Sudolink"]);
  const types = new Set(Object.values(stack.toJSON().Resources).map(({ Type }) => Type));
  assert.deepEqual([...types].sort(), [
    "AWS::CloudFront::Distribution",
    "AWS::CloudFront::Function",
    "AWS::CloudFront::OriginAccessControl",
    "AWS::CloudFront::OriginRequestPolicy",
    "AWS::CloudWatch::Alarm",
    "AWS::Events::Rule",
    "AWS::IAM::Policy",
    "AWS::IAM::Role",
    "AWS::Lambda::Function",
    "AWS::Lambda::Permission",
    "AWS::Lambda::Url",
    "AWS::Logs::LogGroup",
    "AWS::S3::Bucket",
    "AWS::S3::BucketPolicy",
    "AWS::StepFunctions::StateMachine",
    "Custom::CardAddress",
    "Custom::Files",
    "Custom::Fuse",
    "Custom::Guard",
    "Custom::Invalidation",
  ]);
  for (const extra of ["Logging", "WebACLId", "Aliases"]) {
    assert.equal(config[extra], undefined);
  }
});

test("with a domain too, it fits an account with one region, 512 MB and no room to reserve", () => {
  for (const options of [{ region: "eu-north-1" }, { ...CASES.route53, ...CASES.budget }]) {
    const { Sudolink, ...others } = synth(options);
    assert.deepEqual(others, {});
    for (const { Properties } of Object.values(Sudolink.findResources("AWS::Lambda::Function"))) {
      assert.ok(Properties.MemorySize <= 512);
      assert.equal(Properties.ReservedConcurrentExecutions, undefined);
    }
  }
});

test("the function is arm64, and its timeouts follow its size", () => {
  assert.deepEqual(site.Properties.Architectures, ["arm64"]);
  const found = [128, "", 1769, 10240].map((memory) => {
    const { Sudolink } = synth({ memory });
    const { MemorySize, Timeout } = siteFunction(Sudolink).Properties;
    return [
      MemorySize,
      Timeout,
      cdnConfig(Sudolink).Origins[0].CustomOriginConfig.OriginReadTimeout,
    ];
  });
  assert.deepEqual(found, [
    [128, 25, 26],
    [512, 7, 8],
    [1769, 5, 6],
    [10240, 5, 6],
  ]);
});

test("only this distribution can call the function, with both permissions", () => {
  const url = only(stack, "AWS::Lambda::Url", { AuthType: "AWS_IAM" });
  const signer = only(stack, "AWS::CloudFront::OriginAccessControl", {
    OriginAccessControlConfig: {
      OriginAccessControlOriginType: "lambda",
      SigningBehavior: "always",
    },
  });
  const [origin] = config.Origins;
  assert.deepEqual(origin.OriginAccessControlId, { "Fn::GetAtt": [signer.id, "Id"] });
  assert.match(JSON.stringify(origin.DomainName), new RegExp(url.id));
  assert.equal(origin.CustomOriginConfig.OriginProtocolPolicy, "https-only");

  const permissions = all("AWS::Lambda::Permission")
    .map(({ Properties }) => Properties)
    .filter(({ FunctionName }) => JSON.stringify(FunctionName).includes(site.id));
  assert.deepEqual(
    permissions.map(({ Action }) => Action),
    ["lambda:InvokeFunctionUrl", "lambda:InvokeFunction"],
  );
  for (const { Principal, FunctionName, SourceArn } of permissions) {
    assert.equal(Principal, "cloudfront.amazonaws.com");
    assert.deepEqual(FunctionName, { "Fn::GetAtt": [site.id, "Arn"] });
    assert.deepEqual(SourceArn["Fn::Join"][1].at(-1), { Ref: distribution(stack).id });
  }
});

test("viewers get HTTPS, HTTP/2 and 3, IPv6 and compression, for GET and HEAD", () => {
  assert.equal(config.HttpVersion, "http2and3");
  assert.equal(config.IPV6Enabled, true);
  for (const behavior of behaviors) {
    assert.equal(behavior.ViewerProtocolPolicy, "redirect-to-https");
    assert.deepEqual(behavior.AllowedMethods, ["GET", "HEAD"]);
    assert.equal(behavior.Compress, true);
  }
});

test("the cache key is the path alone, and /new is not cached", () => {
  assert.deepEqual(
    behaviors.map((it) => [it.PathPattern?.replace(/[\da-f]{8}/, "VERSION"), it.CachePolicyId]),
    [
      [undefined, CACHING_OPTIMIZED],
      ["/new", CACHING_DISABLED],
      ["/static*", CACHING_OPTIMIZED],
      ["/assets/VERSION/*", CACHING_OPTIMIZED],
      ["/assets/*", CACHING_OPTIMIZED],
    ],
  );
});

test("pages run the viewer's function, after the site's is updated; files do not", () => {
  for (const { FunctionAssociations, OriginRequestPolicyId } of files) {
    assert.deepEqual([FunctionAssociations, OriginRequestPolicyId], [undefined, undefined]);
  }
  for (const behavior of pages) {
    assert.deepEqual(behavior.FunctionAssociations, [
      { EventType: "viewer-request", FunctionARN: { "Fn::GetAtt": [edge.id, "FunctionARN"] } },
    ]);
  }
  assert.ok(edge.DependsOn.includes(site.id));
});

test("a cached page is asked for with its origin alone, so 304 works; the form with all but Host", () => {
  const policy = only(stack, "AWS::CloudFront::OriginRequestPolicy");
  const { CookiesConfig, HeadersConfig, QueryStringsConfig } =
    policy.Properties.OriginRequestPolicyConfig;
  assert.deepEqual(
    [CookiesConfig.CookieBehavior, QueryStringsConfig.QueryStringBehavior, HeadersConfig.Headers],
    ["none", "none", ["x-sudolink-origin"]],
  );
  assert.deepEqual(
    pages.map((it) => it.OriginRequestPolicyId),
    [{ Ref: policy.id }, ALL_VIEWER_EXCEPT_HOST],
  );
});

test("each role may do its own job alone, and logs expire", () => {
  const grants = Object.entries(stack.findResources("AWS::IAM::Policy")).map(([id, policy]) => [
    id.replace(/RoleDefaultPolicy.*/, ""),
    policy.Properties.PolicyDocument.Statement.flatMap(({ Action, Resource }) =>
      [Action].flat().map((action) => (Resource === "*" ? `${action} anywhere` : action)),
    ).sort(),
  ]);
  const logs = ["logs:CreateLogStream", "logs:PutLogEvents"];
  const s3 = ["DeleteObject", "GetObject", "GetObject", "ListBucket", "PutObject"];
  assert.deepEqual(Object.fromEntries(grants), {
    Site: logs,
    Invalidation: ["cloudfront:CreateInvalidation", ...logs],
    Fallback: [...logs, ...s3.map((action) => `s3:${action}`)],
    FuseSwitch: ["lambda:removePermission"],
    FuseSwitchEvents: ["states:StartExecution"],
    Guard: [
      "cloudformation:DescribeStackResource",
      "cloudformation:DescribeStacks",
      "cloudfront:GetDistributionConfig",
      ...logs,
    ],
    FuseKeeper: [
      "acm:DescribeCertificate anywhere",
      "acm:ListCertificates anywhere",
      "cloudfront:GetDistributionConfig",
      "cloudfront:ListDistributions anywhere",
      "cloudfront:UpdateDistribution",
      "cloudwatch:DescribeAlarms anywhere",
      "cloudwatch:GetMetricStatistics anywhere",
      "lambda:AddPermission",
      "lambda:DeleteFunctionConcurrency",
      "lambda:GetAccountSettings anywhere",
      "lambda:GetFunctionConcurrency",
      "lambda:GetPolicy",
      "lambda:ListTags",
      "lambda:PutFunctionConcurrency",
      "lambda:RemovePermission",
      ...logs,
      "wafv2:GetWebACL anywhere",
    ],
  });
  for (const role of all("AWS::IAM::Role"))
    assert.equal(role.Properties.ManagedPolicyArns, undefined);
  for (const { Properties } of all("AWS::Lambda::Function")) {
    const group = stack.toJSON().Resources[Properties.LoggingConfig.LogGroup.Ref];
    assert.equal(group.Properties.RetentionInDays, 14);
  }
});

test("new code or settings empty the cache, after the function has changed", () => {
  const invalidation = ({ Sudolink }) => only(Sudolink, "Custom::Invalidation");
  const release = (...args) => invalidation(synth(...args)).Properties.Release;
  assert.ok(invalidation(stacks).DependsOn.includes(site.id));
  assert.equal(release(CASES.cap), release({}));
  const changed = [release({}), release({}, "two"), release(CASES.app), release(CASES.certificate)];
  assert.equal(new Set(changed).size, changed.length);
});

test("a new release changes no permission, which IAM might not have applied in time", () => {
  const policies = ({ Sudolink }) => Sudolink.findResources("AWS::IAM::Policy");
  assert.deepEqual(policies(synth(CASES.app, "two")), policies(stacks));
});

test("the same code in another folder gives the same template", () => {
  assert.deepEqual(synth({}).Sudolink.toJSON(), stack.toJSON());
});

test("no option or release replaces the distribution", () => {
  for (const context of Object.values(CASES)) {
    // If this id changes, every owner's next deployment breaks all the links that were shared.
    assert.equal(distribution(synth(context, "two").Sudolink).id, "CdnDistribution149FA6C8");
  }
});

test("the distribution, and what it uses, outlive the stack", () => {
  const used = ["Distribution", "Function", "OriginAccessControl", "OriginRequestPolicy"].map(
    (it) => `CloudFront::${it}`,
  );
  for (const type of [...used, "S3::Bucket", "S3::BucketPolicy"]) {
    for (const { DeletionPolicy, UpdateReplacePolicy } of all(`AWS::${type}`)) {
      assert.deepEqual([DeletionPolicy, UpdateReplacePolicy], ["RetainExceptOnCreate", "Retain"]);
    }
  }
});
