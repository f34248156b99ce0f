import { spawnSync } from "node:child_process";
import { chmodSync, cpSync, rmSync } from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { LOGO_FILE } from "./constants.ts";
import { UsageError } from "./options.ts";

/**
 * Gives a folder with the built function and the logo. The site's own code prepares the logo, so a
 * file that it cannot read stops the deployment, and never the site.
 */
export function withLogo(codeFolder: string, logo: string): string {
  const folder = `${codeFolder}-with-logo`;
  const prepared = path.join(folder, LOGO_FILE);
  rmSync(folder, { recursive: true, force: true });
  cpSync(codeFolder, folder, { recursive: true });

  console.error("Preparing the logo. The first time, this builds the sudolink command.");
  const command = ["logo", path.resolve(logo), "--output", prepared];
  const run = spawnSync(
    "cargo",
    ["run", "--quiet", "--locked", "-p", "sudolink", "--", ...command],
    {
      cwd: fileURLToPath(new URL("../..", import.meta.url)),
      encoding: "utf8",
    },
  );
  if (run.status !== 0) {
    const cause = run.error?.message ?? run.stderr.trim().replace(/^sudolink: /, "");
    throw new UsageError(`Wrong options (see docs/settings.md):\n  logo: ${cause}`);
  }
  // Lambda runs as another user, whatever the owner's umask.
  chmodSync(prepared, 0o644);
  return folder;
}
