// What the elements offer a page, beyond their reactive properties. It holds only types, since
// `npm run pack:web` ships it as a declaration file.
import type { GameResult, Move, Rules } from "../client/index.ts";

/** Each event's `detail`. `game` is a game's id. */
export interface EventDetails {
  /** The server has accepted a move by either side. */
  "rookery-move": { game: string; move: Move; fen: string };
  /** The game on show has ended. */
  "rookery-end": { game: string; result: GameResult };
  /** The visitor has gone to a game, or with null to the form. */
  "rookery-open": { game: string | null };
  /** It has become the visitor's turn, or has stopped being so. */
  "rookery-turn": { game: string | null; yours: boolean };
  /** A game in a list was clicked. Cancel the event to stay on the page. */
  "rookery-select": { game: string };
  /** The solver has played a puzzle's last move. */
  "rookery-solve": {
    id: string | null;
    index: number;
    fen: string;
    mistakes: number;
    hints: number;
    sawSolution: boolean;
  };
  /** The reels have stopped. */
  "rookery-spin": { a: number[]; b: number[]; sum: number };
}

export type Emit = <Name extends keyof EventDetails>(
  name: Name,
  detail: EventDetails[Name],
  cancelable?: boolean,
) => boolean;

/** The attributes that take more than text when they are set as properties. */
export interface RichProperties {
  rules: string | Rules;
}

/** What an element has that takes part in a form, as an `<input>` does. */
export interface FormField {
  value: string;
  readonly form: HTMLFormElement | null;
  readonly validity: ValidityState;
  readonly validationMessage: string;
  checkValidity(): boolean;
  reportValidity(): boolean;
}
