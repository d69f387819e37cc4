import { readFileSync } from "node:fs";
import { pipeline } from "node:stream/promises";
import { decodeFile } from "../core/pgn/decode-file.ts";
import { findGames, formatPgn, type PgnGame, type PgnRecord } from "../core/pgn/index.ts";
import type { Progress } from "../core/study/index.ts";
import { ok, type Result } from "../protocol/result.ts";
import { EXIT, type Failure, type FlagValues, failure } from "./command.ts";
import { cannotRead, type PGN_FLAGS, readPgnFormat } from "./pgn-flags.ts";
import { clearProgress, note, showProgress } from "./transfer/progress.ts";

/** Makes the games to write out of one that was read. */
type Study = (game: PgnGame) => Generator<Progress, readonly PgnRecord[], void>;

/**
 * Studies each game of a file, and writes what comes of it to standard output. A game that cannot
 * be read is reported, and the rest go on. It resolves to the exit code.
 */
export async function studyFile(
  file: string,
  flags: FlagValues<typeof PGN_FLAGS>,
  study: Study,
): Promise<Result<number, Failure>> {
  const format = readPgnFormat(flags);
  if (!format.ok) return format;
  let text: string;
  try {
    text = await decodeFile(readFileSync(file), format.value.encoding);
  } catch (error) {
    return cannotRead(file, error);
  }
  const games = [...findGames(text, format.value)];
  if (games.length === 0) return failure(`${file} holds no game.`);

  let exitCode: number = EXIT.ok;
  function* output(): Generator<string> {
    for (const [index, found] of games.entries()) {
      const game = found.read();
      if (game.ok) {
        const label = `Game ${index + 1} of ${games.length}`;
        yield* withProgress(study(game.value), label).map(formatPgn);
      } else {
        note(`${file}, line ${game.error.line}: ${game.error.detail}`);
        exitCode = EXIT.failed;
      }
    }
  }
  try {
    await pipeline(output, process.stdout, { end: false });
  } catch (error) {
    // A reader such as `head` has seen enough.
    if ((error as NodeJS.ErrnoException).code !== "EPIPE") throw error;
  }
  return ok(exitCode);
}

function withProgress<Value>(slices: Generator<Progress, Value, void>, label: string): Value {
  let shown = -1;
  let step = slices.next();
  for (; !step.done; step = slices.next()) {
    const { done, total } = step.value;
    if (done !== shown) showProgress(label, done / total);
    shown = done;
  }
  clearProgress();
  return step.value;
}
