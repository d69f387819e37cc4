import { html, nothing, type TemplateResult } from "lit";
import { linkLines } from "../../text/spreadsheet.ts";
import { button } from "../base/forms.ts";
import { fillText } from "../base/language.ts";
import { qrCode } from "../base/qr-code.ts";
import type { Desk } from "./desk.ts";

export interface NamedLink {
  readonly name: string;
  /** For a bot, its bare token. */
  readonly url: string;
}

async function copy(desk: Desk, text: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    desk.say(desk.words.game.copied);
  } catch {
    // A page on plain HTTP has no clipboard.
    prompt(desk.words.game.copy, text);
  }
}

/** Secret links that have just been made, as cards to copy, scan or print. They are all that prints. */
export function linksView(desk: Desk, made: Map<string, NamedLink>): unknown {
  if (made.size === 0) return nothing;
  const links = [...made.values()];
  const hide = (): void => {
    made.clear();
    desk.redraw();
  };
  const words = desk.words.links;
  const card = ({ name, url }: NamedLink): TemplateResult => html`<li class="stack">
    <b><bdi>${name}</bdi></b>
    ${qrCode(url, fillText(words.qrCode, { name }), () => desk.redraw())}
    <code dir="ltr">${url}</code>
    ${button(desk.words.game.copy, () => copy(desk, url))}
  </li>`;
  return html`<div class="links stack box">
    <h2 class="title">${words.title}</h2>
    <p class="muted">${words.hint}</p>
    <div class="wrap">
      ${button(words.print, () => print())} ${button(words.copyAll, () => copy(desk, linkLines(links)))}
      ${button(words.hide, hide)}
    </div>
    <ul>${links.map(card)}</ul>
  </div>`;
}

/** New links appear at the top of their panel. */
export function revealLinks(desk: Desk): void {
  desk.say(desk.words.links.made);
  scrollTo({ top: 0 });
}
