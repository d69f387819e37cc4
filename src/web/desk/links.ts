import { html, nothing, type TemplateResult } from "lit";
import { linkLines } from "../../text/spreadsheet.ts";
import { club } from "../base/club.ts";
import { button } from "../base/forms.ts";
import { fill } from "../base/language.ts";
import { qrCode } from "../base/qr-code.ts";
import type { Desk, NewLink, Words } from "./desk.ts";
import { noteCardsGiven } from "./first-steps.ts";

/** Says how many of these links would be lost now, if any. */
export function unsavedLinks(links: readonly NewLink[], words: Words): string | undefined {
  const count = links.filter(({ isKept }) => !isKept).length;
  return count > 0 ? words.links.unsaved({ count }) : undefined;
}

function markKept(desk: Desk, kept: readonly NewLink[]): void {
  if (kept.some(({ tab }) => tab === "members")) noteCardsGiven();
  desk.links = desk.links.map((link) => (kept.includes(link) ? { ...link, isKept: true } : link));
}

async function copy(desk: Desk, links: readonly NewLink[], text: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    desk.say(desk.words.game.copied);
  } catch {
    // A page on plain HTTP has no clipboard.
    prompt(desk.words.game.copy, text);
  }
  markKept(desk, links);
}

/** A tab's new links, as cards to copy, scan or print. They are all that prints. */
export function linksView(desk: Desk, tab: string): unknown {
  const links = desk.links.filter((link) => link.tab === tab);
  if (links.length === 0) return nothing;
  const words = desk.words.links;
  const printAll = (): void => {
    print();
    markKept(desk, links);
  };
  const hide = (): void => {
    const loss = unsavedLinks(links, desk.words);
    if (loss && !confirm(`${loss}\n${desk.words.goOn}`)) return;
    desk.links = desk.links.filter((link) => link.tab !== tab);
    desk.say(null);
  };
  const card = (link: NewLink): TemplateResult => html`<li class="stack">
    ${club.name ? html`<bdi class="muted">${club.name}</bdi>` : nothing}
    <b><bdi>${link.name}</bdi></b>
    ${qrCode(link.url, words.qrCode({ name: link.name }))}
    ${link.code ? html`<p class="typed">${fill(words.typeCode, { page: `${location.host}/me` })}<strong dir="ltr">${link.code}</strong></p>` : nothing}
    <code dir="ltr" @copy=${() => markKept(desk, [link])}>${link.url}</code>
    ${button(desk.words.game.copy, () => copy(desk, [link], link.url))}
  </li>`;
  return html`<div class="links stack box">
    <h2 class="title">${words.title}</h2>
    <p class="muted">${words.hint}</p>
    <div class="wrap">
      ${button(words.print, printAll)} ${button(words.copyAll, () => copy(desk, links, linkLines(links)))}
      ${button(words.hide, hide)}
    </div>
    <ul>${links.map(card)}</ul>
  </div>`;
}
