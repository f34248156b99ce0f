// CloudFront's flat-rate Free plan, and the web ACL that it requires.

import type { RemovalPolicy, Stack } from "aws-cdk-lib";
import { CfnSubscription } from "aws-cdk-lib/aws-pricingplanmanager";
import { CfnWebACL } from "aws-cdk-lib/aws-wafv2";
import type { Construct } from "constructs";
import { distributionArn } from "./cdn.ts";
import { GLOBAL_REGION } from "./constants.ts";
import { newStack, passOutput, readOutput } from "./stack.ts";

/**
 * The limit for one IP address in five minutes. A class of 30 behind one router can each open a
 * puzzle and take 50 hints; typing a whole grid into the form takes under 200.
 */
const MAX_REQUESTS = 2000;

/** Gives the web ACL for the distribution of `main`, and a function that then subscribes it. */
export function freePlan(main: Stack, removalPolicy: RemovalPolicy) {
  // Sharing a stack means that a refused subscription rolls back the web ACL too.
  if (main.region === GLOBAL_REGION) {
    const webAclArn = addWebAcl(main, removalPolicy);
    return { webAclArn, subscribe: (id: string) => subscribe(main, id, webAclArn, removalPolicy) };
  }
  // The subscription depends on the distribution, which depends on the web ACL, so each needs its
  // own stack.
  const firewall = newStack(main.node.root, "SudolinkFirewall", GLOBAL_REGION, "the web ACL");
  return {
    webAclArn: passOutput(firewall, "WebAclArn", addWebAcl(firewall, removalPolicy), main),
    subscribe() {
      const stack = newStack(main.node.root, "SudolinkPlan", GLOBAL_REGION, "the Free plan");
      const webAclArn = readOutput(firewall, "WebAclArn", stack);
      subscribe(stack, readOutput(main, "DistributionId", stack), webAclArn, removalPolicy);
    },
  };
}

/** It has none of AWS's managed rules, which refuse the form's query beyond 2,048 bytes. */
function addWebAcl(scope: Construct, removalPolicy: RemovalPolicy) {
  // Samples would hold visitors' addresses and puzzles.
  const visibility = (metricName: string) => ({
    metricName,
    cloudWatchMetricsEnabled: true,
    sampledRequestsEnabled: false,
  });
  const acl = new CfnWebACL(scope, "WebAcl", {
    scope: "CLOUDFRONT",
    defaultAction: { allow: {} },
    visibilityConfig: visibility("sudolink"),
    rules: [
      {
        name: "flood",
        priority: 0,
        action: { block: {} },
        statement: {
          rateBasedStatement: {
            aggregateKeyType: "IP",
            limit: MAX_REQUESTS,
            evaluationWindowSec: 300,
          },
        },
        visibilityConfig: visibility("sudolink-flood"),
      },
    ],
  });
  acl.applyRemovalPolicy(removalPolicy);
  return acl.attrArn;
}

/** The subscription is retained with the distribution, since the web ACL is billed without it. */
function subscribe(
  scope: Construct,
  distributionId: string,
  webAclArn: string,
  removalPolicy: RemovalPolicy,
) {
  new CfnSubscription(scope, "Subscription", {
    planFamily: "CloudFront",
    planTier: "FREE",
    resourceArns: [distributionArn(distributionId), webAclArn],
  }).applyRemovalPolicy(removalPolicy);
}
