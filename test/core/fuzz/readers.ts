// Each reader that we wrote, with samples to damage and what must hold of whatever it accepts.
import assert from "node:assert/strict";
import { gzipSync } from "node:zlib";
import { checkBackup, lastLine, partsOf } from "../../../src/client/backup-file.ts";
import { parseBetza } from "../../../src/core/chess/rules/betza.ts";
import { BOARD_EXAMPLES, SOLO_EXAMPLES } from "../../../src/core/chess/rules/examples.ts";
import { formatBetza } from "../../../src/core/chess/rules/format-betza.ts";
import * as chess from "../../../src/core/library.ts";
import { guessLayout, NAME_KINDS } from "../../../src/core/roster/columns.ts";
import { GUEST_COLUMNS, readRoster, repeatsIn } from "../../../src/core/roster/roster.ts";
import { parseTable, ROSTER_LIMITS } from "../../../src/core/roster/table.ts";
import { readPuzzles } from "../../../src/core/study/puzzle-file.ts";
import { apply, begin } from "../../../src/core/tournament/apply.ts";
import { decide } from "../../../src/core/tournament/decide.ts";
import { importReport } from "../../../src/core/tournament/report/import.ts";
import { formatReport } from "../../../src/core/tournament/report/write.ts";
import { viewTournament } from "../../../src/core/tournament/view.ts";
import { IMPORT_LIMITS } from "../../../src/protocol/import-limits.ts";
import { TOURNAMENT_LIMITS } from "../../../src/protocol/tournament.ts";
import { nameSchema } from "../../../src/server/platform/schemas.ts";
import type { Material } from "./damage.ts";

interface Reader extends Material {
  /** Gives whether the text was accepted. */
  check(text: string): boolean | Promise<boolean>;
}

