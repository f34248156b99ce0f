// Writes dist/static/ or dist/edge/ from the built modules. The settings are the options in
// cdk.json, under any SUDOLINK_* variables.

import { readFileSync } from "node:fs";
import { edgeFiles } from "../lib/folders/edge.ts";
import { inInfra, writeFolder } from "../lib/folders/modules.ts";
import { hostFiles } from "../lib/folders/static.ts";
import { moduleSettings } from "../lib/logo.ts";
import { exitOnUsageError, readOptions, siteVariables, variableName } from "../lib/options.ts";
import { SETTING_RULES } from "../lib/rules.ts";

const [kind] = process.argv.slice(2);

exitOnUsageError(() => {
  const { context } = JSON.parse(readFileSync(inInfra("cdk.json"), "utf8"));
  for (const name of Object.keys(SETTING_RULES)) {
    context[name] = process.env[variableName(name)] || context[name];
  }
  const options = readOptions(context);
  const variables = siteVariables(options);
  if (process.env.SUDOLINK_ORIGIN) variables.SUDOLINK_ORIGIN = process.env.SUDOLINK_ORIGIN;

  const settings = moduleSettings(variables, options.logo);
  const files = kind === "edge" ? edgeFiles(settings) : hostFiles(settings);
  writeFolder(inInfra(`dist/${kind}`), files);
  console.error(`Built infra/dist/${kind}/`);
  if (kind === "static" && !variables.SUDOLINK_ORIGIN) {
    console.error("Set SUDOLINK_ORIGIN to the site's address, or few chats will show its card.");
  }
});
