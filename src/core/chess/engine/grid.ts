import { type BoardSize, type Square, squareOf } from "../vocabulary.ts";
import { NO_SQUARE } from "./layout.ts";

/**
 * The squares of a board of one size. A square is a number: a1 is 0, and the count runs along each
 * rank in turn. Files and ranks count from 0.
 */
export class Grid implements BoardSize {
  readonly files: number;
  readonly ranks: number;
  readonly size: number;
  /** A set of squares is kept as bits in this many int32s: square `s` is in word `s >> 5`. */
  readonly words: number;
  /** By square: those that a king could step to. */
  readonly neighbours: readonly (readonly number[])[];
  readonly #names: readonly Square[];
  readonly #files: Uint8Array;
  readonly #ranks: Uint8Array;
  /** By `one << 7 | other`. */
  readonly #distances: Uint8Array;

  constructor({ files, ranks }: BoardSize) {
    this.files = files;
    this.ranks = ranks;
    this.size = files * ranks;
    this.words = (this.size + 31) >> 5;
    const squares = [...Array(this.size).keys()];
    this.#files = Uint8Array.from(squares, (square) => square % files);
    this.#ranks = Uint8Array.from(squares, (square) => Math.floor(square / files));
    this.#names = squares.map((square) => squareOf(this.fileOf(square), this.rankOf(square)));
    this.neighbours = squares.map((square) =>
      [-1, 0, 1]
        .flatMap((up) => [-1, 0, 1].map((right) => this.shifted(square, right, up)))
        .filter((other) => other !== NO_SQUARE && other !== square),
    );
    this.#distances = new Uint8Array(this.size << 7);
    for (const one of squares) {
      for (const other of squares) {
        const across = Math.abs(this.fileOf(one) - this.fileOf(other));
        const along = Math.abs(this.rankOf(one) - this.rankOf(other));
        this.#distances[(one << 7) | other] = Math.max(across, along);
      }
    }
  }

  fileOf(square: number): number {
    return this.#files[square];
  }

  rankOf(square: number): number {
    return this.#ranks[square];
  }

  /** NO_SQUARE if that is off the board. */
  squareAt(file: number, rank: number): number {
    const isOnBoard = file >= 0 && file < this.files && rank >= 0 && rank < this.ranks;
    return isOnBoard ? rank * this.files + file : NO_SQUARE;
  }

  /** The square so many files and ranks away, or NO_SQUARE. */
  shifted(square: number, files: number, ranks: number): number {
    return this.squareAt(this.fileOf(square) + files, this.rankOf(square) + ranks);
  }

  /** Turns a rank counted from `side`'s own edge into a rank of the board, and back. */
  relativeRank(side: number, rank: number): number {
    return side ? this.ranks - 1 - rank : rank;
  }

  /** A square's rank, counted from `side`'s own edge. */
  rankFor(side: number, square: number): number {
    return this.relativeRank(side, this.rankOf(square));
  }

  /** Whether a pawn of `side` promotes there. */
  isFarRank(side: number, square: number): boolean {
    return this.rankFor(side, square) === this.ranks - 1;
  }

  /** What to add to a square to go one rank forward. */
  forward(side: number): number {
    return side ? -this.files : this.files;
  }

  /** In king's steps. */
  distance(one: number, other: number): number {
    return this.#distances[(one << 7) | other];
  }

  /** 0 for a dark square, 1 for a light one. */
  shadeOf(square: number): number {
    return (this.fileOf(square) + this.rankOf(square)) & 1;
  }

  nameOf(square: number): Square {
    return this.#names[square];
  }

  /** Reads a lower-case name such as `e4`. Anything else is NO_SQUARE. */
  squareNamed(name: string): number {
    const isTenth = name.length === 3 && name.endsWith("10");
    if (name.length !== 2 && !isTenth) return NO_SQUARE;
    const square = this.squareAt(name.charCodeAt(0) - 97, isTenth ? 9 : name.charCodeAt(1) - 49);
    return square !== NO_SQUARE && this.#names[square] === name ? square : NO_SQUARE;
  }
}

/** The index of the lowest set bit, for walking one word of a set of squares. */
export function lowestBit(bits: number): number {
  return 31 - Math.clz32(bits & -bits);
}
