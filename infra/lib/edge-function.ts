import { Duration, RemovalPolicy, Validations } from "aws-cdk-lib";
import { CompositePrincipal, Role, ServicePrincipal } from "aws-cdk-lib/aws-iam";
import * as lambda from "aws-cdk-lib/aws-lambda";
import type { Construct } from "constructs";
import { MEMORY_MB, TIMEOUT_SECONDS } from "./constants.ts";

/** The site on Lambda@Edge. Gives the ARN of its version. */
export function addEdgeFunction(scope: Construct, folder: string) {
  // It may write no logs: they would land in every region, in groups that never expire.
  const role = new Role(scope, "Role", {
    assumedBy: new CompositePrincipal(
      new ServicePrincipal("lambda.amazonaws.com"),
      new ServicePrincipal("edgelambda.amazonaws.com"),
    ),
  });
  const handler = new lambda.Function(scope, "Function", {
    description: "sudolink's pages and cards, at the edge",
    runtime: lambda.Runtime.NODEJS_24_X,
    handler: "index.handler",
    code: lambda.Code.fromAsset(folder),
    memorySize: MEMORY_MB,
    timeout: Duration.seconds(TIMEOUT_SECONDS),
    role,
    // A version cannot be deleted until hours after CloudFront has let go of it.
    currentVersionOptions: { removalPolicy: RemovalPolicy.RETAIN },
  });
  Validations.of(handler).acknowledge({
    id: "AwsSolutions-L1",
    reason: "Lambda@Edge takes a new runtime later than Lambda does, and has this one until 2028.",
  });
  return handler.currentVersion.edgeArn;
}
