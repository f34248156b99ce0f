import { Aws, CustomResource, Duration, RemovalPolicies, Stack, Validations } from "aws-cdk-lib";
import type { CfnResource, RemovalPolicy } from "aws-cdk-lib";
import { PolicyStatement, ServicePrincipal } from "aws-cdk-lib/aws-iam";
import { BlockPublicAccess, Bucket } from "aws-cdk-lib/aws-s3";
import { Asset } from "aws-cdk-lib/aws-s3-assets";
import { Construct } from "constructs";
import { FALLBACK_PAGE } from "./constants.ts";
import { addPythonFunction, handlerCode } from "./python-function.ts";

/**
 * The static site, in a private bucket. Each release has a folder of its own there, so the
 * distribution moves from one whole release to the next.
 */
export class Fallback extends Construct {
  readonly bucket: Bucket;
  readonly release: string;
  /** What must be there before the distribution asks for it. */
  readonly ready: Construct[];
  private readonly publish: (id: string, properties: object) => CustomResource;

  constructor(scope: Construct, id: string, folder: string, removalPolicy: RemovalPolicy) {
    super(scope, id);
    const bucket = new Bucket(this, "Bucket", {
      blockPublicAccess: BlockPublicAccess.BLOCK_ALL,
      enforceSSL: true,
    });
    // This allows any of the account's distributions. A policy that named ours could only be
    // applied after its update, and pages would have no styles in the meantime.
    const own = `arn:${Aws.PARTITION}:cloudfront::${Aws.ACCOUNT_ID}:distribution/*`;
    bucket.addToResourcePolicy(
      new PolicyStatement({
        principals: [new ServicePrincipal("cloudfront.amazonaws.com")],
        actions: ["s3:GetObject"],
        resources: [bucket.arnForObjects("*")],
        conditions: { ArnLike: { "AWS:SourceArn": own } },
      }),
    );
    // A retained distribution must not name a bucket that a stranger could then create.
    RemovalPolicies.of(bucket).apply(removalPolicy, { priority: 500 });
    bucket.applyRemovalPolicy(removalPolicy);

    const archive = new Asset(this, "Archive", { path: folder });
    const handler = addPythonFunction(this, {
      description: "Fills sudolink's bucket during a deployment",
      ...handlerCode("publish"),
    });
    const allow = (resource: string, ...actions: string[]) =>
      handler.addToRolePolicy(new PolicyStatement({ actions, resources: [resource] }));
    allow(archive.bucket.arnForObjects(archive.s3ObjectKey), "s3:GetObject");
    allow(bucket.bucketArn, "s3:ListBucket");
    allow(bucket.arnForObjects("*"), "s3:GetObject", "s3:PutObject", "s3:DeleteObject");

    this.bucket = bucket;
    this.release = archive.assetHash.slice(0, 16);
    this.publish = (id, properties) => {
      const resource = new CustomResource(this, id, {
        resourceType: `Custom::${id}`,
        serviceToken: handler.functionArn,
        serviceTimeout: Duration.minutes(5),
        properties: { Bucket: bucket.bucketName, Release: this.release, ...properties },
      });
      resource.node.addDependency(handler);
      return resource;
    };
    const files = this.publish("Files", {
      Archive: { Bucket: archive.s3BucketName, Key: archive.s3ObjectKey },
    });
    (files.node.defaultChild as CfnResource).applyRemovalPolicy(removalPolicy, {
      applyToUpdateReplacePolicy: false,
    });
    this.ready = [bucket, files];

    const accept = (rule: string, reason: string) =>
      Validations.of(this).acknowledge({ id: `AwsSolutions-${rule}`, reason });
    accept("S1", "It holds only the site's public files.");
    const bucketId = Stack.of(this).getLogicalId(bucket.node.defaultChild as CfnResource);
    accept(`IAM5[Resource::<${bucketId}.Arn>/*]`, "The function writes every file in the bucket.");
  }

  /** Gives the page's card an absolute address, where the settings had no origin. */
  addOrigin(origin: string) {
    return this.publish("CardAddress", { Origin: origin, Page: FALLBACK_PAGE.slice(1) });
  }
}
