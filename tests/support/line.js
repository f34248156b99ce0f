// The connection between a browser and a site. It can be cut, can hang, and can lead to another release.

import { once } from "node:events";
import { createServer, request } from "node:http";

/**
 * Gives its `origin` and `stop()`. Set `target` to a site's origin, and `state` to `up`, `cut`, `hanging` or
 * `stalling`, which hangs after an answer's first bytes. `changes` holds bodies to send in place of the site's, or
 * statuses, by a path's ending. `log` gets each path that is asked for.
 */
export async function startLine() {
  const server = createServer((asked, response) => {
    const { state, target, changes } = line;
    line.log.push(asked.url);
    if (state === "cut") return asked.socket.destroy();
    if (state === "hanging") return;
    if (state === "stalling")
      return response.writeHead(200, { "content-type": "text/html" }).write("<!");
    const [, change] = Object.entries(changes).find(([ending]) => asked.url.endsWith(ending)) ?? [];
    if (typeof change === "number") return response.writeHead(change).end();
    if (change) return response.writeHead(200, { "content-type": "text/javascript" }).end(change);
    const onward = request(
      target + asked.url,
      { method: asked.method, headers: asked.headers },
      (answer) => {
        // The browser's own cache would hide what the service worker does.
        const control = answer.headers["cache-control"] === "no-store" ? "no-store" : "no-cache";
        response.writeHead(answer.statusCode, { ...answer.headers, "cache-control": control });
        answer.pipe(response);
      },
    );
    asked.pipe(onward.on("error", () => response.writeHead(502).end()));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const line = {
    origin: `http://127.0.0.1:${server.address().port}`,
    state: "up",
    target: "",
    changes: {},
    log: [],
    /** Ends the requests that hang, and brings the line back. */
    reset(target = line.target) {
      server.closeAllConnections();
      Object.assign(line, { state: "up", target, changes: {}, log: [] });
    },
    stop: () => server.close().closeAllConnections(),
  };
  return line;
}
