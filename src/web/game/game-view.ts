import { html, nothing, type TemplateResult } from "lit";
import type { GameWords } from "#texts/game";
import { type Color, type GameResult, opposite } from "../../protocol/chess.ts";
import type { Game, Move } from "../../protocol/game.ts";
import { DAY, HOUR, MINUTE, SECOND } from "../../protocol/time.ts";
import { kindOf, moverName, nameOf } from "../base/game-text.ts";
import { fill, inDigitsOf, joined } from "../base/language.ts";
import { boardView } from "./board-view.ts";
import type { ViewContext } from "./controller.ts";
import {
  actionsView,
  deviceView,
  inviteView,
  type Restart,
  toolsView,
  typedMoveView,
} from "./controls-view.ts";
import { help } from "./help.ts";
import { movesView } from "./moves-view.ts";
import { promptsView } from "./prompts-view.ts";
import { reviewButton, reviewView } from "./review-view.ts";

/** These lose the game, unless the other side has no way to win it. */
const LOSSES = ["timeout", "resignation"];

export interface GameViewOptions {
  readonly orientation: Color;
  /** The form for taking a seat, if there is one to take. */
  readonly join: unknown;
  readonly restart: Restart;
}

export function gameView(context: ViewContext, options: GameViewOptions): TemplateResult {
  const { words, controller, board, game } = context;
  if (controller.showsReview) return reviewView(context, options.orientation);
  return html`<div class="layout game ${game.status}" tabindex="-1">
    ${boardView(context, options.orientation)}
    <div class="panel" part="panel">
      <div class="news">
        ${statusView(context)}
        <div class="slot">${kindView(context)} ${promptsView(context)}</div>
      </div>
      ${options.join || inviteView(context)}
      ${game.status === "waiting" ? null : movesView(context)} ${typedMoveView(context)}
      ${actionsView(context, options.restart)} ${reviewButton(context)}
      ${toolsView(context)} ${deviceView(context)}
    </div>
    ${help(board.start, words)}
  </div>`;
}

function kindView({ words, connection: { state }, game }: ViewContext): TemplateResult {
  return html`<div class="kind muted">
      <span class="grow">
        ${joined(words.locale, [...kindOf(game, words), game.rated && words.rated])}
      </span>
      <span class="connection ${state}" part="connection" role="status">
        ${
          state === "closed"
            ? nothing
            : html`<span class="light ${state === "open" ? "on" : ""}"></span>
                ${words.connection[state]}`
        }
      </span>
    </div>`;
}

/** How the game stands, and what has just happened. */
function statusView(context: ViewContext): TemplateResult {
  return html`<div class="status ${context.game.result ? "over" : ""}" part="status" aria-live="polite" aria-atomic="true" tabindex="-1">
      <p class="title">${headline(context)}</p>
      <p class="muted">${news(context)}</p>
    </div>`;
}

function headline({ words, controller, board, game }: ViewContext): unknown {
  if (game.result) return outcome(game, game.result, words);
  if (game.status === "waiting") return words.waiting;
  if (board.isMoveWaiting) return words.moveWaits;
  if (board.isReviewing) return words.reviewing;
  const whose = controller.isOwnTurn ? words.yourMove : words.toMove[game.turn];
  return game.check ? [whose, " · ", words.check] : whose;
}

/** A reason that a later server adds has no words here, and the result then stands alone. */
function outcome(game: Game, { winner, score, reason }: GameResult, words: GameWords): unknown {
  const why = words.endings[reason];
  if (score === "*") return why || words.unfinished;
  const what = winner
    ? fill(words.wins, { name: nameOf(game.players[winner], winner, words) })
    : words.drawn;
  return why ? [what, " · ", why] : what;
}

function news({ words, controller, connection, board, game, nicknames }: ViewContext): unknown {
  const { declined, tookBack } = controller;
  if (!board.isReviewing) {
    if (declined) return html`<b class="declined">${words.declined[declined]}</b>`;
    if (tookBack) return words.tookBack;
    const grace = game.ply < 2 && controller.isOwnTurn && game.tournament?.grace;
    if (grace) return fill(words.grace, { time: describeGrace(grace, words) });
    if (game.result?.score === "1/2-1/2" && LOSSES.includes(game.result.reason))
      return words.cannotWin;
  }
  const move = game.moves[board.ply - 1];
  if (!move) {
    if (connection.colors.length !== 1 || game.result) return nothing;
    return words.youPlay[connection.colors[0]];
  }
  const { turn, rules } = board.start;
  const color = move.ply % 2 || rules.solo ? turn : opposite(turn);
  const name = moverName(game.players[color], color, words, nicknames);
  return html`${fill(words.moved, { name, square: landingOf(move) })}
    <bdi dir="ltr">(${move.san})</bdi>`;
}

function describeGrace(seconds: number, { locale }: GameWords): string {
  const units = Object.entries({ day: DAY, hour: HOUR, minute: MINUTE });
  const [unit, size] = units.find(([, each]) => (seconds * SECOND) % each === 0) ?? [
    "second",
    SECOND,
  ];
  const style = { style: "unit", unit, unitDisplay: "long" } as const;
  return inDigitsOf(locale, ((seconds * SECOND) / size).toLocaleString(locale, style));
}

/** The server's English message ends with the square, also for castling. */
function landingOf({ message }: Move): string {
  return message.slice(message.lastIndexOf(" ") + 1);
}
