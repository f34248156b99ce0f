// WebKitGTK on a screen of its own, driven over WebDriver.

import { freePort, isListening } from "../support/ports.js";
import { start } from "../support/process.js";

export async function launchWebKit() {
  const screen = start("Xvfb", [
    "-displayfd",
    "1",
    "-screen",
    "0",
    "1400x1000x24",
    "-nolisten",
    "tcp",
  ]);
  const display = await screen.waitFor("a display", () => screen.lines[0]);
  const port = await freePort();
  const driver = start("WebKitWebDriver", [`--port=${port}`], {
    DISPLAY: `:${display}`,
    // Containers have no graphics card, no desktop, and no namespaces for WebKit's own sandbox.
    WEBKIT_DISABLE_COMPOSITING_MODE: "1",
    WEBKIT_DISABLE_SANDBOX_THIS_IS_DANGEROUS: "1",
    NO_AT_BRIDGE: "1",
  });
  await driver.waitFor("an open port", () => isListening(port));

  let base = `http://127.0.0.1:${port}/session`;
  async function send(path, body = {}, method = "POST") {
    const signal = AbortSignal.timeout(60_000);
    const response = await fetch(base + path, { method, body: JSON.stringify(body), signal });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  }
  const { sessionId, capabilities } = await send("", { capabilities: {} });
  base += `/${sessionId}`;
  const element = (value) => send("/element", { using: "css selector", value });
  const at = async (selector) => `/element/${Object.values(await element(selector))[0]}`;
  await send("/window/rect", { width: 1200, height: 900 });

  return {
    version: capabilities.browserVersion,
    goto: (url) => send("/url", { url }),
    reload: () => send("/refresh"),
    click: async (selector) => send(`${await at(selector)}/click`),
    type: async (selector, text) => send(`${await at(selector)}/value`, { text }),
    run: (code, value) =>
      send("/execute/sync", { script: `return (${code})(arguments[0])`, args: [value ?? null] }),
    enterFrame: async () => send("/frame", { id: await element("iframe") }),
    async close() {
      try {
        await send("", {}, "DELETE");
      } finally {
        await driver.stop();
        await screen.signal("SIGTERM");
      }
    },
  };
}
