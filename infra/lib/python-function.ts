import { fileURLToPath } from "node:url";
import { Duration, Validations } from "aws-cdk-lib";
import * as lambda from "aws-cdk-lib/aws-lambda";
import type { Construct } from "constructs";
import { logsAndRole } from "./logs.ts";

/** The code of `handlers/{name}.py`, with the module that it answers CloudFormation through. */
export const handlerCode = (name: string) => ({
  code: lambda.Code.fromAsset(fileURLToPath(new URL("../handlers", import.meta.url)), {
    exclude: ["*", ".*", `!${name}.py`, "!custom_resource.py"],
  }),
  handler: `${name}.handler`,
});

type Props = Pick<lambda.FunctionProps, "description" | "code" | "handler" | "environment">;

/** A small function that looks after the stack. */
export function addPythonFunction(scope: Construct, props: Props) {
  const handler = new lambda.Function(scope, "Function", {
    runtime: lambda.Runtime.PYTHON_3_14,
    timeout: Duration.minutes(2),
    ...logsAndRole(scope),
    ...props,
  });
  Validations.of(handler).acknowledge({
    id: "AwsSolutions-L1",
    reason: "The handler needs nothing newer, and this version is still supported.",
  });
  return handler;
}
