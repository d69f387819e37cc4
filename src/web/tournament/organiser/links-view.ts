import { html, nothing, type TemplateResult } from "lit";
import type { TournamentPlayer } from "../../../protocol/tournament.ts";
import { linkLines } from "../../../text/spreadsheet.ts";
import { club } from "../../base/club.ts";
import { button } from "../../base/forms.ts";
import { qrCode } from "../../base/qr-code.ts";
import { linkField } from "../link-field.ts";
import { savedTokens } from "../saved.ts";
import { pageLink } from "../screen.ts";
import type { Control } from "./control.ts";
import { presence } from "./fields.ts";

/** A card for each player, to send from or to print and cut out. */
export function linksView(control: Control): TemplateResult {
  const { tournament, words } = control;
  const saved = savedTokens(tournament.id);
  const linkOf = (player: TournamentPlayer): string | undefined => {
    const { token } = saved(player);
    return token && pageLink(control, { token }).href;
  };
  const players = tournament.players.filter(({ withdrawn }) => !withdrawn);
  const links = players.flatMap((player) => {
    const url = linkOf(player);
    return url ? { name: player.name, url } : [];
  });
  return html`<p class="muted unprinted">${words.organiser.linksHint}
      ${players.some(({ member }) => member) ? words.organiser.membersNeedNone : nothing}</p>
    <ul class="cards">${players.map((player) => card(control, player, linkOf(player), saved(player).isReplaced))}</ul>
    <details class="unprinted">
      <summary>${words.organiser.allLinks}</summary>
      <textarea class="input" part="input" dir="ltr" rows="8" readonly aria-label=${words.organiser.allLinks}
        .value=${linkLines(links)}></textarea>
    </details>`;
}

function card(
  control: Control,
  { id, name, member }: TournamentPlayer,
  link: string | undefined,
  isReplaced: boolean,
): TemplateResult {
  const { tournament, words } = control;
  const label = words.organiser.linkOf({ name });
  const missing = isReplaced ? "linkReplaced" : member ? "linkOfMember" : "linkElsewhere";
  const reissue = (): void => {
    if (!confirm(words.organiser.confirmReissue({ name }))) return;
    control.run((organiser) => organiser.reissuePlayer(id));
  };
  return html`<li class="stack ${link ? "" : "unprinted"}">
    <p><b><bdi>${name}</bdi></b> <span class="unprinted">${presence(control, id)}</span></p>
    ${
      link
        ? html`${qrCode(link, label)} ${linkField(control, label, link)}
          <p class="printed">${club.name ? html`<bdi>${club.name}</bdi><br />` : null}<bdi>${tournament.name}</bdi><br />${words.organiser.scanToPlay}</p>
          <p class="printed address" dir="ltr">${link}</p>`
        : html`<p class="muted">${words.organiser[missing]}</p>`
    }
    <div class="unprinted">${button(words.organiser.reissue, reissue)}</div>
  </li>`;
}
