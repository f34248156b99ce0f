import { createHash } from "node:crypto";
import { Duration, FileSystem, Tags } from "aws-cdk-lib";
import * as lambda from "aws-cdk-lib/aws-lambda";
import { Construct } from "constructs";
import { MEMORY_MB, TIMEOUT_SECONDS } from "./constants.ts";
import { logsAndRole } from "./logs.ts";
import type { Architecture } from "./options.ts";

export interface SiteFunctionProps {
  codeFolder: string;
  architecture: Architecture;
  environment: Record<string, string>;
  maxConcurrency?: number;
}

/** The Rust function, behind a Function URL that takes only signed requests. */
export class SiteFunction extends Construct {
  readonly handler: lambda.Function;
  readonly url: string;
  /** Changes whenever an answer might: with the code or a setting. */
  readonly release: string;

  constructor(scope: Construct, id: string, props: SiteFunctionProps) {
    super(scope, id);
    const { codeFolder, environment } = props;
    this.handler = new lambda.Function(this, "Function", {
      description: "sudolink's pages and cards",
      runtime: lambda.Runtime.PROVIDED_AL2023,
      handler: "bootstrap",
      // The folder, not a zip of it: a zip holds the time, so each build would look new.
      code: lambda.Code.fromAsset(codeFolder),
      architecture:
        props.architecture === "arm64" ? lambda.Architecture.ARM_64 : lambda.Architecture.X86_64,
      memorySize: MEMORY_MB,
      timeout: Duration.seconds(TIMEOUT_SECONDS),
      reservedConcurrentExecutions: props.maxConcurrency,
      environment,
      ...logsAndRole(this),
    });
    // It tells the fuse to leave the owner's cap alone.
    if (props.maxConcurrency)
      Tags.of(this.handler).add("maxConcurrency", `${props.maxConcurrency}`);
    this.url = this.handler.addFunctionUrl({ authType: lambda.FunctionUrlAuthType.AWS_IAM }).url;
    this.release = createHash("sha256")
      .update(JSON.stringify([FileSystem.fingerprint(codeFolder), environment]))
      .digest("hex");
  }
}
