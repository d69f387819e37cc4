import { html, nothing, type TemplateResult } from "lit";
import { tablesOf } from "../../core/chess/engine/tables.ts";
import { type Color, opposite } from "../../protocol/chess.ts";
import { nameOf } from "../base/game-text.ts";
import { inDigitsOf } from "../base/language.ts";
import "../board/board.ts";
import { pieceImage } from "../board/pieces.ts";
import { boardMove, type UciMove, viewOf } from "../board/position.ts";
import type { BoardView } from "../board/view.ts";
import "./clock.ts";
import type { ViewContext } from "./controller.ts";
import { helpNote } from "./help.ts";

/** The board, between its two players. */
export function boardView(context: ViewContext, orientation: Color): TemplateResult {
  const { words, board } = context;
  const dropPremove = (): void => {
    if (board.premove) board.cancel();
  };
  return html`<div class="play">
    ${helpNote(board.start, words)}
    ${playerBar(context, opposite(orientation))}
    <div part="board">
      <rookery-board exportparts="promotion, hand" .view=${gameViewOf(context, orientation)}
        @pointerdown=${dropPremove}></rookery-board>
    </div>
    ${playerBar(context, orientation)}
  </div>`;
}

function gameViewOf(context: ViewContext, orientation: Color): BoardView<UciMove> {
  const { words, connection, board, game } = context;
  const { position, premove } = board;
  const { colors } = connection;
  return {
    ...viewOf(board, words),
    orientation,
    movable: game.status !== "active" ? undefined : colors[1] ? position.turn : colors[0],
    movesFrom: (from) =>
      board.movesFrom(from).map((move) => boardMove(board.position, move, words)),
    onMove: ({ uci }) => board.play(uci),
    onCancel: premove ? () => board.cancel() : undefined,
  };
}

function checksView({ words, board: { position } }: ViewContext, color: Color): unknown {
  const needed = tablesOf(position.rules).checksToWin;
  if (!needed) return nothing;
  const text = words.checksGiven({ given: position.checksGiven[color], needed });
  return html`<span class="checks muted" part="checks">${inDigitsOf(words.locale, text)}</span>`;
}

function playerBar(context: ViewContext, color: Color): TemplateResult {
  const { words, connection, game } = context;
  const player = game.players[color];
  const clock = connection.clock;
  const presence = player?.online ? words.online : words.away;
  const isToMove = game.status === "active" && game.turn === color;
  return html`<div class="player ${isToMove ? "to-move" : ""}" part="player" data-color=${color}>
    <span class="avatar" role="img" aria-label=${words.colors[color]}>
      ${pieceImage({ color, letter: "k" })}
    </span>
    <bdi class="name ${player ? "" : "muted"}">${nameOf(player, color, words)}</bdi>
    ${context.nicknames && player?.name ? html`<bdi class="nickname">${player.nickname}</bdi>` : nothing}
    ${
      player && !game.result
        ? html`<span class="light ${player.online ? "on" : ""}" role="img"
            aria-label=${presence} title=${presence}></span>`
        : nothing
    }
    ${checksView(context, color)}
    ${
      clock &&
      html`<rookery-clock part="clock" role="timer" lang=${words.locale} aria-label=${words.colors[color]}
        .reading=${{ left: clock[color], running: clock.running === color }}></rookery-clock>`
    }
  </div>`;
}
