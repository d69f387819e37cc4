import type { GameWords } from "#texts/game";
import type { Square } from "../../core/chess/vocabulary.ts";
import type { Color } from "../../protocol/chess.ts";
import type { Mark } from "./diagram.ts";
import type { BoardPiece } from "./pieces.ts";
import type { Shape } from "./shapes.ts";
import type { BySquare } from "./squares.ts";

export interface BoardMove {
  readonly from: Square;
  readonly to: Square;
  /** Moves that differ only in this are offered in a picker, in their order. */
  readonly promotion?: BoardPiece;
  /** For castling: the rook's square, which is a second place to put the king. */
  readonly rook?: Square;
}

/** All that a board shows, and where it reports. */
export interface BoardView<Move extends BoardMove = BoardMove> {
  /** For its labels. */
  readonly words: GameWords;
  readonly pieces: BySquare<BoardPiece>;
  /** The side at the bottom. */
  readonly orientation: Color;
  readonly marks?: BySquare<Mark>;
  /** The squares that win the game for a piece that reaches them. */
  readonly goals?: readonly string[];
  readonly shapes?: readonly Shape[];
  /** Whose pieces can be picked up. */
  readonly movable?: Color | "both";
  /** The moves to offer. Out of turn, these are the premoves. */
  movesFrom?(square: Square): readonly Move[];
  /** Given one of the objects that `movesFrom` gave. */
  onMove?(move: Move): void;
  /** A square was tapped, or chosen by key, with no pen in hand. */
  onPress?(square: Square): void;
  /** Given while there is something for Escape to cancel, such as a premove. */
  onCancel?(): void;
  /** Lets the user draw with the right button. Given all the shapes as they should now be. */
  onDraw?(shapes: Shape[]): void;
  /** With `onDraw`: shows pens under the board, for drawing by tap and by key. */
  readonly hasPens?: boolean;
}
