import { randomBytes, randomInt } from "node:crypto";
import { FALLBACK_PAGE, ORIGIN_HEADER, STATIC_PATH, WORKER_PATH } from "../lib/constants.ts";

/** The one link that the unp format was published with, and its grid. */
const LINK = "/Ah3gBgSiIDgiIZiQlmdHZpgZ-WMcA";
const GRID = "800000000003600000070090200050007000000045700000100030001000068008500010090000400";
/** The same grid's short token, after its `~`. */
const SHORT = "mjLQPKjdUM1qYqp8vP9tA3t";

/** CloudFront gives the fallback page, with status 200, in place of any 403 or 5xx. */
const FALLBACK_MARK = /<html(\s[^>]*)?\sdata-fallback[\s=>]/i;
/** The longest query that AWS's common WAF rules let through. */
const WAF_QUERY_BYTES = 2048;

const SECURITY_HEADERS = {
  "content-security-policy": /default-src 'none'/,
  "referrer-policy": /^no-referrer$/,
  "strict-transport-security": /max-age=[1-9]/,
  "x-content-type-options": /^nosniff$/,
};

/** Throws on a fault. Gives a reason if it does not apply. */
type Check = () => Promise<string | undefined> | Promise<void>;

function expect(what: string, found: string | undefined | null, wanted: string | RegExp) {
  if (typeof wanted === "string" ? found === wanted : wanted.test(found ?? "")) return;
  throw new Error(`${what} should be ${wanted}, but is ${JSON.stringify(found?.slice(0, 200))}`);
}

function expectHeaders(response: Response, wanted: Record<string, string | RegExp>) {
  for (const [name, value] of Object.entries(wanted)) {
    expect(name, response.headers.get(name), value);
  }
}

const tag = (html: string, name: string) =>
  html.match(new RegExp(`<meta (?:property|name)="${name}" content="([^"]*)"`))?.[1];

/** A grid that no cache has seen and nobody will share. */
const freshGrid = () => Array.from({ length: 81 }, () => randomInt(10)).join("");

const causeOfFallback = (path: string) =>
  path.startsWith(STATIC_PATH) || path.startsWith("/assets/")
    ? "the bucket lacks this file, or CloudFront may not read it"
    : "the function failed. Its fuse may be blown (see docs/running/fuse.md), it may have " +
      "crashed, or this request's signature or a web ACL may have stopped it";

/** The files below `folder` that a page or a script names. */
function filesIn(what: string, source: string, folder: string) {
  const paths = new Set(source.match(new RegExp(`(?<=")${folder}/[^"]+`, "g")));
  if (paths.size === 0) throw new Error(`${what} names no file in ${folder}`);
  return paths;
}