/** A refusal must be a short sentence, however long the input was. */
function isAccepted(result): boolean {
  if (result.ok) return true;
  assert.match(result.error.detail, /^\P{Cc}{10,500}$/u);
  assert.doesNotMatch(result.error.detail, /undefined|NaN|\[object|native code/);
  return false;
}

function expectValue(result) {
  assert.equal(result.error, undefined);
  return result.value;
}

/** The position can be played from, and it and those after it are read back from their FENs. */
function checkPosition(position, rules): true {
  for (const each of [position, ...position.legalMoves().map((move) => position.play(move))]) {
    const fen = chess.formatFen(each);
    assert.equal(chess.formatFen(expectValue(chess.parseFen(fen, rules))), fen);
  }
  return true;
}

function checkRules(document): boolean {
  const rules = chess.parseRules(document);
  if (!isAccepted(rules)) return false;
  assert.deepEqual(chess.parseRules(JSON.stringify(rules.value)), rules);
  chess.describeRules(rules.value);
  return checkPosition(chess.startPosition(rules.value, 0), rules.value);
}

const DOCUMENTS = Object.values({ ...chess.VARIANT_RULES, ...BOARD_EXAMPLES, ...SOLO_EXAMPLES });
const wordsIn = (text: string): string[] => text.split("|");

const pgn: Reader = {
  samples: [
    '[Event "Cup"]\n[Date "2026.03.01"]\n[White "Roe, \\"J\\""]\n[Result "1-0"]\n\n1. e4 {[%clk 0:05:00] [%cal Ge2e4]} e5 (1... c5 $1 2. Nf3 (2. c3 --)) 2. Bc4!? Nc6 ; ok\n3. Qh5 Nf6?? 4. Qxf7# 1-0\n\n[Event "?"]\n\n1. d4 *',
    '[FEN "r3k2r/1P6/8/3pP3/8/8/8/R3K2R w KQkq d6 0 9"]\n9. exd6 O-O 10. O-O-O Kg7 11. bxa8=N 1/2-1/2',
    '[Variant "Crazyhouse"]\n1. e4 d5 2. exd5 Qxd5 3. P@e4 P@e6 *',
    '[Variant "Atomic"]\n1. Nf3 a6 2. Ne5 a5 3. Nxf7# 1-0',
    `[Rules ${JSON.stringify(JSON.stringify(BOARD_EXAMPLES.gardner))}]\n1. b3 cxb3 *`,
    "1.d4 Nf6 2.Bg5 d5 3.Qd3 ♞c6 1:0",
  ],
  words: wordsIn(
    '{|}|(|)|[|]|;|%|\n\n|$|$9 |!|*|1-0 |1. |1... |--|e4 |Nf3 Nf6 Ng1 Ng8 |(1. d4) |{a}|O-O|=Q|@|[a "b"]\n|[FEN "|[Variant "Chess960"]\n|[Rules2 "x"]\n|[Result "0-1"]|[Date "1/2/3"]|“|½',
  ),
  limit: IMPORT_LIMITS.gameBytes,
  check(text) {
    let isAnyRead = false;
    for (const game of chess.parsePgn(text)) {
      if (!isAccepted(game)) continue;
      const written = chess.formatPgn(game.value);
      assert.deepEqual([...chess.parsePgn(written)].map(expectValue).map(chess.formatPgn), [
        written,
      ]);
      isAnyRead = true;
    }
    return isAnyRead;
  },
};

const puzzles: Reader = {
  samples: [
    "PuzzleId,FEN,Moves,Rating\na1,6k1/p4ppp/8/8/8/8/5PPP/3RR1K1 b - - 0 1,a7a6 d1d8,900\n",
    '[FEN "6k1/p4ppp/8/8/8/8/5PPP/3RR1K1 b - - 0 1"]\n[Solver "white"]\n[Grade "2"]\n1... a6 2. Rd8# (2. Re8#) *',
  ],
  words: wordsIn(',|;|FEN|/8|a1a2 |g8h8 g1h1 h8g8 h1g1 |(|)|?|--|[Theme "fork"]|black'),
  limit: IMPORT_LIMITS.gameBytes,
  check: (text) => Array.from(readPuzzles(text), ({ read }) => isAccepted(read())).includes(true),
};

const fen: Reader = {
  samples: [
    "r3k2r/1P6/8/3pP3/8/8/8/R3K2R w KQkq d6 0 9",
    "rk4r1/8/8/8/8/8/8/RK4R1 b GAga - 2+3 99 200",
    "r3k3/8/8/8/8/8/3Q~4/4K2R[PPnq] w Kq - 0 1",
    ...DOCUMENTS.map((rules) => chess.formatFen(chess.startPosition(rules, 0))),
  ],
  words: [..."kKqQpPrRaAhH123689/ wb-~[]+", "10", "e3", "e6", "+0+0"],
  limit: 10_000,
  check: (text) =>
    DOCUMENTS.filter((rules) => {
      const position = chess.parseFen(text, rules);
      return isAccepted(position) && checkPosition(position.value, rules);
    }).length > 0,
};

const betza: Reader = {
  samples: ["N", "fmWfcF", "mRcpR", "gQ", "nNfhZ", "R4NN", "ffNbsC2 vDD"],
  words: [..."WFDNAHCZGKRBQmcnpgfblrvsh01279 "],
  limit: 10_000,
  check(moves) {
    const rays = parseBetza(moves);
    if (rays.ok) {
      const again = expectValue(parseBetza(formatBetza(rays.value)));
      assert.deepEqual(new Set(again), new Set(rays.value));
    }
    return checkRules({ name: "Fairy", pieces: { n: { moves } } });
  },
};

const rules: Reader = {
  samples: DOCUMENTS.map((each) => JSON.stringify(each)),
  words: [
    ..."{}[]:,kpxNRKP1358/",
    ...["solo", "drops", "explosions", "shuffle", "mustCapture"].map((key) => `"${key}":true,`),
    ...['"check":"none",', '"pieces":{"k":{"moves":"Q"},"p":{"moves":"K"}},', '"promoteTo":"k",'],
  ],
  limit: 100_000,
  check: checkRules,
};

const list: Reader = {
  samples: [
    'Year 5:\nName;Rating;Class;FIDE ID;Title\n"Roe, Jane";1.850;5b;4100018;WFM\nJohn Doe;unr.;5a;;\nTotal;2',
    "1. Jane Roe (1500)\n2) John Doe <j@example.org>\n• علی رضایی ۱۲۰۰",
    "First name\tSurname\tElo\nJane\tRoe\t1500?\nJohn\tDoe\t",
    "No.  Name        Rtg   FED\n1    Roe, Jane   1850  ENG\n2    Doe, John         POR",
    "Ann Lee, Bob Roe, and Cy Young",
  ],
  words: [...",;|،()<@:#=a", "  ", '""', "sep=,\n", "Name", "Rating", "1500", "Al Bo\n", "a  b\n"],
  limit: ROSTER_LIMITS.characters,
  check(text) {
    const table = parseTable(text);
    if (!isAccepted(table)) return false;
    const layout = guessLayout(table.value, [...NAME_KINDS, ...GUEST_COLUMNS, "group"]);
    const roster = readRoster(table.value, layout);
    if (!isAccepted(roster)) return false;
    for (const { name } of roster.value) assert.equal(nameSchema.parse(name), name);
    repeatsIn(roster.value, []);
    return true;
  },
};

const playerLine = (number: number, points: string, cells: string): string =>
  `${`001    ${number} w wf Núñez, Inês ${number}`.padEnd(48)}1${number}00 ESP     1900001 2012/03/31  ${points}    ${number}  ${cells}`;

const report: Reader = {
  samples: [
    [
      "012 Spring open\n042 24/03/2026\nXXR 4\nXXC black1",
      `${"132".padEnd(91)}26/05/01  26/05/08`,
      playerLine(1, "1.5", "   3 w 1     2 b ="),
      playerLine(2, "1.5", "   4 - +     1 w =  0000 - Z"),
      playerLine(3, "1.0", "   1 b 0     5 w W"),
      playerLine(4, "1.5", "   2 - -         U  0000 - H"),
      playerLine(5, "0.5", "0000 - H     3 b L"),
    ].join("\r\n"),
    [
      "092 Round robin\n142 3",
      playerLine(1, "0.0", "0000 - Z     2 w  "),
      playerLine(2, "1.0", "   3 w 1     1 b  "),
      playerLine(3, "0.0", "   2 b 0  0000 - Z"),
    ].join("\n"),
  ],
  words: [
    ..."12345wb+=WDLHFUZ",
    "001",
    "\n142 ",
    "\n132 ",
    "\n092 robin\n",
    "  0000 - Z",
    "  0000 - U",
  ],
  limit: TOURNAMENT_LIMITS.reportBytes,
  check(text) {
    const imported = importReport(text);
    if (!isAccepted(imported)) return false;
    const { settings, rounds, ...setup } = imported.value;
    const game = { variant: "standard", timeControl: null };
    const event = rounds.reduce(
      (state, round) => apply(state, { ...round, at: 0 }),
      begin({ ...setup, type: "created", at: 0, settings: { ...settings, online: false, game } }),
    );
    for (const { name } of [settings, ...setup.players]) assert.equal(nameSchema.parse(name), name);
    viewTournament(event, new Set(), true);
    const next = { type: "start-round", round: rounds.length + 1 };
    isAccepted(decide(event, next, { chance: 0, plies: new Map(), newId: () => "" }));
    const again = expectValue(importReport(formatReport(event, true)));
    assert.equal(again.players.length, setup.players.length);
    return true;
  },
};

const backup: Reader = {
  samples: [
    [
      '{"rookery":"backup","format":1,"id":"a","takenAt":1,"migrations":[],"tables":{"t":["a"]}}',
      '{"objects":"ROOMS","copies":{"a":"{\\"log\\":[]}"}}',
      '{"table":"t","rows":[["Ada"],[[0,255]]]}',
      `${lastLine(2)}\n`,
    ].join("\n"),
  ],
  words: [..."{}[]:1", '"table":1,', '"objects"', '{"table":"t"}\n', `${lastLine(1)}\n`],
  limit: 2_000_000,
  async check(text) {
    const bytes = gzipSync(text);
    const cut = await checkBackup(new Blob([bytes.subarray(0, text.length % bytes.length)]));
    assert.equal(isAccepted(cut), false);
    const file = new Blob([bytes]);
    const checked = await checkBackup(file);
    if (!isAccepted(checked)) return false;
    // With fewer parts than were counted, a restore could never end, and the club would stay closed.
    assert.equal((await Array.fromAsync(partsOf(file))).length, checked.value.parts);
    return true;
  },
};

export const READERS: Record<string, Reader> = {
  "PGN file": pgn,
  "puzzle file": puzzles,
  FEN: fen,
  "piece in Betza notation": betza,
  "rule document": rules,
  "pasted list": list,
  "report file": report,
  backup,
};
