// Takes what another app shares with the installed site.

import { SHARED } from "./names.js";
import { worker } from "./release.js";

/**
 * One of the site's own links opens at once. Anything else goes to the home page's form.
 * @param {Request} request
 */
export async function receive(request) {
  const { scope } = worker.registration;
  const fields = await request.formData().catch(() => new FormData());
  const file = fields.get("file");
  // Some apps put a link in the text, and some in both.
  const [text, url] = ["text", "url"].map((name) => String(fields.get(name) ?? ""));
  const whole = text.includes(url) ? text : `${text}\n${url}`.trim();
  const hasFile = file instanceof Blob && file.size > 0;
  const links = hasFile ? [] : (whole.match(/https?:\/\/\S+/g) ?? []);
  if (links.length === 1 && links[0].startsWith(scope)) return Response.redirect(links[0], 303);
  if (hasFile || whole)
    await (await caches.open(SHARED)).put("/", new Response(hasFile ? file : whole));
  return Response.redirect(`${scope}#shared`, 303);
}
