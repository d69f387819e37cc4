import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { ROOT } from "../project.js";
import { bundleForBrowsers, outputOf, PUBLIC } from "./widgets.js";

/** Each page's address, and its script in src/web/site. One that ends in `/:id` also opens without. */
const PAGES = {
  "/": "home",
  "/tour": "tour",
  "/legal": "legal",
  "/embed": "jobs/embed",
  "/club": "jobs/club",
  "/study": "jobs/study",
  "/numbers": "jobs/numbers",
  "/developers": "jobs/developers",
  "/play/:id": "play",
  "/tournaments/:id": "tournament",
  "/docs": "docs",
  "/rules": "rules",
  "/desk": "desk",
  "/me": "me",
  "/not-found": "not-found",
};
const AS_THEY_ARE = [
  "_headers",
  "favicon.svg",
  "icon-192.png",
  "icon-512.png",
  "manifest.webmanifest",
  "service-worker.js",
  ...readdirSync(join(ROOT, "src/web/site/library")).map((name) => `library/${name}`),
];
/** Only a member's home links to it, since fetching it costs a request. */
const MANIFEST = '<link rel="manifest" href="/manifest.webmanifest" />';
/** See src/web/base/import-again.ts. */
const RETRIED_ASSETS = "/assets/again/:time/:file /assets/:file 200\n";

const read = (name) => readFileSync(join(ROOT, "src/web/site", name));
const withoutId = (address) => address.replace("/:id", "");

/** Serves a page's one file for every id, and drops a trailing slash. */
function redirects() {
  return Object.keys(PAGES)
    .filter((address) => address.endsWith("/:id"))
    .map((address) => `${address} ${withoutId(address)} 200\n${address}/ ${address} 301\n`)
    .join("");
}

/** The server's own pages: one shell, with a script for each. */
export async function buildSite() {
  const [scripts, style] = await Promise.all([
    bundleForBrowsers(
      Object.values(PAGES).map((page) => `site/${page}.ts`),
      { loader: { ".css": "text" } },
    ),
    bundleForBrowsers(["site/site.css"]),
  ]);
  const urlOf = (bundled, name) => `/assets/${basename(outputOf(bundled, `site/${name}`))}`;
  const shell = `${read("page.html")}`.replace("./site.css", urlOf(style, "site.css"));

  return [
    ...scripts.outputFiles,
    ...style.outputFiles,
    ...Object.entries(PAGES).map(([address, page]) => ({
      path: join(PUBLIC, `${withoutId(address).slice(1) || "index"}.html`),
      contents: shell
        .replace("./page.ts", urlOf(scripts, `${page}.ts`))
        .replace("</title>", address === "/me" ? `</title>${MANIFEST}` : "</title>"),
    })),
    { path: join(PUBLIC, "_redirects"), contents: redirects() + RETRIED_ASSETS },
    ...AS_THEY_ARE.map((name) => ({ path: join(PUBLIC, name), contents: read(name) })),
    {
      path: join(PUBLIC, "third-party-notices.txt"),
      contents: readFileSync(join(ROOT, "THIRD-PARTY-NOTICES.md")),
    },
  ];
}
