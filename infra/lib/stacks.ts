// The stacks, and what passes between them. Without options there is only `Sudolink`.
//
// CloudFormation knows a resource by its construct path. Renaming or moving `Sudolink/Cdn` would
// make a new distribution with a new address, so a test pins it.

import { CfnOutput, RemovalPolicy, type App } from "aws-cdk-lib";
import { BUNDLING_STACKS } from "aws-cdk-lib/cx-api";
import { addBudget } from "./alarms.ts";
import { Cdn } from "./cdn.ts";
import { GLOBAL_REGION } from "./constants.ts";
import { addCertificate, addRecords } from "./domain.ts";
import { Fallback } from "./fallback.ts";
import { edgeFiles } from "./folders/edge.ts";
import { writeFolder, type Files } from "./folders/modules.ts";
import { assetsPath, bucketFiles, staticFiles } from "./folders/static.ts";
import { Invalidation } from "./invalidation.ts";
import { moduleSettings } from "./logo.ts";
import { siteVariables, type Options } from "./options.ts";
import { freePlan } from "./plan.ts";
import { edgeRuntime, regionalRuntime } from "./runtimes.ts";
import { newStack, passOutput } from "./stack.ts";

/** `cdk bootstrap`, `list` and `destroy` run the app too, but ask for no stack's code. */
export const needsCode = (app: App) => app.node.tryGetContext(BUNDLING_STACKS)?.length !== 0;

/** Adds the stacks to `app`. `codeFolder` holds the built `bootstrap`. */
export function addStacks(app: App, options: Options, codeFolder: string) {
  const { domain } = options;
  // A first deployment that fails has no links to keep.
  const removalPolicy = options.disposable
    ? RemovalPolicy.DESTROY
    : RemovalPolicy.RETAIN_ON_UPDATE_OR_DELETE;
  const settings = needsCode(app) && moduleSettings(siteVariables(options), options.logo);
  const pack = (filesOf: typeof staticFiles): Files => (settings ? filesOf(settings) : new Map());
  const staged = (name: string, files: Files) => writeFolder(`${app.outdir}/${name}`, files);

  const main = newStack(app, "Sudolink", options.region, "the site");
  const runtime =
    options.runtime === "edge"
      ? edgeRuntime(main, staged("edge", pack(edgeFiles)))
      : regionalRuntime(main, options, codeFolder);
  const files = bucketFiles(pack(staticFiles));
  const fallback = new Fallback(main, "Fallback", staged("static", files), removalPolicy);

  let certificateArn = domain?.certificateArn;
  if (domain?.hostedZoneId && !certificateArn) {
    const stack = newStack(app, "SudolinkCertificate", GLOBAL_REGION, "the certificate");
    const certificate = addCertificate(stack, domain.name, domain.hostedZoneId);
    certificate.applyRemovalPolicy(removalPolicy);
    certificateArn = passOutput(stack, "CertificateArn", certificate.certificateArn, main);
  }
  const plan = options.plan === "free" ? freePlan(main, removalPolicy) : undefined;

  const { distribution } = new Cdn(main, "Cdn", {
    source: runtime.source,
    fallback,
    assetsPath: assetsPath(files),
    domainName: domain?.name,
    certificateArn,
    webAclArn: plan?.webAclArn ?? options.webAclArn,
    removalPolicy,
  });
  const url = `https://${domain?.name ?? distribution.distributionDomainName}`;
  const release = runtime.release + fallback.release;
  new Invalidation(main, "Invalidation", distribution, release).after(
    ...runtime.connect(distribution.distributionId),
    ...(domain ? [] : [fallback.addOrigin(url)]),
  );

  plan?.subscribe(distribution.distributionId);
  if (domain?.hostedZoneId) addRecords(main, domain.name, domain.hostedZoneId, distribution);
  if (options.budget) addBudget(main, options.budget.usd, options.budget.email);

  const outputs = {
    Url: url,
    DistributionDomain: distribution.distributionDomainName,
    DistributionId: distribution.distributionId,
  };
  for (const [name, value] of Object.entries(outputs)) new CfnOutput(main, name, { value });
}
