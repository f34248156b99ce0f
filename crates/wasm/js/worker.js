import { textFor } from "./browser.js";

onmessage = async ({ data, ports: [port] }) =>
  port.postMessage(await textFor(data).catch(() => undefined));
