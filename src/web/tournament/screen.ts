// What the views of a tournament share.
import { html, type TemplateResult } from "lit";
import { ref } from "lit/directives/ref.js";
import type { GameWords } from "#texts/game";
import type { TournamentWords } from "#texts/tournament";
import type { ClientError } from "../../client/http.ts";
import type { LiveTournament } from "../../client/live-tournament.ts";
import { formatGameLink } from "../../protocol/links.ts";
import {
  type BoardResult,
  formatTournamentLink,
  type RoundBoard,
  type Tournament,
  type TournamentLink,
} from "../../protocol/tournament.ts";
import type { Locale } from "../../text/locale.ts";
import type { ErrorMessages } from "../../text/messages.ts";
import { explain, inDigitsOf, numeral } from "../base/language.ts";

export type EventWords = TournamentWords & { game: GameWords };

export interface Screen<Words = EventWords> {
  readonly tournament: Tournament;
  readonly live: LiveTournament | null;
  readonly words: Words;
  readonly locale: Locale;
  readonly server: string;
}

/** White's score and Black's, as a wall chart writes them. */
export const SCORES: Record<BoardResult, readonly [string, string]> = {
  "1-0": ["1", "0"],
  "0-1": ["0", "1"],
  "1/2-1/2": ["½", "½"],
  "+/-": ["+", "−"],
  "-/+": ["−", "+"],
  "-/-": ["−", "−"],
  "1/2-0": ["½", "0"],
  "0-1/2": ["0", "½"],
};

/** The latest round's boards, or all the games of an arena or a ladder. */
export function latestBoards({ games, rounds }: Tournament): RoundBoard[] {
  return games ?? rounds.at(-1)?.boards ?? [];
}

export function isAt({ white, black }: RoundBoard, player: unknown): boolean {
  return player === white || player === black;
}

/** A game that was not finished when its arena or ladder ended. It is marked only once it has a result. */
export function isLate({ games, status }: Tournament, { result, late }: RoundBoard): boolean {
  return Boolean(result ? late : games && status === "over");
}

/** One player's half of a board's result, or nothing while it has none. */
export function scoreOf({ result, white }: RoundBoard, player: number): string {
  return result ? SCORES[result][player === white ? 0 : 1] : "";
}

export function playerName({ tournament }: Screen, id: number): string {
  return tournament.players[id - 1].name;
}

/** The server names players by number, and the reader knows them by name. */
export function explainInEvent(
  screen: Screen,
  refusal: ClientError,
  more?: ErrorMessages,
): unknown {
  const { words, locale, tournament } = screen;
  const params = Object.entries(refusal.params ?? {}).map(([name, value]) => {
    const isPlayer = /^(player|white|black)$/.test(name) && tournament.players[Number(value) - 1];
    return [name, isPlayer ? playerName(screen, Number(value)) : value];
  });
  const messages = { ...words.game.errors, ...words.errors, ...more };
  return explain({ ...refusal, params: Object.fromEntries(params) }, messages, locale);
}

const FRACTIONS = ["", "¼", "½", "¾"];

export function points(locale: Locale, value: number): TemplateResult {
  const [whole, part] = [Math.floor(value), FRACTIONS[(value % 1) * 4]];
  return numeral(locale, part ? `${whole || ""}${part}` : value);
}

/** It runs the way the text does, so that each score stands beside its player. */
export function score(locale: Locale, result: BoardResult): TemplateResult {
  const [white, black] = SCORES[result].map((each) => inDigitsOf(locale, each));
  return html`<span class="score"><span>${white}</span>:<span>${black}</span></span>`;
}

export function gameLink({ server, locale }: Screen, id: string): string {
  return formatGameLink({ server, id, lang: locale === "en" ? undefined : locale });
}

/** To the server's own page, which then speaks the sender's language. */
export function pageLink(
  { server, tournament, locale }: Screen,
  secret: Pick<TournamentLink, "token" | "organiser"> = {},
): URL {
  const url = new URL(formatTournamentLink({ server, id: tournament.id, ...secret }));
  if (locale !== "en") url.searchParams.set("lang", locale);
  return url;
}

const widthWatch = new ResizeObserver((entries) => {
  for (const { target } of entries) {
    const box = target.closest(".scroll");
    box?.classList.toggle("overflows", box.scrollWidth > box.clientWidth + 1);
  }
});

/** A wide table scrolls by itself, by keyboard too, and says so when it does not fit. */
export function scrolling({ words }: Screen, label: string, table: TemplateResult): TemplateResult {
  return html`<div class="scroll" role="group" aria-label=${label} tabindex="0" ${ref(watchWidth)}>
    <p class="muted unprinted scroll-hint">${words.scrollHint}</p>
    <div class="sheet" ${ref(watchWidth)}>${table}</div>
  </div>`;
}

function watchWidth(element?: Element): void {
  if (element) widthWatch.observe(element);
}

const LINES_IN_A_COLUMN = 14;
const MOST_COLUMNS = 3;

/** The `style` of a table, from which a projector's CSS works out a size that fits the screen. */
export function projectedLines(count: number): string {
  const columns = Math.min(MOST_COLUMNS, Math.ceil(count / LINES_IN_A_COLUMN));
  return `--_columns: ${columns}; --_rows: ${Math.ceil(count / columns)}`;
}
