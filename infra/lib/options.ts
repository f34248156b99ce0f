import { DEFAULT_ALLOWANCE_USD } from "./allowance.ts";
import { LOGO_FILE } from "./constants.ts";
import { NEEDS, RULED_OUT, RULES, SETTING_RULES, type OptionName } from "./rules.ts";

/** A mistake of the owner's, shown without a stack trace. */
export class UsageError extends Error {}

/** Runs a command. On a `UsageError`, it prints the message and exits with status 1. */
export function exitOnUsageError(command: () => void) {
  try {
    command();
  } catch (error) {
    if (!(error instanceof UsageError)) throw error;
    console.error(error.message);
    process.exit(1);
  }
}

export type Architecture = "arm64" | "x86_64";

/** The owner's choices, which docs/running/deploy.md describes. */
export interface Options {
  runtime: "lambda" | "edge";
  plan?: "free";
  architecture: Architecture;
  region: string;
  secondRegion?: string;
  domain?: Domain;
  webAclArn?: string;
  budget?: { usd: number; email: string };
  alarmEmail?: string;
  errorAlarm: boolean;
  /** The daily allowance. Without one there is no fuse. */
  allowanceUsd?: number;
  maxConcurrency?: number;
  disposable: boolean;
  /** The owner's file, which goes into the function's zip. */
  logo?: string;
  /** The site's SUDOLINK_* variables. */
  settings: Record<string, string>;
}

export interface Domain {
  name: string;
  hostedZoneId?: string;
  certificateArn?: string;
}

type Given = Partial<Record<OptionName, string>>;

/** Lambda allows 4 KB of variables, and the origin takes up to 300 bytes of that. */
const MAX_SETTINGS_BYTES = 3700;

/** The options in the CDK context. Throws a `UsageError` that lists all that is wrong. */
export function readOptions(context: Record<string, unknown>, defaultRegion = "us-east-1") {
  const { given, problems } = check(context);
  const { region = defaultRegion, domain, hostedZoneId, certificateArn, alarmEmail } = given;
  const settings = variables(given.logo ? { ...given, logo: `/var/task/${LOGO_FILE}` } : given);
  if (given.secondRegion === region) {
    problems.push(`secondRegion: must differ from the first region, ${region}`);
  }
  if (Buffer.byteLength(JSON.stringify(settings)) > MAX_SETTINGS_BYTES) {
    problems.push("the site's settings must fit in Lambda's 4 KB of variables");
  }
  const allowanceUsd = allowance(given);
  if (alarmEmail && !allowanceUsd && !given.budgetUsd && !given.errorAlarm) {
    problems.push("alarmEmail: needs the fuse, budgetUsd or errorAlarm");
  }
  if (problems.length > 0) {
    throw new UsageError(["Wrong options (see docs/running/deploy.md):", ...problems].join("\n  "));
  }

  const options: Options = {
    runtime: given.runtime === "edge" ? "edge" : "lambda",
    plan: given.plan === "free" ? "free" : undefined,
    allowanceUsd,
    alarmEmail,
    errorAlarm: given.errorAlarm === "true",
    architecture: given.architecture === "x86_64" ? "x86_64" : "arm64",
    region,
    secondRegion: given.secondRegion,
    webAclArn: given.webAclArn,
    disposable: given.disposable === "true",
    logo: given.logo,
    settings,
  };
  if (domain) options.domain = { name: domain.toLowerCase(), hostedZoneId, certificateArn };
  if (given.budgetUsd && alarmEmail) {
    options.budget = { usd: Number(given.budgetUsd), email: alarmEmail };
  }
  if (given.maxConcurrency) options.maxConcurrency = Number(given.maxConcurrency);
  return options;
}

function allowance({ fuse = "on", runtime }: Given) {
  if (runtime === "edge" || isOff(fuse)) return undefined;
  return Number(fuse) || DEFAULT_ALLOWANCE_USD;
}

const isOff = (value: string) => value === "off" || value === "false";

function check(context: Record<string, unknown>) {
  const given: Given = {};
  const problems: string[] = [];
  for (const [name, value] of Object.entries(context)) {
    if (!isOption(name)) {
      // CDK's own keys have punctuation. A misspelt `domain`, if ignored, would break every link.
      if (/^\w+$/.test(name)) problems.push(`${name}: is not an option`);
      continue;
    }
    const text = typeof value === "object" && value ? undefined : String(value ?? "");
    const [isValid, must] = RULES[name];
    if (text === undefined) problems.push(`${name}: must be text, not a list or an object`);
    if (!text?.trim() || (text === "false" && isFlag(name))) continue;
    if (!isValid(text)) problems.push(`${name}: must ${must}; it is ${JSON.stringify(text)}`);
    given[name] = text;
  }
  for (const name of Object.keys(given).filter(isOption)) {
    const needs = NEEDS[name];
    if (needs?.every((other) => !given[other])) {
      problems.push(`${name}: needs ${needs.join(" or ")}`);
    }
  }
  for (const { by, value, options } of RULED_OUT.filter((it) => given[it.by] === it.value)) {
    for (const [name, [reason, allowed]] of Object.entries(options)) {
      const found = given[name as OptionName];
      if (found && !allowed?.test(found)) problems.push(`${name}: ${by}=${value} ${reason}`);
    }
  }
  return { given, problems };
}

const isOption = (name: string): name is OptionName => Object.hasOwn(RULES, name);
const isFlag = (name: OptionName) => name === "errorAlarm" || name === "disposable";

/** The variable that holds a setting: SUDOLINK_SITE_NAME for `siteName`. */
export const variableName = (name: string) =>
  `SUDOLINK_${name.replace(/[A-Z]/g, "_$&").toUpperCase()}`;

/** The settings with the origin, where that is known before the deployment. */
export const siteVariables = ({ domain, settings }: Options): Record<string, string> => ({
  ...(domain && { SUDOLINK_ORIGIN: `https://${domain.name}` }),
  ...settings,
});

function variables(given: Given): Record<string, string> {
  const settings = Object.entries(given).filter(([name]) => name in SETTING_RULES);
  // Sorted, so that the order of the options makes no diff.
  return Object.fromEntries(settings.map(([name, value]) => [variableName(name), value]).sort());
}
