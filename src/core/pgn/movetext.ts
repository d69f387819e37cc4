import { IMPORT_LIMITS } from "../../protocol/import-limits.ts";
import { rowsOf } from "../chess/notation/fen-text.ts";
import type { SyntaxFault } from "./errors.ts";
import type { PgnTags } from "./game.ts";
import { isForfeit } from "./results.ts";
import { isSpace, type Source, tidy } from "./source.ts";
import { takeTag } from "./tags.ts";
import * as tokens from "./tokens.ts";

/** A word that stands where a move should, not yet tried on a board. */
export interface WrittenMove {
  readonly text: string;
  readonly at: number;
  readonly numbered: boolean;
  nags?: number[];
  comments?: string[];
  variations?: WrittenLine[];
}

export interface WrittenLine {
  readonly at: number;
  end: number;
  readonly moves: WrittenMove[];
  comments?: string[];
  afterwards?: string[];
}

export interface Fault {
  readonly reason: SyntaxFault;
  readonly at: number;
}

const NAG = /\$(\d{1,3})(?!\d)/y;
const COMMAND = /\[%[^\n[\]]*\]/y;
/** The mark that FIDE asks for on a scoresheet. It is kept as a comment. */
const DRAW_OFFER = /\( ?= ?\)/y;
const EN_PASSANT = /\(e\.?p\.?\)|e\. p\./y;
const PROMOTION = /(?<=[a-j]\d{1,2}=?)\(\p{L}\)[-+#!?=/]*/iuy;
const MOVE_MARK = "[!?！？‼⁇⁈⁉]{1,2}";
/** A lone `=` or `N` could also be part of a promotion, so it counts only where none can stand. */
const POSITION_MARK =
  "\\+--|--\\+|\\+/?[-=]|-/?\\+|=/?[+∞]|[±∓⩲⩱∞□⨀⟳↑→⇆∆⌓]|(?<=[2-7!?+#]|^[KQRBN]x?[a-h][18])[=N]";
/** The marks at the end of a move, as in `Bb5+?!±`. Its check sign can be on either side of `?!`. */
const MARKS = new RegExp(`(?:(${MOVE_MARK})(?:[+#]{1,2}|e\\.?p\\.?)??)?(${POSITION_MARK})?$`);
/** As in `1-0 {White wins on time}`. One on the line below counts if it ends the paragraph. */
const BEFORE_CLOSING_COMMENT =
  /[ \t]*(?:(?=\{)|\n[ \t]*(?=\{[^{}]*\}[ \t]*(?:$|\n[ \t]*(?:$|\n))))/y;
const ORDINARY_MOVE = /(?:[KQRBN]?[a-h]?[1-8]?x?[a-h][1-8](?:=[QRBN])?|O-O(?:-O)?)[+#]?(?=[ \n)])/y;

/** Reads one game's moves, comments and variations, up to its result or the next game. */
export class Movetext {
  readonly main: WrittenLine;
  /** The result after the moves, as it is written. */
  result: string | null = null;
  /** The first error. After it, tokens are only skipped until the game ends. */
  fault: Fault | null;
  readonly #source: Source;
  readonly #gameStart: number;
  readonly #tags: PgnTags;
  readonly #ranks: number;
  readonly #outer: WrittenLine[] = [];
  #line: WrittenLine;
  #numbered = false;
  #moveCount = 0;
  /** Stray lines. They become comments if the game goes on after them. */
  #prose: string[] = [];

  constructor(
    source: Source,
    gameStart: number,
    tags: PgnTags,
    comments: string[],
    fault: Fault | null,
  ) {
    this.#source = source;
    this.#gameStart = gameStart;
    this.#tags = tags;
    this.#ranks = tags.FEN ? rowsOf(tags.FEN).length : 8;
    this.fault = fault;
    this.main = { at: source.at, end: source.at, moves: [], comments };
    this.#line = this.main;
  }

  read(): void {
    const source = this.#source;
    while (this.result === null) {
      const linesDown = source.skipSpace();
      if (source.done || this.#seesNextGame(linesDown > 0)) break;
      const isForfeited = this.#seesForfeit();
      if (!isForfeited && linesDown > 0 && this.#skipStrayLine(linesDown > 1)) continue;
      if (this.#prose.length > 0) for (const line of this.#prose.splice(0)) this.#comment(line);
      if (isForfeited) this.result = source.take(tokens.CLOSING_FORFEIT)?.[0] ?? null;
      else this.#readToken();
      this.#extendTo(source.at);
    }
    if (this.#outer.length > 0) this.#fail("unclosed-variation", this.#line.at);
    if (this.result !== null) this.#readClosingComments();
  }

  #extendTo(end: number): void {
    this.main.end = end;
    if (end - this.#gameStart > IMPORT_LIMITS.exportedGameBytes)
      this.#fail("too-large", this.#gameStart);
  }

  #seesNextGame(startsLine: boolean): boolean {
    const source = this.#source;
    const { at } = source;
    if (source.text[at] === "[") {
      const tag = takeTag(source, false);
      source.at = at;
      return tag !== null;
    }
    // With neither a result nor tags between two games, only the numbering starts again.
    const canRestart = startsLine && this.#outer.length === 0 && this.main.moves.length > 1;
    return canRestart && source.sees(tokens.WHITES_FIRST_MOVE);
  }

  /** `0-0` is also castling and `+/-` also a glyph, so the tags or the numbering must tell. */
  #seesForfeit(): boolean {
    const source = this.#source;
    if (this.#numbered || this.#outer.length > 0 || !source.sees(tokens.CLOSING_FORFEIT))
      return false;
    const { moves } = this.main;
    if (isForfeit(this.#tags.Result ?? "")) return true;
    if (moves.length === 0) return !this.#tags.FEN;
    // White's castling would have a number, as White's last move has.
    const [white, black] = moves.slice(-2);
    const isFullMove = white.numbered && white.text.length > 1 && black?.numbered === false;
    return isFullMove && !"+-".includes(source.text[source.at]);
  }

  #skipStrayLine(isSetApart: boolean): boolean {
    const source = this.#source;
    const { text, at } = source;
    if (text[at] === "%") return source.takeLine() !== "";
    if (this.#numbered || this.#outer.length > 0 || "{;".includes(text[at])) return false;
    if (source.sees(ORDINARY_MOVE) || source.sees(COMMAND) || source.sees(DRAW_OFFER)) return false;
    const line = text.slice(at, source.lineEnd());
    const isHeading = isSetApart && source.sees(tokens.HEADING);
    if (!isHeading && !tokens.isProse(line)) return false;
    source.takeLine();
    if (source.at - this.#gameStart <= IMPORT_LIMITS.exportedGameBytes)
      this.#prose.push(tidy(line));
    return true;
  }

  #readToken(): void {
    const source = this.#source;
    const { text, at } = source;
    const sign = text[at];
    if (sign === "{" || sign === ";") this.#readComment();
    else if (sign > "9" && source.sees(ORDINARY_MOVE)) {
      source.at = ORDINARY_MOVE.lastIndex;
      this.#move(text.slice(at, source.at), at);
    } else if (source.take(tokens.RESULT)) this.#result(text.slice(at, source.at));
    else if (this.#takeMoveNumber()) this.#numbered = true;
    else if (source.take(NAG)) this.#nag(Number(text.slice(at + 1, source.at)));
    else if (source.take(COMMAND) ?? source.take(DRAW_OFFER) ?? source.take(tokens.REMARK)) {
      this.#comment(tidy(text.slice(at, source.at)));
    } else if (!source.take(EN_PASSANT)) this.#readSignOrWord(sign, source.at++);
  }

  #takeMoveNumber(): boolean {
    const source = this.#source;
    // Inside a variation, the bracket of `12)` would be its end.
    const listed = this.#outer.length === 0 ? source.take(tokens.LISTED_MOVE_NUMBER) : null;
    return (listed ?? source.take(tokens.MOVE_NUMBER)) !== null;
  }

  #readSignOrWord(sign: string, at: number): void {
    if (sign === "(") this.#open(at);
    else if (sign === ")") this.#close(at);
    else if (sign === "}") this.#fail("unopened-comment", at);
    else if (!".…,،".includes(sign)) this.#readWord(at);
  }

  #readWord(at: number): void {
    const source = this.#source;
    const { text } = source;
    const endsWord = (end: number): boolean =>
      isSpace(text.charCodeAt(end)) || "{}()[;$,،".includes(text[end]);
    while (!source.done && !endsWord(source.at)) source.at++;
    source.take(PROMOTION);
    source.at -= tokens.GLUED_RESULT.exec(text.slice(at, source.at))?.[0].length ?? 0;

    const word = text.slice(at, source.at);
    const glyph = tokens.glyphOf(word);
    // After a move number, N is the start of a knight's move and not a novelty.
    if (glyph !== undefined && !(word === "N" && this.#numbered)) this.#nag(glyph);
    else if (!tokens.isMark(word)) this.#annotatedMove(word, at);
  }

  #annotatedMove(word: string, at: number): void {
    // On a board of five ranks, the N of `a5N` is a knight and no novelty.
    const isPromotion = /^[a-j]/.test(word) && word.endsWith(`${this.#ranks}N`);
    const [marks, ofMove, ofPosition] = (!isPromotion && MARKS.exec(word)) || [""];
    const move = word.slice(0, word.length - marks.length).replace(/(?<=\d)\.$/, "");
    // Marks can stand apart from their move, as in `Bb5 +!`.
    if (move !== "" && !tokens.isMark(move)) this.#move(move, at);
    for (const mark of [ofMove, ofPosition]) {
      const glyph = mark && tokens.glyphOf(mark);
      if (glyph) this.#nag(glyph);
    }
  }

  #move(text: string, at: number): void {
    const numbered = this.#numbered;
    this.#numbered = false;
    if (++this.#moveCount > IMPORT_LIMITS.moves) this.#fail("too-many-moves", at);
    if (this.fault) return;
    this.#line.moves.push({ text, at, numbered });
    if (this.main.moves.length > IMPORT_LIMITS.plies) this.#fail("too-many-moves", at);
  }

  #nag(nag: number): void {
    const move = this.#line.moves.at(-1);
    if (move && !this.fault) move.nags = append(move.nags, nag);
  }

  #readComment(): void {
    const { at } = this.#source;
    const comment = this.#source.takeComment();
    if (comment === null) this.#fail("unclosed-comment", at);
    else this.#comment(comment);
  }

  #readClosingComments(): void {
    while (this.#source.take(BEFORE_CLOSING_COMMENT)) {
      this.#readComment();
      this.#extendTo(this.#source.at);
    }
  }

  #comment(text: string): void {
    if (text === "" || this.fault) return;
    const holder = this.#line.moves.at(-1);
    const variation = holder?.variations?.at(-1);
    if (variation) variation.afterwards = append(variation.afterwards, text);
    else if (holder) holder.comments = append(holder.comments, text);
    else this.#line.comments = append(this.#line.comments, text);
  }

  #result(text: string): void {
    if (this.#outer.length === 0) this.result = text;
    else if (text !== "*") this.#comment(text);
  }

  #open(at: number): void {
    if (this.#outer.length === IMPORT_LIMITS.nesting) this.#fail("too-deep", at);
    if (this.fault) return;
    this.#outer.push(this.#line);
    this.#line = { at, end: at, moves: [] };
  }

  #close(at: number): void {
    const variation = this.#line;
    const parent = this.#outer.pop();
    if (!parent) {
      this.#fail("unopened-variation", at);
      return;
    }
    variation.end = at;
    this.#line = parent;
    this.#numbered = false;
    const move = parent.moves.at(-1);
    if (variation.moves.length === 0) {
      for (const comment of variation.comments ?? []) this.#comment(comment);
    } else if (move) move.variations = append(move.variations, variation);
    else this.#comment(tidy(this.#source.text.slice(variation.at, at + 1)));
  }

  #fail(reason: SyntaxFault, at: number): void {
    this.fault ??= { reason, at };
  }
}

function append<Item>(list: Item[] | undefined, item: Item): Item[] {
  if (!list) return [item];
  list.push(item);
  return list;
}
