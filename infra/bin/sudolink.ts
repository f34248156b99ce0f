// The CDK app. With --build, as `npm run deploy` gives it, it builds the function first.

import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { App } from "aws-cdk-lib";
import { BUNDLING_STACKS } from "aws-cdk-lib/cx-api";
import { withLogo } from "../lib/logo.ts";
import { readOptions, UsageError, type Architecture } from "../lib/options.ts";
import { addStacks } from "../lib/stacks.ts";

const inInfra = (path: string) => fileURLToPath(new URL(`../${path}`, import.meta.url));

/** `cdk bootstrap`, `list` and `destroy` run the app too, but ask for no stack's code. */
const needsCode = (app: App) => app.node.tryGetContext(BUNDLING_STACKS)?.length !== 0;

function builtFolder(app: App, architecture: Architecture): string {
  if (process.argv.includes("--build")) {
    const build = spawnSync(inInfra("../scripts/build-function"), [architecture], {
      stdio: "inherit",
    });
    if (build.status !== 0) throw new UsageError("The function could not be built.");
  }
  const folder = inInfra(`dist/${architecture}`);
  if (existsSync(`${folder}/bootstrap`)) return folder;

  if (!needsCode(app)) {
    mkdirSync(folder, { recursive: true });
    return folder;
  }
  throw new UsageError(
    `The function is not built for ${architecture}. Run \`npm run build -- ${architecture}\`, ` +
      "or `npm run deploy` to build and deploy.",
  );
}

try {
  const app = new App();
  const options = readOptions(app.node.getAllContext(), process.env.CDK_DEFAULT_REGION);
  const built = builtFolder(app, options.architecture);
  addStacks(app, options, options.logo && needsCode(app) ? withLogo(built, options.logo) : built);
} catch (error) {
  if (!(error instanceof UsageError)) throw error;
  console.error(error.message);
  process.exit(1);
}
