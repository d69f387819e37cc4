import { html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { repeat } from "lit/directives/repeat.js";
import { newToken } from "../../client/http.ts";
import { ok } from "../../protocol/result.ts";
import type { CreatedTournament, TournamentSummary } from "../../protocol/tournament.ts";
import { formatDate } from "../../text/locale.ts";
import { selectField } from "../base/fields.ts";
import { button } from "../base/forms.ts";
import { fill, joined } from "../base/language.ts";
import { Pages } from "../base/pages.ts";
import { memberOptions } from "../members/match-form.ts";
import { linkTo } from "../site/shell.ts";
import { savedOrganiser, saveSecret, saveTokens } from "../tournament/saved.ts";
import { type Desk, Panel, type Section } from "./desk.ts";
import { importReport } from "./import-report.ts";
import { readOwnMembers } from "./member-actions.ts";
import { newTournament } from "./new-tournament.ts";

/** The owner key stays at the desk, so she opens the event's own link. A teacher needs none. */
function organiserPage(id: string, organiser: string = savedOrganiser(id) ?? ""): string {
  return `${linkTo(`/tournaments/${id}`)}#${new URLSearchParams({ organiser })}`;
}

/** A teacher's browser keeps only the guests' links, since a pupil may be the next to use it. */
export function keepLinks(desk: Desk, { tournament, organiser, players }: CreatedTournament): void {
  if (desk.isOwner) saveSecret(tournament.id, { organiser: organiser.token });
  const kept = players.filter(({ id }) => desk.isOwner || !tournament.players[id - 1].member);
  saveTokens(tournament.id, kept);
}

export function runTournament(desk: Desk, created: CreatedTournament): void {
  // She may choose to stay at the desk, for work that is unsaved there.
  keepLinks(desk, created);
  location.assign(organiserPage(created.tournament.id));
}

class TournamentsPanel extends Panel {
  static override properties = { replaced: { state: true } };

  /** The organisers' tokens in this browser that no longer work. */
  declare private replaced: readonly string[] | undefined;
  readonly #list = new Pages<TournamentSummary>(this, {
    load: async (cursor) => {
      const page = await this.desk.run(this.desk.client.tournaments.list({ cursor }));
      if (!page.ok) return page;
      const { tournaments: items } = page.value;
      for (const { id, status } of items) if (status !== "over") this.#checkLink(id);
      return ok({ items, cursor: page.value.cursor });
    },
  });

  protected override willUpdate(changed: PropertyValues): void {
    if (changed.has("visits")) this.#list.reload();
  }

  protected override render(): TemplateResult {
    const { words } = this;
    const list = this.#list;
    return html`<div class="wrap">
        ${button(words.tournaments.new, () => newTournament(this.desk, this.#run), "primary")}
        ${this.desk.isOwner ? button(words.tournaments.import, () => importReport(this.desk, this.#run)) : nothing}
      </div>
      ${list.isEmpty ? html`<p class="muted">${words.tournaments.none}</p>` : nothing}
      <ul class="items">${repeat(
        list.items,
        ({ id }) => id,
        (each) => this.#row(each),
      )}</ul>
      ${list.moreButton(words.game.more)}`;
  }

  #row(tournament: TournamentSummary): TemplateResult {
    const { id, name, system, status, playerCount, createdAt } = tournament;
    const { locale, tournaments: words, tournament: shared } = this.words;
    const organiser = savedOrganiser(id);
    // A teacher stays in this tab, which alone has her sign-in if it is for one visit.
    const { isOwner } = this.desk;
    const isReplaced = organiser && this.replaced?.includes(organiser);
    const facts = [
      shared.systems[system],
      words.count({ count: playerCount }),
      html`<bdi>${formatDate(locale, createdAt)}</bdi>`,
      status !== "active" && shared.stages[status],
      isReplaced && words.linkReplaced,
    ];
    return html`<li class="entry">
      <span class="grow"><b><bdi>${name}</bdi></b> <span class="muted">${joined(locale, facts)}</span></span>
      <div class="wrap actions" role="group" aria-label=${name}>
        ${(organiser ? !isReplaced : !isOwner) ? html`<a href=${organiserPage(id)} target=${isOwner ? "_blank" : "_self"}>${words.run}</a>` : nothing}
        <a href="/tournaments/${id}?view=standings&lang=${locale}" target="_blank">${shared.watch}</a>
        ${status === "over" ? nothing : button(words.addMember, () => this.#addMember(tournament))}
        ${button(words.reissue, () => this.#reissue(tournament))}
        ${button(this.words.delete, () => this.#delete(tournament))}
      </div>
    </li>`;
  }

  async #checkLink(id: string): Promise<void> {
    const organiser = savedOrganiser(id);
    if (!organiser) return;
    const answer = await this.desk.client.tournaments.get(id, organiser);
    if (!answer.ok && answer.error.code === "unauthorized")
      this.replaced = [...(this.replaced ?? []), organiser];
  }

  readonly #run = (created: CreatedTournament): void => {
    this.#list.reload();
    runTournament(this.desk, created);
  };

  async #addMember({ id }: TournamentSummary): Promise<void> {
    const { desk } = this;
    const words = this.words.tournaments;
    const page = await desk.run(readOwnMembers(desk));
    if (!page.ok) return;
    if (page.value.items.length === 0) return desk.say(desk.words.people.none);
    const token = newToken();
    desk.ask({
      title: words.addMember,
      body: () =>
        selectField("member", words.member, memberOptions(page.value.items, desk.words.members)),
      action: desk.words.people.addThem,
      act: (field) =>
        desk.client.tournaments.organise(id).addPlayer({ member: field("member") }, token),
      done: ({ player }) => {
        if (desk.isOwner) saveTokens(id, [player]);
        this.#changed();
      },
    });
  }

  #reissue({ id, name }: TournamentSummary): void {
    const { desk } = this;
    const words = this.words.tournaments;
    desk.ask({
      title: words.reissue,
      body: () => html`<p>${words.reissueHint}</p>`,
      action: desk.words.links.make,
      act: () => desk.client.tournaments.reissueOrganiser(id),
      done: ({ token }) => {
        const url = new URL(organiserPage(id, token), location.href).href;
        // A teacher wants it only to hand on, and a pupil may be the next at her browser.
        if (desk.isOwner) saveSecret(id, { organiser: token });
        else desk.showLinks([{ key: id, name, url }]);
        this.#changed();
      },
    });
  }

  #delete({ id, name }: TournamentSummary): void {
    const { desk } = this;
    const words = this.words.tournaments;
    desk.ask({
      title: fill(words.deleteOne, { name }),
      body: () => html`<p>${words.deleteHint}</p>`,
      action: desk.words.delete,
      isDestructive: true,
      act: () => desk.client.tournaments.delete(id),
      done: () => this.#changed(),
    });
  }

  #changed(): void {
    this.desk.say(this.words.done);
    this.#list.reload();
  }
}

export const TOURNAMENTS: Section = {
  id: "tournaments",
  title: (words) => words.tournaments.title,
  panel: TournamentsPanel,
  forTeachers: true,
};
