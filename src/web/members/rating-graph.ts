import { html, nothing } from "lit";
import type { MembersWords } from "#texts/members";
import type { RatingHistory } from "../../protocol/members.ts";
import { inDigitsOf } from "../base/language.ts";

/** Her rating before the first game and after each, from left to right in every language. */
export function ratingGraph(
  history: Readonly<RatingHistory["history"]>,
  words: MembersWords,
): unknown {
  if (history.length === 0) return nothing;
  const ratings = [history[0].rating - history[0].change, ...history.map(({ rating }) => rating)];
  const [low, high] = [Math.min(...ratings), Math.max(...ratings)];
  const heightOf = (rating: number): number => (high > low ? (high - rating) / (high - low) : 0.5);
  const points = ratings.map((rating, index) => `${index / history.length},${heightOf(rating)}`);
  const [from, to, top, bottom] = [ratings[0], ratings[history.length], high, low].map((rating) =>
    inDigitsOf(words.locale, rating),
  );
  return html`<div class="graph muted" part="graph" dir="ltr" role="img" aria-label=${words.graph({ from, to })}>
    <span>${top}</span>
    <svg viewBox="0 0 1 1" preserveAspectRatio="none"><polyline points=${points.join(" ")} /></svg>
    <span>${bottom}</span>
  </div>`;
}
