// The two ways to run the site: the Rust function in one region or two, or Lambda@Edge.

import { CfnOutput, FileSystem, type Stack } from "aws-cdk-lib";
import { Topic, type ITopic } from "aws-cdk-lib/aws-sns";
import type { Construct } from "constructs";
import { addErrorAlarm, addTopic } from "./alarms.ts";
import { limits } from "./allowance.ts";
import { allowCloudFront, type Source } from "./cdn.ts";
import { GLOBAL_REGION, ORIGIN_HEADER } from "./constants.ts";
import { addEdgeFunction } from "./edge-function.ts";
import { Fuse } from "./fuse.ts";
import { siteVariables, type Options } from "./options.ts";
import { SiteFunction } from "./site-function.ts";
import { newStack, passOutput, readOutput } from "./stack.ts";

export interface Runtime {
  source: Source;
  /** Changes whenever an answer might. */
  release: string;
  /** Lets the distribution call it. Gives what must be in place before the cache is emptied. */
  connect(distributionId: string): Construct[];
}

export function edgeRuntime(main: Stack, folder: string): Runtime {
  const stack = newStack(main.node.root, "SudolinkEdge", GLOBAL_REGION, "the edge function");
  const versionArn = passOutput(stack, "VersionArn", addEdgeFunction(stack, folder), main);
  return { source: { versionArn }, release: FileSystem.fingerprint(folder), connect: () => [] };
}

export function regionalRuntime(main: Stack, options: Options, codeFolder: string): Runtime {
  const { architecture, maxConcurrency, secondRegion, allowanceUsd, alarmEmail } = options;
  const environment = {
    ...(!options.domain && { SUDOLINK_ORIGIN_HEADER: ORIGIN_HEADER }),
    ...siteVariables(options),
  };
  function addSite(stack: Stack) {
    const props = { codeFolder, architecture, maxConcurrency, environment };
    const { handler, url, release } = new SiteFunction(stack, "Site", props);
    const sendsMail = alarmEmail && (options.errorAlarm || allowanceUsd);
    const topic = sendsMail ? addTopic(stack, alarmEmail) : undefined;
    if (topic && options.errorAlarm) addErrorAlarm(stack, handler, topic);
    return { stack, handler, url, release, topic };
  }
  const site = addSite(main);
  const standby =
    secondRegion &&
    addSite(newStack(main.node.root, "SudolinkStandby", secondRegion, "the second region"));
  new CfnOutput(main, "FunctionUrl", { value: site.url });

  // Each region has a fuse, or a flood that the first throttles would go on in the second.
  function grantAccess(stack: Stack, functionArn: string, distributionId: string, topic?: ITopic) {
    const { access, permission } = allowCloudFront(stack, functionArn, distributionId);
    if (!allowanceUsd) return access;
    new Fuse(stack, "Fuse", {
      permission,
      topic,
      limits: limits(architecture, allowanceUsd, standby ? 2 : 1),
      release: `${site.release}-${architecture}-${maxConcurrency ?? "default"}`,
    }).node.addDependency(access);
    return access;
  }

  return {
    source: {
      functionUrl: site.url,
      standbyUrl: standby ? passOutput(standby.stack, "FunctionUrl", standby.url, main) : undefined,
    },
    release: site.release,
    connect(distributionId) {
      // The standby's permission depends on the distribution, which depends on the standby, so it
      // needs a third stack.
      if (standby) {
        const { stack: home, handler, topic } = standby;
        const name = "SudolinkStandbyAccess";
        const stack = newStack(main.node.root, name, home.region, "CloudFront's access");
        const functionArn = passOutput(home, "FunctionArn", handler.functionArn, stack);
        const standbyTopic =
          topic &&
          Topic.fromTopicArn(stack, "Topic", passOutput(home, "TopicArn", topic.topicArn, stack));
        grantAccess(stack, functionArn, readOutput(main, "DistributionId", stack), standbyTopic);
      }
      return [
        site.handler,
        grantAccess(main, site.handler.functionArn, distributionId, site.topic),
      ];
    },
  };
}
