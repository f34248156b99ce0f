// Usage: node tests/release/record.js PROGRAM
// Prints the answers of PROGRAM, the `sudolink` of a release, as one line of JSON each.

import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { startServer } from "../support/server.js";
import { askProgram, askServer, COMMANDS, ORIGIN, PATHS, SETTINGS } from "./questions.js";

const program = path.resolve(process.argv[2]);
const server = await startServer(["--origin", ORIGIN], SETTINGS, program);
for (const path of PATHS) {
  console.log(JSON.stringify({ path, answer: await askServer(server.origin, path) }));
}
await server.stop();

const scratch = mkdtempSync(path.join(tmpdir(), "sudolink-"));
for (const command of COMMANDS) {
  console.log(JSON.stringify({ command, answer: askProgram(program, command, scratch) }));
}
rmSync(scratch, { recursive: true });
