import { RemovalPolicy } from "aws-cdk-lib";
import { Role, ServicePrincipal } from "aws-cdk-lib/aws-iam";
import { LogGroup } from "aws-cdk-lib/aws-logs";
import type { Construct } from "constructs";
import { LOG_DAYS } from "./constants.ts";

/** For a function: a log group that expires, and a role that may only write to it. */
export function logsAndRole(scope: Construct) {
  const logGroup = new LogGroup(scope, "Logs", {
    retention: LOG_DAYS,
    removalPolicy: RemovalPolicy.DESTROY,
  });
  const role = new Role(scope, "Role", { assumedBy: new ServicePrincipal("lambda.amazonaws.com") });
  logGroup.grantWrite(role);
  return { logGroup, role };
}
