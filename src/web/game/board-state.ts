import type { ClientError } from "../../client/http.ts";
import { tablesOf } from "../../core/chess/engine/tables.ts";
import { formatFen } from "../../core/chess/notation/format-fen.ts";
import { type Position, replayMove } from "../../core/chess/position.ts";
import { castlingsOf, reachOf } from "../../core/chess/reach.ts";
import { coordinatesOf, type Square, squaresOf } from "../../core/chess/vocabulary.ts";
import { replay } from "../../core/game/replay.ts";
import type { Game } from "../../protocol/game.ts";
import { SECOND } from "../../protocol/time.ts";
import { importOnce } from "../base/on-demand.ts";
import { isSquare } from "../board/hands.ts";
import { legalMovesFrom, type OfferedMove } from "../board/position.ts";
import type { Origin } from "../board/view.ts";
import type { GameConnection } from "./connection.ts";

/** It knows every spelling and can say why a move is illegal, so it is large. Few players type. */
export const loadMoveReader = importOnce(() => import("../../core/chess/notation/parse-move.ts"));

/** The moves that a piece might have after the opponent's. */
function premovesFrom(position: Position, from: Origin): OfferedMove[] {
  const lastRank = position.ranks - 1;
  const rankOf = (square: Square): number => coordinatesOf(square).rank;
  if (!isSquare(from)) {
    const drop = from.toUpperCase();
    const squares = squaresOf(position).filter((to) => drop !== "P@" || rankOf(to) % lastRank > 0);
    return squares.map((to) => ({ to, uci: drop + to }));
  }
  const piece = position.pieceAt(from);
  if (!piece) return [];
  const { promoteTo } = tablesOf(position.rules).rules;
  const farRank = piece.color === "white" ? lastRank : 0;
  const steps = reachOf(position.rules, piece, from, "move-or-capture").flatMap((to) => {
    const letters = piece.role === "pawn" && rankOf(to) === farRank ? [...promoteTo] : [""];
    return letters.map((letter) => ({ to, uci: from + to + letter }));
  });
  return [...steps, ...castlingsOf(position, piece.color).filter((each) => each.from === from)];
}

/** What the board shows: the ply under review, the premove, and a move not yet confirmed. */
export class BoardState {
  /** In UCI. It is played as soon as it is this player's turn, if it is legal then. */
  premove: string | null = null;
  /** The ply that the visitor has stepped back to. */
  #reviewed: number | null = null;
  #unconfirmed: string | null = null;
  #isAnswerLate = false;
  #game: Game;
  /** By ply, from the start. */
  #positions: Position[];
  readonly #connection: GameConnection;
  readonly #report: (error: ClientError | null) => void;

  /** `report` is called after each change, with the refusal if there was one. */
  constructor(connection: GameConnection, game: Game, report: (e: ClientError | null) => void) {
    this.#connection = connection;
    this.#game = game;
    this.#positions = replay(game);
    this.#report = report;
  }

  get game(): Game {
    return this.#game;
  }

  get ply(): number {
    return this.#reviewed ?? this.#game.moves.length;
  }

  get isReviewing(): boolean {
    return this.#reviewed !== null;
  }

  /** Whether a move has been made here that cannot get through for now. */
  get isMoveWaiting(): boolean {
    return this.#unconfirmed !== null && (this.#isAnswerLate || this.#connection.state !== "open");
  }

  get start(): Position {
    return this.#positions[0];
  }

  get position(): Position {
    const position = this.#positions[this.ply];
    const ahead = this.#reviewed === null && this.#unconfirmed;
    return ahead ? replayMove(position, ahead) : position;
  }

  get lastMove(): string | undefined {
    return (this.#reviewed === null && this.#unconfirmed) || this.#game.moves[this.ply - 1]?.uci;
  }

  /** The position before `lastMove`. */
  get before(): Position | undefined {
    const isAhead = this.#reviewed === null && this.#unconfirmed;
    return this.#positions[isAhead ? this.ply : this.ply - 1];
  }

  fenAfter({ ply }: { ply: number }): string {
    return formatFen(this.#positions[ply]);
  }

  /** Takes a new state from the server, and plays the premove if it is now our turn. */
  update(game: Game): void {
    const before = this.#game;
    this.#game = game;
    this.#positions = replay(game);
    const tookBack = game.ply < before.ply;
    if (game.fen !== before.fen || game.result) this.#unconfirmed = null;
    if (tookBack || game.result) this.premove = null;
    if (tookBack || (game.ply > before.ply && this.#connection.isSeated)) this.#reviewed = null;

    if (!this.premove || !this.#canMoveNow) return;
    const move = this.position.legalMoves().find(({ uci }) => uci === this.premove);
    this.premove = null;
    if (move) this.#send(move.uci);
  }

  review(ply: number): void {
    this.#reviewed = ply >= this.#game.moves.length ? null : Math.max(0, ply);
    this.cancel();
  }

  cancel(): void {
    this.premove = null;
    this.#report(null);
  }

  /** The legal moves of a piece or, out of turn, its premoves. */
  movesFrom(from: Origin): OfferedMove[] {
    if (this.#reviewed !== null) return [];
    return (this.#canMoveNow ? legalMovesFrom : premovesFrom)(this.position, from);
  }

  /** Takes one of the moves that `movesFrom` gave. */
  play(uci: string): void {
    this.premove = this.#canMoveNow ? null : uci;
    if (this.premove) this.#report(null);
    else this.#send(uci);
  }

  /** Whether the text was a move that could be sent. */
  async type(text: string): Promise<boolean> {
    const { parseMove } = await loadMoveReader();
    // At a shared screen, the reply can be typed before the server has confirmed the move.
    const isEarlyReply = this.#unconfirmed && !this.premove && this.#connection.colors.length > 1;
    if (!this.#canMoveNow && !isEarlyReply) {
      this.#report({ code: "not-your-turn", detail: "" });
      return false;
    }
    this.review(Infinity);
    const move = parseMove(this.position, text);
    if (!move.ok) this.#report(move.error);
    else if (isEarlyReply) this.premove = move.value.uci;
    else this.#send(move.value.uci);
    return move.ok;
  }

  get #canMoveNow(): boolean {
    return !this.#unconfirmed && this.#connection.colors.includes(this.#game.turn);
  }

  async #send(uci: string): Promise<void> {
    this.#unconfirmed = uci;
    this.#isAnswerLate = false;
    this.#report(null);
    const timer = setTimeout(() => {
      this.#isAnswerLate = true;
      this.#report(null);
    }, SECOND);
    const answer = await this.#connection.send({ type: "move", move: uci }, this.#game.turn);
    clearTimeout(timer);
    // An accepted move has come back by now, unless it was also taken back during an outage.
    if (answer.ok && this.#unconfirmed !== uci) return;
    this.#unconfirmed = this.premove = null;
    this.#report(answer.ok ? null : answer.error);
  }
}
