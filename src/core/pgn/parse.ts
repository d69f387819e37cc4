// Plays through the games of a text. read.ts adds what only an import needs.
import type { GameResult, Score } from "../../protocol/chess.ts";
import { fail, ok, type Result } from "../../protocol/result.ts";
import { finalEndingOf } from "../chess/final-ending.ts";
import { formatFen } from "../chess/notation/format-fen.ts";
import { parseFen } from "../chess/notation/parse-fen.ts";
import { playWithSan } from "../chess/notation/san.ts";
import type { Position } from "../chess/position.ts";
import { startPosition } from "../chess/start.ts";
import type { PgnError, PgnFault } from "./errors.ts";
import {
  isUnknown,
  NULL_MOVE,
  type PgnGame,
  type PgnMove,
  type PgnTags,
  type PgnVariation,
} from "./game.ts";
import type { WrittenLine, WrittenMove } from "./movetext.ts";
import { type MoveReader, moveReader, type WordMiss } from "./piece-letters.ts";
import { describeResult, parseScore } from "./results.ts";
import { type RulesParser, rulesOfTags } from "./rules-tags.ts";
import { scanGames, type WrittenGame } from "./scan.ts";
import { Source, tidy } from "./source.ts";
import { isNullMove } from "./tokens.ts";

/** How zip, gzip, bzip2, zstd, 7z, rar, PDF, RTF and old Word files start. */
const SIGNATURES = [
  "PK\x03\x04",
  "\x1f‹",
  "BZh9",
  "(µ/ý",
  "7z¼",
  "Rar!",
  "%PDF-",
  "{\\rtf",
  "ÐÏ\x11à",
];

/** A game that has been found but not yet played through. */
export interface FoundGame<Fault = PgnError> {
  /** Its offsets in the text, once every line ends in a line feed alone. */
  readonly start: number;
  readonly end: number;
  readonly line: number;
  read(): Result<PgnGame, Fault>;
}

export interface PgnOptions {
  /**
   * The text's letters for king, queen, rook, bishop and knight, such as `KDTLS` or `Кр,Ф,Л,С,К`.
   * Anything but five different letters throws a RangeError.
   */
  readonly pieceLetters?: string;
}

export interface ReaderOptions extends PgnOptions {
  /** It may be left out unless the text `mayHoldRules`. */
  readonly parseRules?: RulesParser;
  /** Judges a game that gives no result. Without it, only one with no moves left is over. */
  readonly endingOf?: (end: Position) => GameResult | null;
}

interface Notation extends ReaderOptions {
  /** What the offsets of written moves point into. */
  readonly text: string;
  readonly readMove: MoveReader;
}

/** Text without any game yields one error, so that it is not mistaken for an empty file. */
export function* gamesIn(
  text: string,
  options: ReaderOptions,
): Generator<FoundGame<PgnFault>, void> {
  const source = new Source(text);
  const notation = { ...options, text: source.text, readMove: moveReader(options.pieceLetters) };
  const isText = !SIGNATURES.some((signature) => text.startsWith(signature));
  const found = (
    start: number,
    end: number,
    read: FoundGame<PgnFault>["read"],
  ): FoundGame<PgnFault> => ({
    start,
    end,
    line: source.lineAt(start),
    read,
  });
  source.skipSpace();
  let isAccountedFor = source.done;
  for (const game of isText ? scanGames(source) : []) {
    isAccountedFor = true;
    yield found(game.start, game.end, () => readGame(source, game, notation));
  }
  if (!isAccountedFor)
    yield found(0, 0, () => fail({ syntax: isText ? "no-game" : "not-text", line: 1 }));
}

function readGame(
  source: Source,
  written: WrittenGame,
  notation: Notation,
): Result<PgnGame, PgnFault> {
  const { fault, main } = written;
  if (fault) return fail({ syntax: fault.reason, line: source.lineAt(fault.at) });
  const tags: Record<string, string> = {};
  for (const { name, value } of written.tags) tags[name] = value;

  const start = startOf(tags, notation, (name) =>
    source.lineAt(written.tags.findLast((tag) => tag.name === name)?.at ?? written.start),
  );
  if (!start.ok) return start;
  const { moves, end, stop } = playLine(notation, main, start.value, false);
  if (stop) {
    const { move, miss } = stop;
    return fail({ line: source.lineAt(move.at), before: end, word: move.text, miss });
  }
  const { endingOf = finalEndingOf } = notation;
  const score = scoreOf(tags.Result ?? "", written.result ?? "") ?? endingOf(end)?.score ?? "*";
  const game = { tags, start: start.value, comments: main.comments, moves, end, score };
  const note = describeResult(tags.Result ?? "") ?? describeResult(written.result ?? "");
  const last: { comments?: readonly string[] } = moves.at(-1) ?? game;
  if (note) last.comments = [...(last.comments ?? []), tidy(note)];
  return ok(game);
}

