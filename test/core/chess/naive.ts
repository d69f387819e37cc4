// A slow and obvious referee that shares no code with the engine. A board is a list of letters, with
// "" for an empty square and ~ after a promoted piece. A piece is a list of parts: { leaps, range, mode, way }.

const USUAL_PAWN = [
  { leaps: [[0, 1]], range: 1, mode: "m", way: "" },
  {
    leaps: [
      [-1, 1],
      [1, 1],
    ],
    range: 1,
    mode: "c",
    way: "",
  },
];

const isWhite = (letter) => letter < "a";
const kindOf = (letter) => letter.charAt(0).toLowerCase();
const placeOf = ({ files }, square) => [square % files, Math.floor(square / files)];
/** Counted from that side's own edge. */
const rankFor = (rules, white, square) =>
  Math.abs((white ? 0 : rules.ranks - 1) - placeOf(rules, square)[1]);

export function nameOf(rules, square) {
  const [file, rank] = placeOf(rules, square);
  return "abcdefghij"[file] + (rank + 1);
}

function touch(rules, one, other) {
  const [a, b] = [placeOf(rules, one), placeOf(rules, other)];
  return Math.abs(a[0] - b[0]) <= 1 && Math.abs(a[1] - b[1]) <= 1;
}

/** The squares that the piece on `from` can move to (`m`) or capture on (`c`), whatever is there. */
function targets(rules, board, from, purpose) {
  const sign = isWhite(board[from]) ? 1 : -1;
  const [file, rank] = placeOf(rules, from);
  const at = (x, y) =>
    x >= 0 && x < rules.files && y >= 0 && y < rules.ranks ? y * rules.files + x : -1;
  if (purpose === "c" && rules.explosions && rules.check !== "none" && kindOf(board[from]) === "k")
    return [];
  const found = [];
  for (const { leaps, range, mode, way } of rules.parts[kindOf(board[from])] ?? USUAL_PAWN) {
    if (mode && mode !== purpose) continue;
    for (const [x, y] of leaps.map(([x, y]) => [x * sign, y * sign])) {
      if (way === "n" && board[at(file + Math.trunc(x / 2), rank + Math.trunc(y / 2))]) continue;
      const passed = [];
      for (let n = 1; n <= range && at(file + n * x, rank + n * y) >= 0; n++) {
        const to = at(file + n * x, rank + n * y);
        const jumped = passed.filter(Boolean).length;
        const hops = way === "p" || way === "g";
        if (jumped === (hops ? 1 : 0) && (way !== "g" || passed.at(-1))) found.push(to);
        passed.push(board[to]);
      }
    }
  }
  return found;
}

const squaresOf = (board, white, kind) =>
  [...board.keys()].filter(
    (square) =>
      board[square] &&
      isWhite(board[square]) === white &&
      (!kind || kindOf(board[square]) === kind),
  );

export function inCheck(rules, board, white) {
  if (rules.check === "none") return false;
  const [king] = squaresOf(board, white, "k");
  const [other] = squaresOf(board, !white, "k");
  if (rules.explosions && (other === undefined || touch(rules, king, other))) return false;
  return squaresOf(board, !white).some((from) => targets(rules, board, from, "c").includes(king));
}

function moved(board, changes) {
  return Object.assign([...board], ...changes.map(([square, letter]) => ({ [square]: letter })));
}

function* pieceMoves(rules, { board, white, passed }, from) {
  const piece = board[from];
  const isPawn = kindOf(piece) === "p";
  const ahead = white ? rules.files : -rules.files;
  const steps = targets(rules, board, from, "m");
  const onSecond =
    isPawn && rules.doubleStep && rankFor(rules, white, from) === 1 && !board[from + ahead];
  if (onSecond && board[from + 2 * ahead] !== undefined) steps.push(from + 2 * ahead);
  const takes = targets(rules, board, from, "c");
  for (const to of new Set([...steps, ...takes])) {
    const victim = isPawn && to === passed && takes.includes(to) ? to - ahead : to;
    const captures = board[victim] !== "";
    if (captures ? isWhite(board[victim]) === white || !takes.includes(to) : !steps.includes(to))
      continue;
    if (rules.check !== "none" && kindOf(board[victim]) === "k") continue;
    const promotes = isPawn && rankFor(rules, !white, to) === 0;
    const taken = captures && (board[victim].endsWith("~") ? "p" : kindOf(board[victim]));
    const crosses =
      onSecond &&
      rules.enPassant &&
      !rules.solo &&
      !promotes &&
      !captures &&
      to === from + 2 * ahead;
    for (const letter of promotes ? rules.promoteTo : [""]) {
      const arriving = letter ? `${white ? letter.toUpperCase() : letter}~` : piece;
      const after = moved(board, [
        [from, ""],
        [victim, ""],
        [to, arriving],
      ]);
      const isHit = (cell, square) =>
        square === to || (touch(rules, square, to) && kindOf(cell) !== "p");
      const left =
        captures && rules.explosions
          ? after.map((cell, square) => (isHit(cell, square) ? "" : cell))
          : after;
      yield { from, to, letter, taken, board: left, passed: crosses ? from + ahead : -1 };
    }
  }
}

