import { once } from "node:events";
import { createServer } from "node:http";

/** Another site. `post(html)` gives the address of a long page with that in its middle. */
export async function startBlog() {
  const posts = [];
  const server = createServer(({ url }, response) => {
    const gap = '<p style="height:1500px">Words</p>';
    response.setHeader("content-type", "text/html");
    response.end(`<!doctype html><title>Blog</title>${gap}${posts[url.slice(1)] ?? ""}${gap}`);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    post: (html) => `http://127.0.0.1:${server.address().port}/${posts.push(html) - 1}`,
    stop: () => server.close().closeAllConnections(),
  };
}

/** With `sandbox`, as WordPress and others frame it. */
export const frameOf = (url, { width = 400, height = 680, sandbox } = {}) =>
  `<iframe src="${url}/embed" width="${width}" height="${height}" style="border:0"
    ${sandbox ? `sandbox="${sandbox}"` : ""}></iframe>`;
