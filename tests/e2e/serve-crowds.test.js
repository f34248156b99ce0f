// `sudolink serve` among many clients and slow ones. tests/stress/memory.js measures its memory.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { connect } from "node:net";
import { text } from "node:stream/consumers";
import { describe, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { request } from "../support/http.js";
import { binary } from "../support/process.js";
import { startServer } from "../support/server.js";

const USUAL = "/SAAgAdElASApAhrEeuAm-tVse4gb_A";
const HARDEST = "/Ah3gBgSiIDgiIZiQlmdHZpgZ-WMcA";
const EASY_FORMS = ["/new", `/new?text=${USUAL.slice(1)}&preview`, `/set${USUAL}${USUAL}`];
const onLinux = { skip: process.platform !== "linux" };

const asking = (path, headers = "") => `GET ${path} HTTP/1.1\r\nHost: a\r\n${headers}\r\n`;
/** Their answers are far more than the kernel's buffers hold. */
const MANY_PAGES = asking(`${USUAL}/steps`).repeat(30);
const pagesIn = (reply) => reply.match(/<\/html>/g)?.length ?? 0;

/** The server at `origin`, and clients of it that end with the test. */
function clientsOf(t, origin) {
  const status = async (path) => (await request(origin, path)).status;
  /** Sends `bytes`, and reads nothing until it is resumed. */
  async function open(bytes, options) {
    const socket = connect({ port: new URL(origin).port, host: "127.0.0.1", ...options }).pause();
    t.after(() => socket.destroy());
    await once(socket, "connect");
    socket.on("error", () => {}).write(bytes);
    return socket;
  }
  async function openMany(count, bytes) {
    const sockets = [];
    while (sockets.length < count) sockets.push(await open(bytes));
    return sockets;
  }
  /** A client that does not read learns of a reset only by writing. A crash would close it too. */
  async function untilDropped(socket, trickle = "\r\n") {
    while (!socket.destroyed) {
      socket.write(trickle);
      await sleep(200);
    }
    assert.equal(await status("/healthz"), 200);
  }
  return { origin, status, open, openMany, untilDropped };
}

async function useServer(t) {
  const server = await startServer();
  t.after(server.stop);
  return clientsOf(t, server.origin);
}

/** Starts the server after a shell command, and reads none of its output but the first line. */
async function useServerAfter(t, command, ...args) {
  const script = `${command}; exec "$0" serve --port 0 "$@"`;
  const stdio = ["ignore", "pipe", "ignore"];
  const child = spawn("bash", ["-c", script, binary("sudolink"), ...args], { stdio });
  t.after(() => child.kill("SIGKILL"));
  const [example] = await once(child.stdout, "data");
  child.stdout.pause();
  return { child, ...clientsOf(t, new URL(example.toString()).origin) };
}

function slowClients() {
  test("one that half-closes gets its answers", async (t) => {
    const { open } = await useServer(t);
    const socket = await open(asking(HARDEST) + asking(USUAL));
    assert.equal(pagesIn(await text(socket.end())), 2);
  });

  test("those that never read are dropped, and others are answered meanwhile", async (t) => {
    const { openMany, status, untilDropped } = await useServer(t);
    const sockets = await openMany(60, MANY_PAGES);
    const dropped = Promise.all(sockets.map((socket) => untilDropped(socket)));
    assert.equal(await status(USUAL), 200);
    assert.ok(sockets.every((socket) => !socket.destroyed));
    await dropped;
  });

  test("one that reads a byte a second is dropped", async (t) => {
    const { open, untilDropped } = await useServer(t);
    const socket = await open(MANY_PAGES, {
      onread: { buffer: Buffer.alloc(1), callback: () => false },
    });
    const reading = setInterval(() => socket.resume(), 1_000);
    t.after(() => clearInterval(reading));
    await untilDropped(socket);
  });

  test("one that trickles its head or a body is dropped", async (t) => {
    const { open, untilDropped } = await useServer(t);
    const beginnings = ["GET / HTTP/1.1\r\nX: ", asking("/", "Content-Length: 99999999\r\n")];
    await Promise.all(beginnings.map(async (bytes) => untilDropped(await open(bytes), "a")));
  });

  test("one that reads slowly but steadily outlasts one that does not read", async (t) => {
    const { open, untilDropped } = await useServer(t);
    let [reply, isSlow] = ["", true];
    const callback = (count, buffer) => {
      reply += buffer.toString("latin1", 0, count);
      return !isSlow;
    };
    const last = asking(USUAL, "Connection: close\r\n");
    const phone = await open(MANY_PAGES + last, {
      onread: { buffer: Buffer.alloc(8_000), callback },
    });
    const closed = once(phone, "close");
    const reading = setInterval(() => phone.resume(), 250);
    t.after(() => clearInterval(reading));
    while (reply.length < 16_000) await sleep(50);
    await untilDropped(await open(MANY_PAGES));
    isSlow = false;
    await closed;
    assert.equal(pagesIn(reply), 31);
  });
}

function crowds() {
  for (const [name, path] of [
    ["hard puzzles", HARDEST],
    ["boards", `${USUAL}/board.png`],
  ]) {
    test(`cheap requests pass a queue of ${name}, and what overfills it gets a 429`, async (t) => {
      const { origin, status } = await useServer(t);
      let answered = 0;
      const refusal = await Promise.any(
        Array.from({ length: 700 }, async () => {
          const response = await request(origin, path);
          if (response.status === 200) answered++;
          assert.equal(response.status, 429);
          return response;
        }),
      );
      assert.equal(refusal.headers["retry-after"], "10");
      assert.equal(refusal.headers["cache-control"], "no-store");
      for (const cheap of [
        "/healthz",
        "/",
        USUAL,
        `${USUAL}.png`,
        `${HARDEST}.txt`,
        ...EASY_FORMS,
      ]) {
        assert.equal(await status(cheap), 200, cheap);
      }
      assert.ok(answered < 200, `${answered} went first`);
    });
  }

  test("at the limit on connections, the oldest makes way for a newcomer", async (t) => {
    const { openMany, status } = await useServer(t);
    const sockets = await openMany(950, "GET / HTTP/1.1\r\nX: a");
    assert.equal(await status(USUAL), 200);
    const finish = (socket) => text(socket.end("\r\n\r\n")).catch(() => "");
    assert.equal(pagesIn(await finish(sockets.at(-1))), 1);
    assert.equal(await finish(sockets[0]), "");
  });

  test("a head over 72 KB gets a 431", async (t) => {
    const { origin } = await useServer(t);
    const headers = { cookie: "a".repeat(72 * 1024) };
    assert.equal((await request(origin, "/", { headers })).status, 431);
  });

  test("idle connections that take every descriptor make way for a newcomer", async (t) => {
    const { openMany, status } = await useServerAfter(t, "ulimit -n 64");
    const sockets = await openMany(100, "");
    assert.equal(await status(USUAL), 200);
    assert.equal(pagesIn(await text(sockets.at(-1).end(asking(USUAL)))), 1);
  });

  for (const [count, limit] of [
    [128, "-v 524288"],
    [8, "-v 262144"],
  ]) {
    test(`${count} boards at once are drawn under ulimit ${limit}`, onLinux, async (t) => {
      const { status } = await useServerAfter(t, `ulimit ${limit}`, "--log");
      const paths = [...Array(count).fill(`${USUAL}/board.png`), `${HARDEST}/steps`, "/new"];
      assert.deepEqual(new Set(await Promise.all(paths.map(status))), new Set([200]));
    });
  }

  test("a log that nobody reads stalls neither the answers nor the exit", async (t) => {
    const { child, open } = await useServerAfter(t, "true", "--log");
    const socket = await open(asking("/healthz").repeat(10_000));
    assert.equal((await text(socket.end())).match(/^ok$/gm).length, 10_000);
    child.kill("SIGTERM");
    assert.deepEqual(await once(child, "exit"), [0, null]);
  });
}

// The slow clients mostly wait, so the crowds run meanwhile.
describe("the local server", { concurrency: true, timeout: 240_000 }, () => {
  describe("with slow clients", { concurrency: true }, slowClients);
  describe("in a crowd", { concurrency: 1 }, crowds);
});
