import { html, nothing } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { parseGameLink } from "../../protocol/links.ts";
import { parseMemberToken } from "../../protocol/members.ts";
import { CredentialStore } from "../game/saved-games.ts";
import { takeMemberToken } from "./member-link.ts";
import { showPage } from "./shell.ts";

/** Moves the link's secret into storage. If storage is blocked, it stays in the address. */
async function keepSecret(): Promise<void> {
  const link = parseGameLink(location.href);
  if (!link?.token && !link?.invite) return;
  const { server, id, token = "", invite } = link;
  const isKept = parseMemberToken(token)
    ? await takeMemberToken(token)
    : new CredentialStore(server).change(id, token ? { tokens: [token] } : { invite });
  if (isKept) history.replaceState(history.state, "", location.pathname + location.search);
}

/** The address follows the widget, to a rematch or a new game. */
function followWidget({ detail }: CustomEvent<{ game: string | null }>): void {
  const { game } = detail;
  const isSameGame = game === parseGameLink(location.href)?.id;
  if (isSameGame) return;
  history.replaceState(history.state, "", `/play${game ? `/${game}` : ""}${location.search}`);
}

await keepSecret();
let link = parseGameLink(location.href);

const redraw = await showPage({
  title: (words) => words.game,
  body: (words) => html`<h1 class="unseen">${words.game}</h1>
    ${keyed(link, html`<rookery-game game=${link?.id ?? nothing} @rookery-open=${followWidget}></rookery-game>`)}`,
});

// A link to this same game that is pasted into the address bar does not load the page again.
addEventListener("hashchange", async () => {
  await keepSecret();
  link = parseGameLink(location.href);
  redraw();
});
