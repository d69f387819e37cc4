import { html, nothing, type TemplateResult } from "lit";
import type { Match } from "../../protocol/tournament.ts";
import { fill, inDigitsOf } from "../base/language.ts";
import { roundName } from "./pairings-view.ts";
import { playerName, type Screen, scoreOf, scrolling } from "./screen.ts";

/** A knockout, with a column for each round. The lines between the matches are drawn by bracket.css. */
export function bracketView(screen: Screen): TemplateResult {
  const { words, tournament } = screen;
  const { bracket = [] } = tournament;
  const champion = bracket.at(-1)?.[0].winner;
  const column = (matches: Match[], index: number): TemplateResult => html`<div>
    <h3>${roundName(screen, index + 1)}</h3>
    <ol>${matches.map((match) => matchView(screen, match, index))}</ol>
  </div>`;
  const sheet = html`<div class="bracket" part="bracket" .style=${`--_rows: ${bracket[0].length}`}>${bracket.map(column)}</div>`;
  return html`${champion ? html`<p class="title">${fill(words.knockout.champion, { name: playerName(screen, champion) })}</p>` : nothing}
    ${scrolling(screen, words.views.bracket, sheet)}`;
}

function matchView(screen: Screen, match: Match, roundIndex: number): TemplateResult {
  const { words, locale, tournament } = screen;
  const boards = tournament.rounds.at(roundIndex)?.boards ?? [];
  const played = boards.filter(({ board, result }) => result && match.boards.includes(board));
  const place = (player: number | null): TemplateResult => {
    if (!player) return html`<p class="muted">${match.bye ? words.bye : nothing}</p>`;
    const hasWon = player === match.winner && !match.bye;
    const seed = roundIndex === 0 && tournament.seeding.indexOf(player) + 1;
    return html`<p class="${hasWon ? "won" : ""} ${player === tournament.you ? "own" : ""}">
      ${seed ? html`<span class="muted">${inDigitsOf(locale, seed)}</span>` : nothing}
      <span class="grow"><bdi>${playerName(screen, player)}</bdi></span>
      ${played.map((board) => html`<span>${inDigitsOf(locale, scoreOf(board, player))}</span>`)}
      ${hasWon ? html`<span class="unseen">${words.knockout.won}</span>` : nothing}
    </p>`;
  };
  return html`<li><div class="match">${match.players.map(place)}</div></li>`;
}
