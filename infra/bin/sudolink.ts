// The CDK app. With --build, as `npm run deploy` gives it, it builds the site first.

import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync } from "node:fs";
import { App } from "aws-cdk-lib";
import { hasModules, inInfra } from "../lib/folders/modules.ts";
import { withLogo } from "../lib/logo.ts";
import { exitOnUsageError, readOptions, UsageError, type Options } from "../lib/options.ts";
import { addStacks, needsCode } from "../lib/stacks.ts";

/** Returns the folder of the function's binary. Lambda@Edge does not use it. */
function builtFolder(app: App, { runtime, architecture, logo }: Options): string {
  const target = runtime === "edge" ? runtime : architecture;
  if (process.argv.includes("--build")) {
    const build = spawnSync(inInfra("../scripts/build"), [target], { stdio: "inherit" });
    if (build.status !== 0) throw new UsageError("The site could not be built.");
  }
  const folder = inInfra(`dist/${architecture}`);
  if (!needsCode(app)) {
    mkdirSync(folder, { recursive: true });
    return folder;
  }
  if (!hasModules() || (runtime !== "edge" && !existsSync(`${folder}/bootstrap`))) {
    throw new UsageError(
      `The function is not built for ${target}. Run \`npm run build -- ${target}\`, ` +
        "or `npm run deploy` to build and deploy.",
    );
  }
  return logo && runtime !== "edge" ? withLogo(folder, logo) : folder;
}

exitOnUsageError(() => {
  const app = new App();
  const options = readOptions(app.node.getAllContext(), process.env.CDK_DEFAULT_REGION);
  addStacks(app, options, builtFolder(app, options));
});
