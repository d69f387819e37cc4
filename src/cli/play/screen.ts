import {
  type BoardCell,
  formatBoard,
  formatFen,
  isUsualRole,
  splitUci,
  type UsualRole,
} from "../../core/chess/index.ts";
import { landingSquare } from "../../core/game/view.ts";
import type { Color } from "../../protocol/chess.ts";
import { Terminal } from "../terminal/terminal.ts";
import type { GameView } from "./game-view.ts";
import { statusOf } from "./words.ts";

const FIGURINES: Readonly<Record<Color, Record<UsualRole, string>>> = {
  white: { king: "♔", queen: "♕", rook: "♖", bishop: "♗", knight: "♘", pawn: "♙" },
  black: { king: "♚", queen: "♛", rook: "♜", bishop: "♝", knight: "♞", pawn: "♟" },
};

// Each sets both colours, so that it reads on a light theme and on a dark one.
const LAST_MOVE = "\x1b[30;43m";
const CHECK = "\x1b[97;41m";
const PLAIN = "\x1b[0m";

/** A terminal that can show a game. */
export class Screen extends Terminal {
  /** The side at the bottom of the board. */
  orientation: Color = "white";
  readonly #figurines: boolean;

  constructor(figurines: boolean) {
    super();
    this.#figurines = figurines;
  }

  /** The board, then what has just happened, then how the game stands. */
  show(view: GameView, news: readonly string[] = []): void {
    const decorate = (cell: BoardCell): string => this.#drawCell(view, cell);
    this.draw(`\n${formatBoard(view.position, this.orientation, decorate)}\n`);
    const isUnderWay = view.result || (view.players.white && view.players.black);
    this.say(...news, ...(isUnderWay ? statusOf(view) : ["Waiting for an opponent to join."]));
  }

  #drawCell({ position, moves }: GameView, { square, piece, text }: BoardCell): string {
    // A piece that house rules add has no figurine, and keeps its letter.
    const figurine = piece && isUsualRole(piece.role) && FIGURINES[piece.color][piece.role];
    const shown = this.#figurines && figurine ? ` ${figurine} ` : text;
    if (!this.hasColor) return shown;
    if (position.check && square === position.kingSquare(position.turn)) {
      return CHECK + shown + PLAIN;
    }
    const last = moves.at(-1);
    const isMarked =
      last && [splitUci(last.uci).from, landingSquare(last, formatFen(position))].includes(square);
    return isMarked ? LAST_MOVE + shown + PLAIN : shown;
  }
}
