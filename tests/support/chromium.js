import { chromium } from "playwright-core";
import { findProgram } from "./process.js";

// The shell comes first: with no window to build, it runs the tests in half the time.
const NAMES = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"];

const OFFLINE_FLAGS = [
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-gpu",
  "--disable-quic",
  "--disable-sync",
  "--no-first-run",
  "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost",
];

/** Launches a headless Chromium that reaches loopback only. Gives Playwright's `Browser`. */
export function launchChromium(flags = []) {
  return chromium.launch({
    executablePath: findProgram("CHROMIUM", NAMES),
    args: [...OFFLINE_FLAGS, ...flags],
  });
}
