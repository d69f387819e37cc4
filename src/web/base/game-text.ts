import { html } from "lit";
import type { GameWords } from "#texts/game";
import type { ClientError } from "../../client/index.ts";
import type { Color } from "../../protocol/chess.ts";
import type { Game, SeatedPlayer, TimeControl } from "../../protocol/game.ts";
import { formatTimeControl } from "../../text/time-control.ts";
import { explain, inDigitsOf } from "./language.ts";

export function nameOf(player: SeatedPlayer | null, color: Color, words: GameWords): string {
  if (!player) return words.emptySeat;
  if (player.computer) {
    return words.computerAt({ level: player.computer });
  }
  return player.name ?? words.colors[color];
}

/** Who is said to have moved. The server's nicknames for nameless players and the computer are English. */
export function moverName(
  player: SeatedPlayer | null,
  color: Color,
  words: GameWords,
  asNickname: boolean,
): string {
  if (player?.name && !player.computer) return asNickname ? player.nickname : player.name;
  const name = player?.computer ? words.computer : words.colors[color];
  return asNickname ? name.toLocaleUpperCase(words.locale) : name;
}

/** A variant that a later server adds has no words here, and goes by its key. */
export function rulesName(
  { variant, rules }: Pick<Game, "variant" | "rules">,
  words: GameWords,
): string {
  return rules?.name ?? words.variants[variant] ?? variant;
}

export function describeTimeControl(control: TimeControl | null, words: GameWords): string {
  if (!control) return words.noClock;
  if ("initial" in control) {
    const text = inDigitsOf(words.locale, formatTimeControl(control));
    // The marks keep Arabic digits from changing places around the plus, even in an `<option>`.
    return text.replace(/(?<=[٠-٩])\+/, "\u200e+\u200e");
  }
  return words.daysPerMove({ days: control.daysPerMove });
}

/** A game's rules and clock, for `joined`. */
export function kindOf(
  game: Pick<Game, "variant" | "rules" | "timeControl">,
  words: GameWords,
): unknown[] {
  const facts = [rulesName(game, words), describeTimeControl(game.timeControl, words)];
  return facts.map((fact) => html`<bdi>${fact}</bdi>`);
}

/** A refusal in the visitor's language. `mover` is the name of the player who tried to move. */
export function explainRefusal(error: ClientError, words: GameWords, mover = ""): unknown {
  const names: Readonly<Record<string, unknown>> = { ...words.nouns, ...words.variants };
  const { name, piece = "", variant = "", bot } = error.params ?? {};
  const params = {
    ...error.params,
    name: mover,
    piece: name ?? names[piece],
    variant: names[variant],
  };
  const messages = { ...words.errors, ...words.refusals, ...(bot && words.bots.refusals) };
  return explain(error, messages, words.locale, params);
}
