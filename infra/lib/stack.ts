// Making a stack, and handing values from one to another.

import { CfnOutput, Fn, Stack, Tags } from "aws-cdk-lib";
import type { Construct } from "constructs";

export function newStack(app: Construct, name: string, region: string, holds: string) {
  const stack = new Stack(app, name, { env: { region }, description: `sudolink: ${holds}` });
  Tags.of(stack).add("app", "sudolink");
  return stack;
}

/** Hands a value to another stack as an output. Unlike an export, that works across regions. */
export function pass(from: Stack, output: string, value: string, to: Stack) {
  new CfnOutput(from, output, { value });
  return read(from, output, to);
}

export function read(from: Stack, output: string, to: Stack) {
  to.addStackDependency(from);
  return Fn.getStackOutput(from.stackName, output, from.region);
}
