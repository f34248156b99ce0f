import { CustomResource, Duration } from "aws-cdk-lib";
import type { Distribution } from "aws-cdk-lib/aws-cloudfront";
import { PolicyStatement } from "aws-cdk-lib/aws-iam";
import { Construct, type IDependable } from "constructs";
import { addPythonFunction, handlerCode } from "./python-function.ts";

/**
 * Empties the distribution's cache in each deployment that changes `release`.
 *
 * CDK's AwsCustomResource could only name an invalidation after the release. CloudFront ignores a
 * name that it has seen, so a return to an earlier release would keep the newer pages.
 */
export class Invalidation extends Construct {
  private readonly resource: CustomResource;

  constructor(scope: Construct, id: string, distribution: Distribution, release: string) {
    super(scope, id);
    const handler = addPythonFunction(this, {
      description: "Empties sudolink's cache during a deployment",
      ...handlerCode("invalidate"),
    });
    handler.addToRolePolicy(
      new PolicyStatement({
        actions: ["cloudfront:CreateInvalidation"],
        resources: [distribution.distributionArn],
      }),
    );
    this.resource = new CustomResource(this, "Resource", {
      resourceType: "Custom::Invalidation",
      serviceToken: handler.functionArn,
      serviceTimeout: Duration.minutes(5),
      properties: { DistributionId: distribution.distributionId, Release: release },
    });
  }

  /** Waits for these changes, or the cache would fill again with the old responses. */
  after(...changes: IDependable[]) {
    this.resource.node.addDependency(...changes);
  }
}
