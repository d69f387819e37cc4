import { html, nothing, type TemplateResult } from "lit";
import type { Answer } from "../../client/http.ts";
import { TournamentClient } from "../../client/tournaments.ts";
import type { MemberTournament } from "../../protocol/tournament.ts";
import { button } from "../base/forms.ts";
import type { MemberWords } from "./member-element.ts";

export interface EventsContext {
  readonly words: MemberWords;
  readonly server: string;
  readonly token: string;
  /** Whether the server's own pages need to be handed her token. */
  readonly isElsewhere: boolean;
  /** Makes a call unless one is under way, and shows its refusal. */
  act(call: () => Answer<unknown>): void;
  /** Shows the event's own element at the top of her home. */
  show(id: string): void;
}

function standingOf({ entry, status, system }: MemberTournament, { events }: MemberWords): string {
  if (!entry) return events.open;
  if (entry.withdrawn) return events.withdrawn;
  if (entry.challenge?.to === entry.player) return events.challenged;
  if (status === "waiting") return events.entered;
  if (system === "arena" || system === "ladder") return events.running;
  const { round, board } = entry;
  return board ? events.atBoard({ round, board }) : events.betweenRounds({ round });
}

type Named = Pick<MemberTournament, "id" | "name">;

function linkTo({ id, name }: Named, context: EventsContext): TemplateResult {
  const { words, server, token } = context;
  const link = new URL(
    `/tournaments/${id}${words.locale === "en" ? "" : `?lang=${words.locale}`}`,
    server,
  );
  // The token is not in the `href`, which she may copy for a friend.
  const open = (click: MouseEvent): void => {
    if (!context.isElsewhere) return;
    click.preventDefault();
    location.assign(`${link}#token=${token}`);
  };
  return html`<a href=${link.href} @click=${open}><bdi>${name}</bdi></a>`;
}

function row(event: MemberTournament, context: EventsContext): TemplateResult {
  const { words, server, token, act } = context;
  const { id, name, entry, system, status } = event;
  const client = new TournamentClient(server).play(id, token);
  const withdraw = (): void => {
    if (status === "waiting" || confirm(words.events.confirmWithdrawal({ name })))
      act(() => client.withdraw());
  };
  const isIn = entry?.withdrawn === false;
  const isPlayedHere = isIn && status === "active" && (system === "arena" || system === "ladder");
  return html`<li class="wrap" part="tournament">
    <p class="grow">${linkTo(event, context)}<br />
      <span class="muted">${standingOf(event, words)}</span></p>
    ${isPlayedHere ? button(words.events.play, () => context.show(id), "primary") : nothing}
    ${isIn ? button(words.events.withdraw, withdraw) : nothing}
    ${!isIn && event.entriesOpen ? button(words.events.enter, () => act(() => client.enter()), "primary") : nothing}
  </li>`;
}

export function eventsView(events: readonly MemberTournament[], context: EventsContext): unknown {
  if (events.length === 0) return nothing;
  return html`<h2 class="title">${context.words.events.title}</h2>
    <ul class="items">${events.map((event) => row(event, context))}</ul>`;
}

export function pastEventsView(events: readonly Named[], context: EventsContext): unknown {
  if (events.length === 0) return nothing;
  return html`<h2 class="title">${context.words.events.past}</h2>
    <ul class="items">${events.map((event) => html`<li>${linkTo(event, context)}</li>`)}</ul>`;
}
