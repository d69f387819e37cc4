import { html, nothing, type TemplateResult } from "lit";
import { repeat } from "lit/directives/repeat.js";
import type { RoundBoard, TournamentRound } from "../../protocol/tournament.ts";
import { button } from "../base/forms.ts";
import { fill, inDigitsOf } from "../base/language.ts";
import {
  gameLink,
  isAt,
  isLate,
  playerName,
  points,
  projectedLines,
  type Screen,
  score,
} from "./screen.ts";

/** An arena's or a ladder's finished games that are shown at first. */
const LATEST_GAMES = 20;

/** Gives the organiser's cells for a board. */
export type BoardControls = (board: RoundBoard) => unknown;

export function roundName({ tournament: { bracket }, words }: Screen, round: number): string {
  const { final, semiFinals, quarterFinals } = words.knockout;
  const named = bracket && [final, semiFinals, quarterFinals][bracket.length - round];
  return named ?? words.round({ round });
}

export function roundPicker(
  screen: Screen,
  shown: TournamentRound,
  pick: (round: number) => void,
): TemplateResult {
  const {
    tournament: { rounds },
    words,
    locale,
  } = screen;
  const choice = ({ number }: TournamentRound): TemplateResult =>
    html`<button part="button" aria-pressed=${number === shown.number}
      @click=${() => pick(number)}>${inDigitsOf(locale, number)}</button>`;
  return html`<div class="line">
    <h3 class="grow">${roundName(screen, shown.number)}</h3>
    ${rounds.length > 1 ? html`<div class="rounds unprinted" role="group" aria-label=${words.rounds}>${rounds.map(choice)}</div>` : nothing}
  </div>`;
}

export function pairingsView(
  screen: Screen,
  round: TournamentRound,
  controls?: BoardControls,
): unknown {
  return [boardsTable(screen, round.boards, controls), unpairedView(screen, round)];
}

/** An arena's or a ladder's games, the newest first. Without `showAll`, all are shown. */
export function gamesView(screen: Screen, showAll?: () => void, controls?: BoardControls): unknown {
  const { games = [] } = screen.tournament;
  if (games.length === 0) return html`<p class="muted">${screen.words.noGames}</p>`;
  const shown = games
    .toReversed()
    .filter(({ result }, age) => !showAll || !result || age < LATEST_GAMES);
  const label = screen.words.allGames({ count: games.length });
  return html`${boardsTable(screen, shown, controls)}
    ${showAll && shown.length < games.length ? button(label, showAll, "unprinted") : nothing}`;
}

function boardsTable(
  screen: Screen,
  boards: readonly RoundBoard[],
  controls?: BoardControls,
): unknown {
  const { words, locale, tournament } = screen;
  const row = (
    board: RoundBoard,
  ): TemplateResult => html`<tr class=${isAt(board, tournament.you) ? "own" : ""}>
      <th scope="row">${inDigitsOf(locale, board.board)}</th>
      <td><bdi>${playerName(screen, board.white)}</bdi></td>
      <td class="result">${resultOf(screen, board)}${isLate(tournament, board) ? html`<div class="muted">${words.notCounted}</div>` : nothing}</td>
      <td><bdi>${playerName(screen, board.black)}</bdi></td>
      ${controls?.(board)}
    </tr>`;
  return html`<table class="pairings ${controls ? "run" : ""}" part="pairings" .style=${projectedLines(boards.length)}>
    <thead><tr>
      <th>${tournament.games ? words.line : words.board}</th><th>${words.game.colors.white}</th>
      <th class="result">${words.result}</th><th>${words.game.colors.black}</th>
    </tr></thead>
    <tbody>${repeat(boards, ({ board }) => board, row)}</tbody>
  </table>`;
}

function resultOf(screen: Screen, { game, result, opening }: RoundBoard): unknown {
  const { words, locale, tournament } = screen;
  const text = result && score(locale, result);
  if (game) {
    return html`<a class=${result ? "" : "unprinted"} href=${gameLink(screen, game)}
      target="_blank">${text ?? words.watch}</a>`;
  }
  return (
    text ??
    (tournament.online && !opening ? html`<span class="muted">${words.overTheBoard}</span>` : "")
  );
}

export function byesOf({ bye, byes }: TournamentRound): number[] {
  return byes ?? (bye ? [bye] : []);
}

function unpairedView(screen: Screen, round: TournamentRound): unknown {
  const { words, locale } = screen;
  const notes = [
    ...byesOf(round).map((player) => fill(words.byeOf, { name: playerName(screen, player) })),
    ...round.absent.map((absence) =>
      fill(words.absenceOf, {
        name: playerName(screen, absence.player),
        points: points(locale, absence.points),
      }),
    ),
  ];
  return notes.length > 0
    ? html`<ul class="unpaired">${notes.map((note) => html`<li>${note}</li>`)}</ul>`
    : nothing;
}