function* drops(rules, { board, white, hands }) {
  for (const kind of new Set(hands[Number(white)])) {
    for (const to of board.keys()) {
      const isAtEdge = rankFor(rules, true, to) === 0 || rankFor(rules, false, to) === 0;
      if (board[to] || (kind === "p" && isAtEdge)) continue;
      yield {
        to,
        drop: kind,
        board: moved(board, [[to, white ? kind.toUpperCase() : kind]]),
        passed: -1,
      };
    }
  }
}

function* castlings(rules, { board, white, unmoved }) {
  const first = white ? 0 : board.length - rules.files;
  const king = first + (rules.files >> 1);
  if (!rules.castling || !unmoved.includes(king) || inCheck(rules, board, white)) return;
  for (const [rook, landing, step] of [
    [first + rules.files - 1, first + rules.files - 2, 1],
    [first, first + 2, -1],
  ]) {
    const between = board.slice(Math.min(king, rook) + 1, Math.max(king, rook));
    if (!unmoved.includes(rook) || between.some(Boolean)) continue;
    const crossed = Array.from(
      { length: Math.abs(landing - king) - 1 },
      (_, nth) => king + step * (nth + 1),
    );
    const withKingOn = (square) =>
      moved(board, [
        [king, ""],
        [square, board[king]],
      ]);
    if (crossed.some((square) => inCheck(rules, withKingOn(square), white))) continue;
    const landings = [
      [landing - step, board[rook]],
      [landing, board[king]],
    ];
    const after = moved(board, [[king, ""], [rook, ""], ...landings]);
    yield { from: king, to: landing, rook, letter: "", board: after, passed: -1 };
  }
}

const isBlownUp = (rules, board, white) =>
  rules.check !== "none" && squaresOf(board, white, "k").length === 0;

/** True if White has won by a goal or an explosion, false if Black has. */
export function winnerByGoal(rules, { board, white, checks, hands }) {
  const mover = rules.solo ? white : !white;
  if (isBlownUp(rules, board, !mover)) return mover;
  const hasNone = (side, kind) =>
    squaresOf(board, side, kind).length === 0 &&
    !hands[Number(side)].some((held) => held === (kind ?? held));
  for (const goal of rules.goals) {
    // If both sides lose everything at once, it is the other side's loss that counts.
    const sides = goal.type === "lose-all" ? [!mover, mover] : [mover, !mover];
    for (const side of rules.solo ? [mover] : sides) {
      const squares = goal[side ? "white" : "black"];
      const met = {
        reach: () =>
          side === mover &&
          squaresOf(board, side, goal.piece).some((square) =>
            squares.includes(nameOf(rules, square)),
          ),
        checks: () => checks[Number(side)] >= goal.count,
        "capture-all": () => hasNone(!side, goal.piece),
        "lose-all": () => hasNone(side),
      };
      if (met[goal.type]()) return side;
    }
  }
  return undefined;
}

export function legalMoves(rules, state) {
  if (winnerByGoal(rules, state) !== undefined) return [];
  const { board, white } = state;
  const moves = squaresOf(board, white)
    .flatMap((from) => [...pieceMoves(rules, state, from)])
    .concat([...castlings(rules, state), ...drops(rules, state)])
    .filter((move) => !isBlownUp(rules, move.board, white) && !inCheck(rules, move.board, white))
    .filter((move) => rules.check !== "forbidden" || !inCheck(rules, move.board, !white));
  const captures = moves.filter((move) => move.taken);
  return rules.mustCapture && captures.length > 0 ? captures : moves;
}

export function play(
  rules,
  { white, unmoved, checks, hands },
  { from, to, board, passed, taken, drop },
) {
  const checked = inCheck(rules, board, !white);
  const held = hands[Number(white)];
  const hand = drop
    ? held.toSpliced(held.indexOf(drop), 1)
    : held.concat(rules.drops && taken ? taken : []);
  return {
    board,
    white: rules.solo ? white : !white,
    hands: hands.with(Number(white), hand),
    passed,
    unmoved: unmoved.filter((square) => square !== from && square !== to && board[square]),
    checks: checks.map((count, side) => count + Number(checked && side === Number(white))),
  };
}
