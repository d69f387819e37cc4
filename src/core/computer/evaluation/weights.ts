/** Centipawns in the middle game and in the ending. A position gets a blend of the two. */
export interface Weight {
  readonly middle: readonly number[];
  readonly end: readonly number[];
}

export type Weights = Readonly<Record<keyof typeof WEIGHTS, Weight>>;

/** Fitted by bench/tuning. Ranks count from a side's own edge, and distances are in king's steps. */
export const WEIGHTS = {
  /** For pawn, knight, bishop, rook and queen. It is not fitted: the squares make up the difference. */
  value: { middle: [76, 322, 333, 439, 1010], end: [115, 339, 386, 586, 1012] },
  tempo: { middle: [21], end: [23] },

  // Four squares for each rank, from the edge to the middle.
  pawnSquares: {
    middle: [
      -10, -10, -10, -10, 2, 7, -5, -9, -9, -3, -2, -14, -3, 0, 11, 14, 13, 16, 24, 38, 16, 27, 29,
      61, 48, 14, 48, 47, 37, 37, 37, 37,
    ],
    end: [
      0, 0, 0, 0, -3, 2, 11, -3, -7, -7, -8, -1, -2, -4, -9, -11, 13, 10, 3, -1, 24, 16, 11, 10, 49,
      50, 43, 60, 45, 45, 45, 45,
    ],
  },
  knightSquares: {
    middle: [
      -20, -10, -18, 4, -13, 6, -9, -4, -21, 2, -6, 2, 5, 0, 1, -6, 22, 14, 11, 8, -1, 10, 5, 33, 5,
      -3, 5, 16, -50, -2, 5, 15,
    ],
    end: [
      -2, -9, 6, 10, 3, 7, -3, -15, 18, 12, -14, -13, 20, 6, 5, 8, 14, 5, -1, 12, 7, 10, 1, 0, 0, 7,
      -2, -2, -25, -1, 2, 8,
    ],
  },
  bishopSquares: {
    middle: [
      -1, 13, -13, -3, 19, 20, 15, 2, 3, 10, 13, 0, 4, -4, -1, 13, -8, 11, 8, 10, 10, 3, 7, 18, -35,
      -23, -12, -14, -14, -15, -15, -8,
    ],
    end: [
      3, 7, 3, -3, 7, -18, 1, -4, -1, 7, 0, 3, -2, 0, 4, -9, -11, 0, 0, -1, -20, -4, -5, -7, -15,
      -15, -1, -12, -17, -18, -7, -3,
    ],
  },
  rookSquares: {
    middle: [
      -12, 4, 6, 9, -17, -7, -10, -5, -9, -3, -13, -5, -15, -14, -13, -12, -8, -4, 13, -16, 0, -16,
      5, 6, -5, -33, -10, -4, -17, -4, 1, 11,
    ],
    end: [
      -6, -14, -7, -15, -5, -9, -5, -10, 4, -8, 4, -1, 6, 12, 12, 4, 9, 17, 12, 6, 12, 2, 9, -4, 17,
      28, 25, 21, 23, 13, 25, 21,
    ],
  },
  queenSquares: {
    middle: [
      16, 12, 9, 6, 9, 18, 16, 12, 15, -1, 2, -8, -10, -14, -22, -14, -22, -31, -22, -47, -40, -20,
      -41, -28, -29, -54, -46, -65, -46, -29, -32, -29,
    ],
    end: [
      -17, -13, -2, 3, -4, -8, -18, -1, -7, -6, 0, 2, -4, -2, 9, -8, 16, 20, 12, 3, 30, 22, 16, 16,
      52, 16, 17, 26, 38, 31, 32, 31,
    ],
  },
  kingSquares: {
    middle: [
      29, 21, 11, -13, 15, 11, -10, -5, -19, -3, -20, -35, -54, -30, -40, -65, -54, -58, -62, -61,
      -52, -42, -64, -62, -55, -40, -70, -61, -51, -43, -70, -60,
    ],
    end: [
      -22, -19, -15, -24, -8, -9, 0, -6, -2, 8, 8, 10, 0, 9, 15, 17, 2, 16, 25, 26, 14, 34, 46, 37,
      -8, 24, 33, 35, -25, -20, 0, 0,
    ],
  },

  // For knight, bishop, rook and queen. Another piece counts as the one that it is most like.
  /** Per move that a square offers beyond the piece's average. */
  reach: { middle: [2, -1, -2, -2], end: [6, 4, 3, 8] },
  /** Times the square root of the safe moves, less that of the piece's average. */
  mobility: { middle: [20, 9, 12, 6], end: [29, 18, 14, 28] },
  /** Four for each piece: with no safe move, and with one, two and three. */
  cramped: {
    middle: [-13, -4, -1, -3, -13, -14, -4, -3, -7, -2, -2, 0, 10, 6, 2, 1],
    end: [-7, -19, 3, 8, -24, -19, -12, -2, -6, 1, 0, 0, -1, -2, -3, -2],
  },
  /** Per pawn of its own side beyond the fifth. */
  withPawns: { middle: [5, 6, 2, -24], end: [3, -1, -16, -8] },
  /** Guarded by a pawn, in the opponent's half, where no pawn can drive it off. */
  outpost: { middle: [11, 26, 12, 1], end: [13, 7, 8, -6] },
  behindPawn: { middle: [3, 2, -6, -1], end: [11, 13, -6, -10] },
  /** Per step from its own king, and from the opponent's. */
  fromOwnKing: { middle: [-4, -2, 0, -3], end: [-6, -1, 2, 6] },
  fromEnemyKing: { middle: [-2, -2, -11, -9], end: [0, 3, 5, -10] },
  /** Its slide points at the opponent's king, or best piece, whatever stands between. */
  facesKing: { middle: [0, 18, 12, 5], end: [0, 19, 13, 7] },
  facesBestPiece: { middle: [0, 19, 10, -15], end: [0, 4, -2, -1] },
  attackedByPawn: { middle: [-58, -56, -59, -46], end: [-31, -53, -36, -36] },
  attackedByLesser: { middle: [-40, -44, -45, -41], end: [-27, -36, -27, -53] },
  /** Attacked by a piece that is worth about as much or more, and guarded, but not by a pawn. */
  pressed: { middle: [-8, -14, 7, -1], end: [-27, -40, 0, 0] },
  /** Attacked and not guarded. */
  loose: { middle: [-24, -12, -15, -4], end: [-41, -42, -25, 1] },
  unguarded: { middle: [-11, -3, 2, -6], end: [3, -10, -11, -11] },

  /** Two pieces in danger at once. */
  forked: { middle: [-69], end: [-40] },
  bishopPair: { middle: [45], end: [55] },
  /** Per pawn on the bishop's colour: of its own side, and of the opponent. */
  bishopPawns: { middle: [-5, -2], end: [-4, -2] },
  /** A rook on a file with no pawn, and with only the opponent's. */
  openFile: { middle: [27, 13], end: [5, 11] },

  // For a pawn, by rank from the first to the seventh.
  guarded: { middle: [0, -1, 13, 12, 22, 42, 92], end: [0, 1, 11, 9, 16, 41, 67] },
  abreast: { middle: [0, 2, 6, 10, 16, 60, 62], end: [0, 1, 5, 8, 21, 40, 59] },
  /** The square ahead is occupied. */
  blocked: { middle: [0, -6, 0, -2, -10, -8, -7], end: [0, -10, -1, 4, -8, -12, -2] },
  /** With none ahead on its file, and as many neighbours to help it as there are to stop it. */
  candidate: { middle: [0, 3, 8, -7, -8, -2, 0], end: [0, -15, -6, 13, 9, 4, 0] },
  passed: { middle: [0, -5, -5, -4, 10, 26, 55], end: [4, 7, 17, 17, 31, 73, 121] },
  /** A passed pawn whose next square is occupied. */
  passerBlocked: { middle: [0, 0, 0, -1, 7, 5, -12], end: [0, 0, 0, -5, 2, -9, -61] },
  /** Its next square is empty and not attacked. */
  passerFree: { middle: [0, 0, 0, 0, -2, 9, 10], end: [0, 0, 0, 1, 16, 39, 112] },
  /** Its next square is empty and guarded. */
  passerEscorted: { middle: [0, 0, 0, 7, 5, 14, 12], end: [0, 0, 0, 5, 8, 15, 44] },
  /** All its way is empty and not attacked. */
  passerClear: { middle: [0, 0, 0, -4, -2, 4, 1], end: [0, 0, 0, 16, 23, 33, 7] },

  // For a pawn with one of the opponent's ahead of it on its file, and with none.
  isolated: { middle: [-7, -13], end: [-1, -10] },
  backward: { middle: [-5, -13], end: [4, -5] },
  doubled: { middle: [-7, -8], end: [-15, -17] },

  /** An attacked pawn with no guard, and one that only pieces guard. */
  weakPawn: { middle: [-14, 3], end: [-36, -7] },
  /** Its safe step would attack a piece. */
  pawnPush: { middle: [18], end: [20] },
  /** By a pawn's distance from its own king, and from the opponent's. */
  pawnToOwnKing: { middle: [0, 11, 1, -1, -8, -14, -16, 4], end: [0, 5, 0, -7, -9, -9, -12, -15] },
  pawnToEnemyKing: {
    middle: [0, -6, -2, -2, -5, -2, -4, -4],
    end: [0, -22, -6, -5, -7, -5, -5, 0],
  },
  /** The same for the square ahead of a passed pawn, per rank beyond the third. */
  passerToOwnKing: {
    middle: [-1, -4, -3, -7, -3, -14, -13, -18],
    end: [3, 3, -14, -25, -34, -32, -35, -33],
  },
  passerToEnemyKing: { middle: [1, 4, 20, 9, 17, 6, 17, 5], end: [12, 19, 20, 36, 47, 49, 52, 48] },
  /** A passed pawn's file, from the edge to the middle. */
  passerFile: { middle: [14, -3, -7, -10], end: [-2, 9, 2, -5] },
  /** A passed pawn that the opponent's king, with no piece to help it, cannot catch. */
  runaway: { middle: [0], end: [261] },

  /**
   * For each file by the king: its nearest pawn is 0, 1, 2 or more ranks ahead, or is missing.
   * There are five such weights for each file, from the edge to the middle.
   */
  shelter: {
    middle: [1, 4, 16, 13, -24, 21, 18, 15, 0, -13, 21, 13, -8, 1, -8, -17, -2, 5, 6, -10],
    end: [0, -12, 3, 4, 15, 4, -3, 0, 0, 8, 3, -4, 9, -6, 5, -4, 6, 1, -6, 9],
  },
  /** The same for the opponent's pawns. */
  storm: {
    middle: [3, 3, -7, 7, -12, 0, 4, -8, 7, 7, 1, -2, -26, 1, 6, -1, 2, -19, -13, -20],
    end: [14, 0, 2, -1, -1, 3, 2, 1, 5, -2, 3, -3, 0, 3, 2, 3, -8, -6, 5, 7],
  },
  /** A king that may still castle to one side, and to both. */
  mayCastle: { middle: [12, 33], end: [-3, 15] },
  /** If a knight, bishop, rook or queen can give check from an unguarded square. */
  safeCheck: { middle: [28, 0, 24, 7], end: [15, 31, 30, 42] },

  // The danger to a king is the sum of these. It costs in proportion to its square.
  /** While the opponent has a queen or as strong a piece, and afterwards. */
  danger: { middle: [-8, -55], end: [31, -19] },
  /** Per knight, bishop, rook or queen that attacks the king's zone, and per square attacked. */
  zoneAttacker: { middle: [25, 25, 48, 7], end: [11, 11, 7, 10] },
  zoneAttack: { middle: [4, 3, -8, 5], end: [10, 10, -2, 5] },
  /** If such a piece can give check from an unguarded square, and from a guarded one. */
  checkDanger: { middle: [63, 17, 56, 41], end: [12, 24, 10, 50] },
  guardedCheckDanger: { middle: [30, 21, 23, 11], end: [12, 14, 1, -4] },
  /** Per attacked square next to the king with no other guard, and per one with two attackers. */
  kingHole: { middle: [23, 23], end: [-9, 13] },
  /** Per square next to the king that a knight or a bishop guards. */
  kingGuard: { middle: [-14], end: [10] },
  /** With no square to flee to, and with one, two and more. */
  flights: { middle: [2, -12, -14, -5], end: [11, 3, -4, -5] },
  /** Per file by the king that has no pawn to shelter it. */
  openToKing: { middle: [19], end: [-1] },
} satisfies Record<string, Weight>;
