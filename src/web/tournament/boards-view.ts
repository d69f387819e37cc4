import { html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import type { Color } from "../../protocol/chess.ts";
import type { BoardPosition, RoundBoard } from "../../protocol/tournament.ts";
import { inDigitsOf } from "../base/language.ts";
import { fenDiagram, moveMarks } from "../board/diagram.ts";
import "../game/clock.ts";
import { gameLink, playerName, type Screen, scoreOf } from "./screen.ts";

const MOST_COLUMNS = 6;
const MOST_IN_ONE_ROW = 4;

/** Up to 12 boards share one or two rows that fit the screen's height. More of them scroll. */
export function boardsView(screen: Screen, boards: readonly RoundBoard[]): TemplateResult {
  if (boards.length === 0) return html`<p class="muted">${screen.words.noGamesNow}</p>`;
  const rows = boards.length > MOST_IN_ONE_ROW ? 2 : 1;
  const columns = Math.min(MOST_COLUMNS, Math.ceil(boards.length / rows));
  return html`<ul class="boards" part="boards" .style=${`--_rows: ${rows}; --_columns: ${columns}`}>
    ${boards.map((board) => html`<li>${boardView(screen, board)}</li>`)}
  </ul>`;
}

function boardView(screen: Screen, board: RoundBoard): TemplateResult {
  const { live, words, locale } = screen;
  const { game, result } = board;
  const position = game ? live?.position(game) : null;
  const number = html`<span class="muted">${inDigitsOf(locale, board.board)}</span>`;
  const picture = position
    ? guard([position], () => pictureOf(position))
    : html`<div class="blank muted">${game || result || board.opening ? nothing : words.overTheBoard}</div>`;
  const content = html`${sideView(screen, board, "black", number)} ${picture}
    ${sideView(screen, board, "white")}
    <span class="unseen" dir="ltr">${position?.lastMove?.san}</span>`;
  return game ? html`<a href=${gameLink(screen, game)} target="_blank">${content}</a>` : content;
}

function pictureOf({ fen, lastMove }: BoardPosition): TemplateResult {
  return fenDiagram(fen, { marks: moveMarks(lastMove?.uci, "last") });
}

function sideView(
  screen: Screen,
  board: RoundBoard,
  color: Color,
  before?: TemplateResult,
): TemplateResult {
  const { live, locale } = screen;
  const clock = board.game ? live?.clock(board.game) : null;
  const figure = board.result
    ? html`<b>${inDigitsOf(locale, scoreOf(board, board[color]))}</b>`
    : clock &&
      html`<rookery-clock dir="ltr" lang=${locale}
        .reading=${{ left: clock[color], running: clock.running === color }}></rookery-clock>`;
  return html`<div class="seat">${before}<span class="grow"><bdi>${playerName(screen, board[color])}</bdi></span>${figure}</div>`;
}
