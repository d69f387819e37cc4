// The server's own pages are static files, into which the club is written on their way out. A page
// then needs no further request, and a link's preview shows the club's name.
import { CLUB_ELEMENT, type Club, type ClubOnPage } from "../../protocol/club.ts";
import { permit } from "../access/permissions.ts";
import type { Env } from "../platform/env.ts";
import { withDatabase } from "../platform/outages.ts";
import { readClub, readEvents } from "./store.ts";

/** The logo as a file, for the icon of an installed site. */
const LOGO_PATH = "/logo";
const DESCRIPTION_CHARACTERS = 200;

/** Undefined if there is no such page, and the caller is a program. */
export async function servePage(request: Request, env: Env): Promise<Response | undefined> {
  const { ASSETS, DB } = env;
  if (!ASSETS || !["GET", "HEAD"].includes(request.method)) return undefined;
  const { pathname } = new URL(request.url);
  if (pathname === LOGO_PATH) return await serveLogo(DB);

  // Without the request's own headers, since the file's ETag does not cover the club.
  let file = await ASSETS.fetch(request.url, { redirect: "manual" });
  if (file.status === 404) {
    if (!request.headers.get("Accept")?.includes("text/html")) return undefined;
    const { body, headers } = await ASSETS.fetch(new URL("/not-found", request.url));
    file = new Response(body, { status: 404, headers });
  }
  const isManifest = file.ok && pathname.endsWith(".webmanifest");
  if (!isManifest && !file.headers.get("Content-Type")?.includes("text/html")) return file;

  // A page still opens while D1 is out, since games go on.
  const club = await withDatabase(() => clubOnPage(DB, pathname));
  const page = new Response(file.body, file);
  for (const stale of ["ETag", "Content-Length"]) page.headers.delete(stale);
  if (!club.ok) return page;
  return isManifest ? await intoManifest(page, club.value) : intoHtml(page, club.value);
}

async function clubOnPage(db: D1Database, path: string): Promise<ClubOnPage> {
  const { about, legalNotice, privacy, events, ...look }: Club = await readClub(db);
  const club = { ...look, hasLegalTexts: Boolean(legalNotice || privacy) };
  if (path === "/legal") return { ...club, legalNotice, privacy };
  if (path !== "/" || !club.name) return club;
  const [shown, ranking] = await Promise.all([
    readEvents(db, events),
    permit({ type: "visitor" }, "see-members", db),
  ]);
  return { ...club, about, events: shown, showsRanking: ranking.ok };
}

function intoHtml(page: Response, club: ClubOnPage): Response {
  const rewriter = new HTMLRewriter();
  const setAttribute = (selector: string, name: string, value: string): unknown =>
    // HTMLRewriter escapes an attribute's quotes, but not its ampersands.
    rewriter.on(selector, {
      element: (tag) => void tag.setAttribute(name, value.replaceAll("&", "&amp;")),
    });
  const json = JSON.stringify(club).replaceAll("<", "\\u003c");
  rewriter.on(`#${CLUB_ELEMENT}`, {
    element: (tag) => void tag.setInnerContent(json, { html: true }),
  });
  const { name, language, logo, about } = club;
  if (name) {
    rewriter.on("title", { element: (tag) => void tag.setInnerContent(name) });
    setAttribute('meta[name="apple-mobile-web-app-title"]', "content", name);
    const description = [...(about || name)].slice(0, DESCRIPTION_CHARACTERS).join("");
    setAttribute('meta[name="description"]', "content", description);
  }
  if (language) setAttribute("html", "lang", language);
  if (logo) setAttribute('link[rel="apple-touch-icon"]', "href", LOGO_PATH);
  return rewriter.transform(page);
}

async function intoManifest(
  file: Response,
  { name, language, color, logo }: ClubOnPage,
): Promise<Response> {
  const manifest = {
    ...(await file.json<object>()),
    ...(name && { name, short_name: name }),
    ...(language && { lang: language }),
    ...(color && { theme_color: color }),
    ...(logo && { icons: [{ src: LOGO_PATH, sizes: "256x256" }] }),
  };
  return new Response(JSON.stringify(manifest), file);
}

async function serveLogo(db: D1Database): Promise<Response | undefined> {
  const club = await withDatabase(() => readClub(db));
  const [, type, base64] = /^data:(.*);base64,(.*)/.exec((club.ok && club.value.logo) || "") ?? [];
  if (!base64) return undefined;
  const headers = {
    "Content-Type": type,
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "max-age=300",
  };
  return new Response(
    Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0)),
    { headers },
  );
}
