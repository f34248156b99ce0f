// Loads the built WebAssembly modules, which also render a deployment's static files and logo.

import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { ModuleError, SiteModule, type Settings } from "../../../crates/wasm/js/module.js";
import { UsageError } from "../usage-error.ts";

export type { Settings };

/** A folder's files, each by its path from the root, which starts with a slash. */
export type Files = Map<string, Uint8Array | string>;

/** A file of infra/, or of the package, whose bundle lies as deep as this file. */
export const inInfra = (name: string) => fileURLToPath(new URL(`../../${name}`, import.meta.url));

const moduleFile = (name: string) => inInfra(`dist/modules/${name}.wasm`);
const scriptFile = (name: string) => inInfra(`dist/scripts/${name}`);
export const hasModules = () =>
  [moduleFile("whole"), moduleFile("browser"), scriptFile("browser.wasm.br")].every(existsSync);
export const readModule = (name: "whole" | "browser") => readFileSync(moduleFile(name));
export const readScript = (name: string) => readFileSync(scriptFile(name));

let compiled: WebAssembly.Module | undefined;

/** Runs `work` with a fresh module. An input that it rejects becomes a `UsageError`. */
export function withModule<T>(subject: string, work: (module: SiteModule) => T): T {
  compiled ??= new WebAssembly.Module(readModule("whole"));
  try {
    return work(new SiteModule(new WebAssembly.Instance(compiled)));
  } catch (error) {
    if (!(error instanceof ModuleError)) throw error;
    throw new UsageError(`Wrong settings:\n  ${subject}${error.message}`);
  }
}

/** Makes `folder` hold these files and no others. */
export function writeFolder(folder: string, files: Files) {
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  for (const [name, content] of files) {
    mkdirSync(path.dirname(folder + name), { recursive: true });
    writeFileSync(folder + name, content);
  }
  return folder;
}
