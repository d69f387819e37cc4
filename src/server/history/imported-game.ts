import { endingOf, formatFen, rulesKey } from "../../core/chess/index.ts";
import { parseTimeControlTag } from "../../core/game/pgn.ts";
import { variantOf } from "../../core/game/replay.ts";
import { person, type Seat } from "../../core/game/seats.ts";
import type { GameRecord } from "../../core/game/state.ts";
import {
  clockOf,
  exportTags,
  holdsRules,
  isUnknown,
  lineOfPgn,
  type PgnGame,
  parseDate,
  tidy,
} from "../../core/pgn/index.ts";
import { drawBy, type GameResult, winFor } from "../../protocol/chess.ts";
import type { Visibility } from "../../protocol/game.ts";
import { LIMITS } from "../../protocol/limits.ts";
import { sliceGraphemes } from "../../text/graphemes.ts";
import { cleanName } from "../../text/names.ts";

/** The fewest plies in which a fivefold repetition can occur. */
const SHORTEST_FIVEFOLD = 16;

/** What all the games of one import share. */
export interface Filing {
  readonly label: string | null;
  readonly visibility: Visibility;
  readonly now: number;
}

/** A game from a PGN file, as history keeps any other. It is always over. */
export function recordOfPgn(game: PgnGame, id: string, filing: Filing): GameRecord {
  const { tags, start } = game;
  const { label, visibility, now } = filing;
  return {
    id,
    seq: 0,
    settings: {
      ...variantOf(start),
      initialFen: formatFen(start),
      timeControl: parseTimeControlTag(tags.TimeControl ?? ""),
      visibility,
      label,
    },
    seats: { white: seatOf(tags.White), black: seatOf(tags.Black) },
    moves: game.moves.map((move) => ({
      uci: move.uci,
      san: move.san,
      clock: clockOf(move),
      at: null,
    })),
    fen: formatFen(game.end),
    clocks: null,
    result: resultOf(game),
    next: null,
    createdAt: now,
    updatedAt: now,
    playedOn: (parseDate(tags.Date ?? "") ?? parseDate(tags.UTCDate ?? ""))?.iso,
  };
}

/**
 * What two copies of a game have in common, however each was saved: the tags that say something,
 * in no order, and the main line. Its hash is stored, so a change here needs a migration.
 */
export function identityOf(game: PgnGame): string {
  const { start } = game;
  const tags = Object.entries({ ...exportTags(game), SetUp: "", FEN: formatFen(start) })
    .filter(([name, value]) => name !== "Variant" && !holdsRules(name, start) && !isUnknown(value))
    .map(([name, value]) => `${name} ${tidy(value).normalize("NFC")}`);
  const rules = start.variant === "custom" ? rulesKey(start.rules) : start.variant;
  return [...tags.sort(), rules, game.moves.map(({ uci }) => uci).join()].join("\n");
}

function seatOf(tag = ""): Seat {
  const whole = cleanName(tidy(tag)).slice(0, LIMITS.nameCodeUnits).toWellFormed();
  const fits = whole.length <= LIMITS.nameCharacters;
  const name = fits ? whole : sliceGraphemes(whole, 0, LIMITS.nameCharacters).trim();
  return { access: "assigned", player: person(isUnknown(name) ? {} : { name }, null) };
}

/** The score comes from the file, and the reason from the final position if the two agree. */
function resultOf(game: PgnGame): GameResult {
  const { score, end } = game;
  if (score === "*") return { score, winner: null, reason: "imported" };
  const isDraw = score === "1/2-1/2";
  const mayRepeat = isDraw && end.halfmoves >= SHORTEST_FIVEFOLD;
  const ending = mayRepeat ? lineOfPgn(game).result : endingOf(end);
  if (ending?.score === score) return ending;
  return isDraw ? drawBy("imported") : winFor(score === "1-0" ? "white" : "black", "imported");
}