function startOf(
  tags: PgnTags,
  { parseRules }: Notation,
  lineOf: (tag: string) => number,
): Result<Position, PgnError> {
  const rules = rulesOfTags(tags, lineOf, parseRules);
  if (!rules.ok) return rules;
  if (isUnknown(tags.FEN ?? "")) return ok(startPosition(rules.value));
  const start = parseFen(tags.FEN, rules.value);
  return start.ok ? start : fail({ ...start.error, line: lineOf("FEN") });
}

/** The tag comes first, then the mark after the moves. With neither, the board may tell. */
function scoreOf(tag: string, mark: string): Score | null {
  const tagged = parseScore(tag);
  return tagged && tagged !== "*" ? tagged : (parseScore(mark) ?? tagged);
}

type Mutable<Value> = { -readonly [Key in keyof Value]: Value[Key] };

interface Step {
  readonly san: string;
  readonly uci: string;
  readonly after: Position;
}

interface PlayedLine {
  readonly moves: Mutable<PgnMove>[];
  readonly end: Position;
  /** The move that could not be played, if the line stops short. */
  readonly stop?: { readonly move: WrittenMove; readonly miss: WordMiss };
}

/** `e2 - e4` is the most words that one move takes. */
const WORDS_IN_A_MOVE = 3;

/** Plays a line as far as it is legal. */
function playLine(
  notation: Notation,
  line: WrittenLine,
  start: Position,
  allowsNull: boolean,
): PlayedLine {
  const moves: Mutable<PgnMove>[] = [];
  let position = start;
  for (let index = 0; index < line.moves.length; index++) {
    const first = line.moves[index];
    const played =
      (allowsNull && playNullMove(position, first.text)) || play(notation, position, first.text);
    let step: Step;
    if (played.ok) step = played.value;
    else {
      const split = playSplitMove(
        notation,
        position,
        line.moves.slice(index, index + WORDS_IN_A_MOVE),
      );
      if (!split) return { moves, end: position, stop: { move: first, miss: played.error } };
      step = split.step;
      index += split.extraWords;
    }
    const { nags, comments, variations } = line.moves[index];
    const move: Mutable<PgnMove> = { san: step.san, uci: step.uci };
    if (nags) move.nags = nags;
    if (comments) move.comments = comments;
    for (const variation of variations ?? []) addVariation(notation, move, variation, position);
    moves.push(move);
    position = step.after;
  }
  return { moves, end: position };
}

function play({ readMove }: Notation, position: Position, word: string): Result<Step, WordMiss> {
  const move = readMove(position, word);
  if (!move.ok) return move;
  const { san, after } = playWithSan(position, move.value);
  return ok({ san, uci: move.value.uci, after });
}

/** A move with spaces in it, such as `e2 e4`, whose first word is no move by itself. */
function playSplitMove(
  notation: Notation,
  position: Position,
  words: WrittenMove[],
): { step: Step; extraWords: number } | null {
  let joined = words[0].text;
  for (let count = 1; count < words.length; count++) {
    const { nags, comments, variations } = words[count - 1];
    if (nags || comments || variations || words[count].numbered) break;
    joined += words[count].text;
    const step = play(notation, position, joined);
    if (step.ok) return { step: step.value, extraWords: count };
  }
  return null;
}

/** A null move, with which an annotator shows a threat. A side in check cannot pass. */
export function playNullMove(position: Position, word: string): Result<Step, WordMiss> | null {
  if (!isNullMove(word) || position.rules.solo) return null;
  const [placement, turn, rights, , ...rest] = formatFen(position).split(" ");
  const [next, number] = turn === "w" ? ["b", position.fullmoves] : ["w", position.fullmoves + 1];
  // The checks still to give, where they count, come before the two counters.
  const fen = [placement, next, rights, "-", ...rest.slice(0, -2), 0, number].join(" ");
  const after = parseFen(fen, position.rules);
  return after.ok ? ok({ ...NULL_MOVE, after: after.value }) : null;
}

/** An illegal move in a variation does not fail the game: from there on, it is kept as a comment. */
function addVariation(
  notation: Notation,
  move: { comments?: readonly string[]; variations?: readonly PgnVariation[] },
  written: WrittenLine,
  before: Position,
): void {
  const { text } = notation;
  const { moves, stop } = playLine(notation, written, before, true);
  const { comments, afterwards } = written;
  const last = moves.at(-1);
  if (!last) {
    const whole = tidy(text.slice(written.at, written.end + 1));
    move.comments = extend(move.comments, [whole, ...(afterwards ?? [])]);
    return;
  }
  if (stop) last.comments = extend(last.comments, [tidy(text.slice(stop.move.at, written.end))]);
  const variation = { ...(comments && { comments }), moves, ...(afterwards && { afterwards }) };
  move.variations = extend(move.variations, [variation]);
}

/** Appends in place, since copying is too slow for a move with thousands of variations. */
function extend<Item>(list: readonly Item[] | undefined, items: Item[]): Item[] {
  if (!list) return items;
  const growing = list as Item[];
  for (const item of items) growing.push(item);
  return growing;
}
