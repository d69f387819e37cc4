import { describeVariant, formatFen, formatSan, type Position } from "../../core/chess/index.ts";
import { plainText } from "../../core/chess/notation/typed-text.ts";
import { USUAL_LETTERS } from "../../core/chess/rules/rule-set.ts";
import { ROLES, squaresOf, type UsualRole } from "../../core/chess/vocabulary.ts";
import { opposite } from "../../protocol/chess.ts";
import { toAsciiDigits } from "../../text/digits.ts";
import { wrap } from "../terminal/terminal.ts";
import type { GameView } from "./game-view.ts";
import type { Action, Match } from "./match.ts";
import type { Screen } from "./screen.ts";
import { movesFrom, pieceName, SIDES } from "./words.ts";

/** The actions that only look at a game, which every player and watcher has. */
export function lookUps(match: Match, screen: Screen): Action[] {
  return [
    {
      name: "rules",
      help: "How the pieces move in this rule set, and how to win",
      run: () => screen.say(...describeRules(match.view.start)),
    },
    {
      name: "moves",
      argument: "[SQUARE]",
      help: "The legal moves, or those of one piece",
      run: (square) => screen.say(...wrap(legalMoves(match.view, square))),
    },
    {
      name: "history",
      help: "The moves played so far",
      run: () => screen.say(...wrap(movesFrom(match.view, 0) || "No moves yet.")),
    },
    { name: "board", help: "Show the board again", run: () => screen.show(match.view) },
    {
      name: "flip",
      help: "Turn the board round",
      run() {
        screen.orientation = opposite(screen.orientation);
        screen.show(match.view);
      },
    },
    {
      name: "fen",
      help: "The position as FEN",
      run: () => screen.say(formatFen(match.view.position)),
    },
  ];
}

function describeRules({ rules }: Position): string[] {
  const { name, pieces, notes = [] } = describeVariant(rules);
  const rows = Object.entries(pieces).flatMap(([role, moves]) => {
    const letter = USUAL_LETTERS[ROLES.indexOf(role as UsualRole)] ?? role;
    return wrap(moves, `  ${letter.toUpperCase()} ${pieceName(rules, letter)} `.padEnd(12));
  });
  return [`${name}:`, ...rows, ...notes.flatMap((note) => wrap(note, "  "))];
}

function legalMoves({ position, result }: GameView, typed: string): string {
  if (result) return "The game is over, so there are no moves.";
  const listFrom = (square?: string): string =>
    position
      .legalMoves()
      .filter(({ from }) => from === (square ?? from))
      .map((move) => formatSan(position, move))
      .sort()
      .join(" ");
  if (!typed) return `${SIDES[position.turn]} can play: ${listFrom()}`;

  const name = toAsciiDigits(plainText(typed)).toLowerCase();
  const square = squaresOf(position).find((each) => each === name);
  if (!square) return `${typed} is not a valid square. Write it like moves e2.`;
  const piece = position.pieceAt(square);
  if (!piece) return `There is no piece on ${square}.`;
  const it = `The ${pieceName(position.rules, piece.letter)} on ${square}`;
  if (piece.color !== position.turn) {
    return `${it} is ${SIDES[piece.color]}'s, and it is ${SIDES[position.turn]}'s turn.`;
  }
  const moves = listFrom(square);
  return moves ? `${it} can play: ${moves}` : `${it} has no legal move.`;
}
