// Making a stack, and handing values from one to another.

import { CfnOutput, Fn, Stack, Tags } from "aws-cdk-lib";
import type { Construct } from "constructs";

export function newStack(app: Construct, name: string, region: string, contents: string) {
  const stack = new Stack(app, name, { env: { region }, description: `sudolink: ${contents}` });
  Tags.of(stack).add("app", "sudolink");
  return stack;
}

/** Hands a value to another stack as an output. Unlike an export, that works across regions. */
export function passOutput(from: Stack, output: string, value: string, to: Stack) {
  new CfnOutput(from, output, { value });
  return readOutput(from, output, to);
}

export function readOutput(from: Stack, output: string, to: Stack) {
  to.addStackDependency(from);
  return Fn.getStackOutput(from.stackName, output, from.region);
}
