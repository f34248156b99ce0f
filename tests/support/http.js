import { once } from "node:events";
import http from "node:http";
import { buffer } from "node:stream/consumers";

/**
 * One request, sent as given: unlike `fetch`, this keeps a Host header and an odd path, and follows
 * no redirect. Gives `status`, `headers`, `body` (bytes) and `text`.
 */
export async function request(origin, path, options = {}) {
  // A kept connection may have been closed as idle while the test was busy, so each is new.
  const sent = http.request(origin, { path, agent: false, ...options }).end();
  const [response] = await once(sent, "response");
  const body = await buffer(response);
  return { status: response.statusCode, headers: response.headers, body, text: body.toString() };
}
