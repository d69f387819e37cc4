// Who played, where and when.
import { html, type TemplateResult } from "lit";
import { clockOf, formatClockComment, isUnknown, type PgnRecord } from "../../core/pgn/game.ts";
import { historyOf } from "../../core/study/tree.ts";
import type { Color } from "../../protocol/chess.ts";
import type { Locale } from "../../text/locale.ts";
import { joined, numeral } from "../base/language.ts";
import { pieceImage } from "../board/pieces.ts";
import type { Words } from "./board-view.ts";
import type { Reading } from "./reading.ts";

function known(...values: (string | undefined)[]): string[] {
  return values.filter((value = ""): value is string => !isUnknown(value));
}

/** How the chooser names a game. */
export function titleOf({ tags }: PgnRecord): string {
  return tags.ChapterName || known(tags.White, tags.Black).join(" – ") || known(tags.Event).join();
}

export function factsView(facts: readonly unknown[], locale: Locale): unknown {
  return joined(
    locale,
    facts.map((fact) => fact && html`<bdi>${fact}</bdi>`),
  );
}

export function headingView({ tags }: PgnRecord, words: Words): unknown {
  const date = known(tags.Date, tags.UTCDate)[0]?.replace(/(\.\?\?)+$/, "");
  const facts = known(tags.Event, tags.ChapterName, date);
  if (facts.length === 0) return null;
  return html`<p class="muted" part="heading">${factsView(facts, words.locale)}</p>`;
}

export function playerView(reading: Reading, color: Color, words: Words): TemplateResult {
  const { tags } = reading.original;
  const tag = color === "white" ? "White" : "Black";
  const left = historyOf(reading.node)
    .filter(({ parent }) => parent?.position.turn === color)
    .map(({ comments }) => clockOf({ comments }))
    .findLast((clock) => clock !== null);
  const clock = left !== undefined && formatClockComment(left).replace(/^\S+ (0:)?|\]/g, "");
  return html`<div class="player" part="player" data-color=${color}>
    <span class="avatar" role="img" aria-label=${words.game.colors[color]}>${pieceImage({ color, letter: "k" })}</span>
    <bdi>${known(tags[`${tag}Title`], known(tags[tag])[0] ?? words.game.colors[color]).join(" ")}</bdi>
    <span class="muted grow">${Number(tags[`${tag}Elo`]) ? numeral(words.locale, tags[`${tag}Elo`]) : null}</span>
    ${clock ? html`<span part="clock">${numeral(words.locale, clock)}</span>` : null}
  </div>`;
}
