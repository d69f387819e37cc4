import { readFileSync } from "node:fs";
import { countRepetitions, endingOf, formatFen } from "../../core/chess/index.ts";
import { rulesError } from "../../core/chess/rules/errors.ts";
import type { Change } from "../../core/game/events.ts";
import { replay, variantOf } from "../../core/game/replay.ts";
import { decodeFile } from "../../core/pgn/decode-file.ts";
import { findGames, type PgnRecord } from "../../core/pgn/index.ts";
import { ok, type Result } from "../../protocol/result.ts";
import { type Failure, failure } from "../command.ts";
import { cannotRead, type PgnFormat } from "../pgn-flags.ts";

interface Loaded {
  readonly source: PgnRecord;
  /** Tells the user where the game is from. */
  readonly note: string;
}

/** The `number`th game of a PGN file, counted from 1. */
export async function loadGame(
  file: string,
  format: PgnFormat,
  number = 1,
): Promise<Result<Loaded, Failure>> {
  let text: string;
  try {
    text = await decodeFile(readFileSync(file), format.encoding);
  } catch (error) {
    return cannotRead(file, error);
  }
  const games = [...findGames(text, format)];
  if (games.length === 0) return failure(`${file} holds no game.`);
  if (number > games.length) return failure(`${file} has no game ${number}, only ${games.length}.`);
  const read = games[number - 1].read();
  if (!read.ok) return failure(`${file}, line ${read.error.line}: ${read.error.detail}`);
  if (read.value.start.rules.solo)
    return failure(`${file}: ${rulesError("solo-game", "solo").detail}`);

  return ok({
    source: read.value,
    note:
      games.length === 1
        ? `Loaded ${file}.`
        : `Loaded game ${number} of ${games.length} from ${file}. Choose another with --game N.`,
  });
}

/** The events that lead to the end of a record's main line, and to its result. */
export function eventsOf({ start, moves, score }: PgnRecord, at: number): Change[] {
  const positions = replay({ ...variantOf(start), initialFen: formatFen(start), moves });
  const fens = positions.map(formatFen);
  const events = moves.map(({ uci, san }, index): Change => {
    const [by, ply] = [positions[index].turn, index + 1];
    return { type: "move", at, by, ply, uci, san, fen: fens[ply], clock: null };
  });
  const ending = endingOf(positions[moves.length], countRepetitions(fens));
  if (score === "*" || score === ending?.score) return events;

  // The board does not explain this result, and PGN does not say how it came about.
  const winner = score === "1/2-1/2" ? null : score === "1-0" ? "white" : "black";
  return [...events, { type: "end", at, result: { score, winner, reason: "imported" } }];
}
