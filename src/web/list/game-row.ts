import { html, type TemplateResult } from "lit";
import type { GameWords } from "#texts/game";
import { COLORS } from "../../protocol/chess.ts";
import type { GameSummary } from "../../protocol/game.ts";
import { formatDate, type Locale } from "../../text/locale.ts";
import { kindOf, nameOf } from "../base/game-text.ts";
import { joined, numeral } from "../base/language.ts";
import { fenDiagram } from "../board/diagram.ts";

function standing(game: GameSummary, words: GameWords, locale: Locale): TemplateResult {
  const { status, open, result } = game;
  if (!result) {
    const stage = status === "active" ? "active" : open.length > 0 ? "open" : "waiting";
    return html`<span class="badge ${stage}">${words.stages[stage]}</span>`;
  }
  const score =
    result.score === "*" ? words.unfinished : numeral(locale, result.score.replaceAll("1/2", "½"));
  return html`<bdi class="badge" title=${words.endings[result.reason] ?? ""}>${score}</bdi>`;
}

function dateOf({ playedOn, createdAt }: GameSummary, locale: Locale): unknown {
  if (playedOn) return numeral(locale, playedOn);
  return formatDate(locale, createdAt);
}

export function gameRow(
  game: GameSummary,
  words: GameWords,
  locale: Locale,
  note?: unknown,
): TemplateResult {
  return html`${fenDiagram(game.fen)}
    <span>
      ${COLORS.map(
        (color) =>
          html`<span class="side ${color}"><bdi>${nameOf(game.players[color], color, words)}</bdi></span>`,
      )}
      <span class="muted">${joined(locale, kindOf(game, words))}</span>
      <span class="foot">${standing(game, words, locale)} <bdi class="muted">${dateOf(game, locale)}</bdi>${note}</span>
    </span>`;
}
