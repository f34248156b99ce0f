import { chmodSync, cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { LOGO_FILE } from "./constants.ts";
import { withModule, type Settings } from "./folders/modules.ts";

/** Uses the site's own decoder, so that a bad logo fails the deployment and not the live site. */
function prepareLogo(file: string) {
  const subject = `logo: cannot use ${JSON.stringify(file)}: `;
  const content = readFileSync(file).toString("base64");
  return Buffer.from(withModule(subject, (module) => module.call("prepare_logo", content).body));
}

/** The settings as the modules take them, from the variables and the logo's file. */
export function moduleSettings(given: Record<string, string>, logo?: string): Settings {
  const variables = Object.entries(given).filter(([name]) => name !== "SUDOLINK_LOGO");
  const prepared = logo && prepareLogo(logo).toString("base64");
  return { variables: Object.fromEntries(variables.sort()), logo: prepared };
}

/** Gives a folder with the built function and the logo. */
export function withLogo(codeFolder: string, logo: string): string {
  const folder = `${codeFolder}-with-logo`;
  const prepared = path.join(folder, LOGO_FILE);
  rmSync(folder, { recursive: true, force: true });
  cpSync(codeFolder, folder, { recursive: true });
  writeFileSync(prepared, prepareLogo(logo));
  // Lambda runs as another user, whatever the owner's umask.
  chmodSync(prepared, 0o644);
  return folder;
}
