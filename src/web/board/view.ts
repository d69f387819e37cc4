import type { GameWords } from "#texts/game";
import type { Square } from "../../core/chess/vocabulary.ts";
import type { ByColor, Color } from "../../protocol/chess.ts";
import type { Goals, Mark } from "./diagram.ts";
import type { BoardPiece, HeldPiece } from "./pieces.ts";
import type { Shape } from "./shapes.ts";
import type { BySquare, Layout } from "./squares.ts";

/** Where a piece is picked up: a square, or a hand. `N@` is White's knights there, and `n@` Black's. */
export type Origin = Square | `${string}@`;

export interface BoardMove {
  readonly to: Square;
  /** Moves that differ only in this are offered in a picker, in their order. */
  readonly promotion?: BoardPiece;
  /** For castling: the rook's square, which is a second place to put the king. */
  readonly rook?: Square;
}

/** All that a board shows, and where it reports. */
export interface BoardView<Move extends BoardMove = BoardMove> extends Layout {
  /** For its labels. */
  readonly words: GameWords;
  readonly pieces: BySquare<BoardPiece>;
  /** Given where captured pieces may be dropped. */
  readonly hands?: ByColor<readonly HeldPiece[]>;
  readonly marks?: BySquare<Mark>;
  readonly goals?: Goals;
  readonly shapes?: readonly Shape[];
  /** Whose pieces can be picked up. */
  readonly movable?: Color | "both";
  /** The moves to offer. Out of turn, these are the premoves. */
  movesFrom?(origin: Origin): readonly Move[];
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
