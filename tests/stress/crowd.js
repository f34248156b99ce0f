// The clients of memory.js, in a thread of their own. Each comes back a second after it is closed.

import { connect } from "node:net";
import { workerData } from "node:worker_threads";

const { port, clients, mix } = workerData;
const ARRIVALS_A_SECOND = 2_000;

function join(kind) {
  const { bytes, reads } = kind;
  const onread = { buffer: Buffer.alloc(1), callback: () => false };
  const socket = connect({ port, host: "127.0.0.1", ...(reads !== "all" && { onread }) });
  if (reads === "all") socket.resume();
  else socket.pause();
  socket.write(bytes);
  const ticks = setInterval(() => {
    if (reads === "a byte a second") socket.resume();
    // A client that does not read learns of a reset only by writing.
    if (reads !== "all") socket.write("\r\n");
  }, 1_000);
  socket.on("error", () => {});
  socket.on("close", () => {
    clearInterval(ticks);
    setTimeout(join, 1_000, kind);
  });
}

const kinds = mix.map(({ send, reads }) => ({ bytes: Buffer.from(send), reads }));
for (let client = 0; client < clients; client++) {
  setTimeout(join, (1_000 * client) / ARRIVALS_A_SECOND, kinds[client % kinds.length]);
}
