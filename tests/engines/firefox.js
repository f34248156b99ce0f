// Firefox as Debian ships it, driven over WebDriver BiDi.

import { launch } from "puppeteer-core";
import { findProgram } from "../support/process.js";

/** Firefox takes no proxy to loopback, so all else ends at a closed port. */
const OFFLINE = {
  "network.proxy.type": 1,
  "network.proxy.socks": "127.0.0.1",
  "network.proxy.socks_port": 1,
  "network.proxy.failover_direct": false,
  "network.proxy.allow_bypass": false,
  "network.dns.disabled": true,
};

export async function launchFirefox() {
  const browser = await launch({
    browser: "firefox",
    executablePath: findProgram("FIREFOX", ["firefox-esr", "firefox"]),
    extraPrefsFirefox: OFFLINE,
    defaultViewport: { width: 1200, height: 800 },
  });
  const page = await browser.newPage();
  let frame = page.mainFrame();
  return {
    version: await browser.version(),
    goto: (url) => (frame = page.mainFrame()).goto(url),
    reload: () => page.reload(),
    click: (selector) => frame.click(selector),
    type: (selector, text) => frame.type(selector, text),
    run: (code, value) => frame.evaluate(code, value),
    enterFrame: async () => (frame = await (await page.$("iframe")).contentFrame()),
    close: () => browser.close(),
  };
}
