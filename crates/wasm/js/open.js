// Replaces the fallback page with the site's response for the current URL.

import { loadSite, textFor } from "./browser.js";
import { preserveScroll } from "./returning.js";

export async function open() {
  const answer = await loadSite();
  let response = answer(location);
  while (response.headers.location) {
    history.replaceState(history.state, "", response.headers.location + location.hash);
    response = answer(location);
  }
  // The page's scripts ask this in place of the server: see assets/web/scripts/request.js.
  Object.assign(globalThis, { askLocally: textFor });

  if (response.headers["content-type"].startsWith("text/html")) showPage(response);
  else showFile(response);
}

/** @param {import("./module.js").Answer} response */
function showPage({ headers, body }) {
  // Browsers do not support `frame-ancestors` in a meta tag.
  const policy = headers["content-security-policy"].replace(/; frame-ancestors .*/, "");
  // The configured origin may differ from the host that served this page.
  const allowed = policy.replaceAll("'self'", `'self' ${location.protocol}//${location.host}`);
  const tags =
    `<meta http-equiv="content-security-policy" content="${allowed}">` +
    `<meta name="referrer" content="${headers["referrer-policy"]}">`;
  // Unlike adding nodes, this loads styles and runs scripts just as a served page does.
  document.open();
  preserveScroll();
  document.write(new TextDecoder().decode(body).replace("<head>", `<head>${tags}`));
  document.close();
}

/** @param {import("./module.js").Answer} response */
function showFile({ headers, body }) {
  const type = headers["content-type"];
  const file = type.startsWith("image/")
    ? Object.assign(new Image(), { src: URL.createObjectURL(new Blob([body], { type })) })
    : Object.assign(document.createElement("pre"), { textContent: new TextDecoder().decode(body) });
  file.style.cssText = "max-width:100%;white-space:pre-wrap;overflow-wrap:anywhere";
  document.body.replaceChildren(file);
}