/** The checks of the site at `origin`, whose pages should name `publicOrigin`. */
export function smokeChecks(origin: string, publicOrigin: string): Record<string, Check> {
  const ask = (path: string, init?: RequestInit) =>
    fetch(origin + path, { redirect: "manual", signal: AbortSignal.timeout(15_000), ...init });

  async function get(path: string, status: number, init?: RequestInit) {
    const response = await ask(path, init);
    const name = path.length > 120 ? `${path.slice(0, 120)}…` : path;
    if (path !== FALLBACK_PAGE && FALLBACK_MARK.test(await response.clone().text())) {
      throw new Error(`the fallback page answered ${name}: ${causeOfFallback(path)}`);
    }
    expect(`the status of ${name}`, String(response.status), String(status));
    return response;
  }
  const text = async (path: string, init?: RequestInit) => (await get(path, 200, init)).text();

  /** The path of a URL that must be the site's own, so that no check leaves `origin`. */
  function ownPath(what: string, url: string | undefined) {
    expect(`the origin of ${what}`, url?.match(/^\w+:\/\/[^/]*/)?.[0], publicOrigin);
    return (url ?? "").slice(publicOrigin.length);
  }
  const target = ({ headers }: Response) =>
    ownPath("the redirect", new URL(headers.get("location") ?? "", publicOrigin).href);

  async function expectCard(path: string, cacheControl: RegExp) {
    const response = await get(path, 200);
    expectHeaders(response, { "content-type": "image/png", "cache-control": cacheControl });
    const png = Buffer.from(await response.arrayBuffer());
    expect("the card's signature", png.toString("hex", 0, 8), "89504e470d0a1a0a");
    expect("the card's size", `${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`, "1200x630");
  }

  /** `path` must redirect to a link of `grid`. */
  async function expectLink(path: string, status: number, grid: string) {
    const link = target(await get(path, status));
    expect("the link's grid", (await text(`${link}.txt`)).trim(), grid);
    return link;
  }

  /** Checks that a link is repaired when `ending` is stuck to it. A fresh grid avoids the cache. */
  async function expectRepair(ending: string) {
    const grid = freshGrid();
    const link = target(await get(`/${grid}`, 301));
    expect("the repaired link", await expectLink(link + ending, 301, grid), link);
  }

  async function expectShortLink(tilde: string) {
    expect("the short link's grid", (await text(`/${tilde}${SHORT}.txt`)).trim(), GRID);
    // A card's unknown version is in no cache, so this request has to be signed.
    await expectCard(`/${tilde}${SHORT}/card-${randomBytes(4).toString("hex")}.png`, /public/);
  }

  /**
   * Skips a check unless CloudFront serves the site. It detects that even if the function is down.
   */
  const behindCloudFront = (check: () => Promise<void>) => async () => {
    const { headers } = await ask("/robots.txt", { method: "HEAD" });
    if (!/cloudfront/i.test(headers.get("x-cache") ?? "")) return "CloudFront did not answer";
    await check();
  };

  /** CloudFront adds the header only for a request with an Origin. This is a sandboxed embed's. */
  async function expectSharedFiles(paths: Iterable<string>) {
    for (const path of paths) {
      const { headers } = await get(path, 200, { headers: { origin: "null" } });
      const allowed = headers.get("access-control-allow-origin");
      expect(`access-control-allow-origin of ${path}`, allowed, /^(\*|null)$/);
    }
  }

  return {
    async page() {
      expect("the page", await text(LINK), /<html[^>]* lang="ja"/);
      const head = await get(LINK, 200, { method: "HEAD" });
      expectHeaders(head, { "content-type": /^text\/html/ });
    },
    async "preview tags"() {
      const page = await text(LINK);
      expect("og:title", tag(page, "og:title"), /./);
      expect("og:url", tag(page, "og:url"), publicOrigin + LINK);
      expect("twitter:card", tag(page, "twitter:card"), "summary_large_image");
    },
    async card() {
      await expectCard(ownPath("og:image", tag(await text(LINK), "og:image")), /immutable/);
      await expectCard(`${LINK}.png`, /s-maxage=[1-9]/);
    },
    async "a viewer cannot choose the origin"() {
      const path = target(await get(`/${freshGrid()}`, 301));
      const headers = { [ORIGIN_HEADER]: "https://viewer.invalid" };
      ownPath("og:image", tag(await text(path, { headers }), "og:image"));
    },
    async "cache headers"() {
      expectHeaders(await get(LINK, 200), { "cache-control": /public.*s-maxage=[1-9]/ });
    },
    async "CloudFront caches by path alone"() {
      if (!(await get(LINK, 200)).headers.has("x-cache")) return "no CDN answered";
      // An edge has several servers, and one that is asked for the first time may miss.
      for (let attempt = 0; attempt < 4; attempt++) {
        const { headers } = await get(`${LINK}?${freshGrid()}`, 200);
        if (headers.get("x-cache")?.includes("Hit")) return;
      }
      throw new Error("four requests in a row missed the cache");
    },
    async "security headers"() {
      expectHeaders(await get(LINK, 200), SECURITY_HEADERS);
    },
    async "304 for a known page"() {
      const etag = (await get(LINK, 200)).headers.get("etag") ?? "";
      expect("etag", etag, /"/);
      await get(LINK, 304, { headers: { "if-none-match": etag } });
    },
    async "a link with a full stop is repaired"() {
      expect("the redirect", target(await get(`${LINK}.`, 301)), LINK);
    },
    async "404 for a cut link and an unknown page"() {
      for (const path of [LINK.slice(0, 20), "/no/such/page"]) {
        expectHeaders(await get(path, 404), { "content-type": /^text\/html/ });
      }
    },
    async "the form makes links"() {
      // Two grids, to show that no answer is cached; in rows, as a form sends them, with + and %.
      for (const grid of [GRID, GRID.replace("8", "0")]) {
        const rows = grid.replace(/.{9}/g, (row) => `${[...row].join(" ")}\r\n`);
        const response = await get(`/new?${new URLSearchParams({ text: rows })}`, 303);
        expectHeaders(response, { "cache-control": "no-store" });
        expect("the new link's grid", (await text(`${target(response)}.txt`)).trim(), grid);
      }
    },
    async compression() {
      const accepting = (coding: string) => ({ headers: { "accept-encoding": coding } });
      // A busy edge may skip compressing, and then caches what it sent.
      for (let attempt = 0; attempt < 3; attempt++) {
        const path = `/${freshGrid()}/edit`;
        const packed = await get(path, 200, accepting("gzip"));
        if (packed.headers.get("content-encoding") !== "gzip") continue;
        const plain = await get(path, 200, accepting("identity"));
        expect("the coding without gzip", plain.headers.get("content-encoding") ?? "none", "none");
        if ((await packed.text()) === (await plain.text())) return;
        throw new Error("the compressed page differs from the plain one");
      }
      throw new Error("three pages in a row came without gzip");
    },
    async "the form and the feed are compressed"() {
      for (const path of ["/new?count=6", "/daily.atom"]) {
        const response = await get(path, 200, { headers: { "accept-encoding": "gzip" } });
        expect(`the coding of ${path}`, response.headers.get("content-encoding"), "gzip");
      }
    },
    "the fallback is in place": behindCloudFront(async () => {
      const page = await text(FALLBACK_PAGE);
      expect(FALLBACK_PAGE, page, FALLBACK_MARK);
      await expectSharedFiles(filesIn(FALLBACK_PAGE, page, STATIC_PATH));
      expect(WORKER_PATH, await text(WORKER_PATH), /self\.RELEASE=/);
      const device = `${STATIC_PATH}/device.js`;
      const source = (await text(device)).replaceAll('"./', `"${STATIC_PATH}/`);
      await expectSharedFiles(filesIn(device, source, STATIC_PATH));
    }),
    "an embed may load the assets": behindCloudFront(async () => {
      await expectSharedFiles(filesIn("the page", await text(LINK), "/assets"));
    }),

    // CloudFront and the function must spell these alike, or the request's signature is refused.
    "a path with Japanese text": () => expectRepair(encodeURIComponent("を解いて")),
    "a path with a space": () => expectRepair("%20"),
    "a path with an asterisk": () => expectRepair("**"),
    "a path with a tilde": () => expectShortLink("~"),
    "a path with an escaped tilde": () => expectShortLink("%7E"),
    async "a form with 81 fields of one name"() {
      const cells = [...GRID].map((digit) => `c=${digit.replace("0", "")}`);
      await expectLink(`/new?text=&${cells.join("&")}`, 303, GRID);
    },
    async "a form sent to /new/"() {
      const query = `?text=${GRID}`;
      expect("the redirect", target(await get(`/new/${query}`, 301)), `/new${query}`);
    },
    async "a form with an asterisk"() {
      await expectLink(`/new?text=${GRID.replaceAll("0", "*")}`, 303, GRID);
    },
    async "a form with a field that has no value"() {
      const preview = await text(`/new?text=${GRID}&preview`);
      expect("the preview", preview, new RegExp(`^(?!<!DOCTYPE)[^]*<div[^>]* data-grid="${GRID}"`));
    },
    async "a form over 2,048 bytes"() {
      // The padding is among the digits, so that a query that was cut gives another grid.
      const gap = " ".repeat(WAF_QUERY_BYTES / 64);
      const rows = GRID.replace(/.{9}/g, (row) => `${[...row].join(gap)}\r\n`);
      await expectLink(`/new?${new URLSearchParams({ text: rows })}`, 303, GRID);
    },
  };
}
