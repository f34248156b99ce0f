// The Lambda@Edge function, for CloudFront's origin-request event. It never goes on to the origin.

import { readFileSync } from "node:fs";
import { ModuleError, SiteModule } from "./module.js";

/**
 * @typedef {Record<string, { key?: string, value: string }[]>} Headers
 * @typedef {{ method: string, uri: string, querystring?: string, headers?: Headers }} Request
 * @typedef {{ config: { distributionDomainName: string }, request: Request }} Call
 */

const beside = (/** @type {string} */ name) => readFileSync(new URL(name, import.meta.url));

const code = new WebAssembly.Module(beside("site.wasm"));
// Lambda@Edge has no environment variables.
const settings = JSON.parse(beside("settings.json").toString());
const start = () => new SiteModule(new WebAssembly.Instance(code)).configure(settings);
let site = start();

/** @param {{ Records: { cf: Call }[] }} event */
export async function handler(event) {
  const { status, headers, body } = answer(event.Records[0].cf);
  // CloudFront counts the length itself, and refuses a response that gives it.
  const allowed = Object.entries(headers).filter(([name]) => name !== "content-length");
  const isText = /^text\/|json|svg/.test(headers["content-type"]);
  return {
    status: String(status),
    headers: Object.fromEntries(allowed.map(([key, value]) => [key, [{ key, value }]])),
    bodyEncoding: isText ? "text" : "base64",
    body: Buffer.from(body).toString(isText ? "utf8" : "base64"),
  };
}

/**
 * @param {Call} call
 * @returns {import("./module.js").Answer}
 */
function answer({ config, request: { method, uri, querystring, headers } }) {
  // The origin never comes from a header, which the viewer could forge.
  const origin = settings.variables.SUDOLINK_ORIGIN ?? `https://${config.distributionDomainName}`;
  const ifNoneMatch = headers?.["if-none-match"]?.map(({ value }) => value);
  try {
    return site.respond(origin, { method, path: uri, query: querystring, ifNoneMatch });
  } catch (error) {
    if (error instanceof ModuleError) {
      return {
        status: 400,
        headers: { "content-type": "text/plain; charset=utf-8", "cache-control": "no-store" },
        body: new TextEncoder().encode(`This request cannot be read: ${error.message}.\n`),
      };
    }
    // A panic leaves the module's memory in no known state.
    site = start();
    throw error;
  }
}
