import { html, nothing } from "lit";
import { parseMemberToken } from "../../protocol/members.ts";
import { type Secret, savedOrganiser, savedSecret, saveSecret } from "../tournament/saved.ts";
import { takeMemberToken } from "./member-link.ts";
import { showPage } from "./shell.ts";

const id = location.pathname.split("/")[2] ?? "";
const query = new URLSearchParams(location.search);
/** It asks for the viewer's screen in anyone's browser, as for a projector. */
const view = query.get("view");
const isProjector = query.has("projector") || view === "boards" || view === "pairings";

/** Moves the link's secret into storage. If storage is blocked, it stays in the address. */
async function takeSecret(): Promise<Secret> {
  const fragment = new URLSearchParams(location.hash.slice(1));
  const [organiser, token] = [fragment.get("organiser"), fragment.get("token")];
  // It is empty for a teacher, who runs her group's event as the member that she is.
  if (organiser === "") return { organiser };
  const secret = organiser ? { organiser } : token ? { token } : null;
  if (!secret) {
    if (view) return {};
    return history.state?.isOrganiser ? { organiser: savedOrganiser(id) } : savedSecret(id);
  }
  const isMember = token && parseMemberToken(token);
  if (isMember ? await takeMemberToken(token) : saveSecret(id, secret)) {
    history.replaceState(history.state, "", location.pathname + location.search);
  }
  return isMember ? {} : secret;
}

/** Marks the organiser's place in the history, so that Back returns there from a player's link. */
async function arrive(): Promise<Secret> {
  const secret = await takeSecret();
  if (secret.organiser) history.replaceState({ ...history.state, isOrganiser: true }, "");
  return secret;
}

document.body.classList.toggle("wide", isProjector);
let secret = await arrive();

const redraw = await showPage({
  title: (words) => words.tournament,
  body: (words) => html`<h1 class="unseen">${words.tournament}</h1>
    ${
      secret.organiser !== undefined
        ? html`<rookery-organiser tournament=${id} token=${secret.organiser}></rookery-organiser>`
        : html`<rookery-tournament tournament=${id} token=${secret.token ?? nothing}
            view=${view ?? nothing} ?projector=${isProjector}></rookery-tournament>`
    }`,
});

// Neither a new link that is pasted into the address bar, nor Back from it, loads the page again.
addEventListener("popstate", async () => {
  secret = await arrive();
  redraw();
});
