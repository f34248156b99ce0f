// Finding the built binaries, and running programs in the background.

import { execFileSync, spawn } from "node:child_process";
import { existsSync } from "node:fs";
import path from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";

const PATIENCE_MS = 60_000;

/** The root of the repository. */
export const root = fileURLToPath(new URL("../..", import.meta.url));

let metadata;

/** Cargo's folder for what it builds. */
export function targetFolder() {
  metadata ??= execFileSync("cargo", ["metadata", "--no-deps", "--format-version=1"], {
    cwd: root,
  });
  return JSON.parse(metadata).target_directory;
}

/** The path of a binary of the debug build. */
export function binary(name) {
  const file = path.join(targetFolder(), "debug", name);
  if (!existsSync(file)) throw new Error(`${file} is missing: run \`cargo build --workspace\``);
  return file;
}

/** The program that an environment variable names, or else the first of `usual` on the PATH. */
export function findProgram(variable, usual) {
  const names = process.env[variable] ? [process.env[variable]] : usual;
  const folders = (process.env.PATH ?? "").split(path.delimiter);
  const found = names
    .flatMap((name) => (name.includes(path.sep) ? name : folders.map((f) => path.join(f, name))))
    .find((file) => existsSync(file));
  if (!found) throw new Error(`Cannot find ${names.join(" or ")}: set ${variable} to its path`);
  return found;
}

/**
 * Starts a program, with `env` added to the environment. The user's own SUDOLINK_* settings are
 * left out. `lines` collects its standard output.
 */
export function start(command, args = [], env = {}) {
  const inherited = Object.entries(process.env).filter(([name]) => !name.startsWith("SUDOLINK_"));
  const child = spawn(command, args, {
    cwd: root,
    env: { ...Object.fromEntries(inherited), ...env },
    stdio: ["ignore", "pipe", "pipe"],
  });
  const kill = () => child.kill("SIGKILL");
  process.once("exit", kill);

  const lines = [];
  let errors = "";
  let running = true;
  createInterface({ input: child.stdout }).on("line", (line) => lines.push(line));
  child.stderr.setEncoding("utf8").on("data", (text) => (errors += text));
  child.on("error", (error) => (errors += error.message));
  const ended = new Promise((resolve) => child.on("close", resolve)).then((status) => {
    running = false;
    process.off("exit", kill);
    return status;
  });

  /** Sends a signal, and gives the exit status, or null if the signal killed the program. */
  function signal(name) {
    child.kill(name);
    return ended;
  }

  async function stop() {
    await signal("SIGKILL");
  }

  /** Polls `probe` for a truthy value. Throws if the program ends, or takes too long, first. */
  async function waitFor(what, probe) {
    const deadline = Date.now() + PATIENCE_MS;
    while (running && Date.now() < deadline) {
      const found = await probe();
      if (found) return found;
      await sleep(10);
    }
    await stop();
    throw new Error(`${command} never gave ${what}:\n${lines.join("\n")}\n${errors}`);
  }

  return { pid: child.pid, lines, waitFor, signal, stop };
}
