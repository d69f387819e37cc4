import { html, nothing, type TemplateResult } from "lit";
import type { RoundBoard, TournamentRound } from "../../protocol/tournament.ts";
import { fill, inDigitsOf } from "../base/language.ts";
import { gameLink, playerName, points, projectedLines, type Screen, score } from "./screen.ts";

export function roundPicker(
  { tournament: { rounds }, words, locale }: Screen,
  shown: TournamentRound,
  pick: (round: number) => void,
): TemplateResult {
  const choice = ({ number }: TournamentRound): TemplateResult =>
    html`<button part="button" aria-pressed=${number === shown.number}
      @click=${() => pick(number)}>${inDigitsOf(locale, number)}</button>`;
  return html`<div class="line">
    <h3 class="grow">${fill(words.round, { round: shown.number })}</h3>
    ${rounds.length > 1 ? html`<div class="rounds unprinted" role="group" aria-label=${words.rounds}>${rounds.map(choice)}</div>` : nothing}
  </div>`;
}

/** `controls` gives the organiser's cells for a board. */
export function pairingsView(
  screen: Screen,
  round: TournamentRound,
  controls?: (board: RoundBoard) => unknown,
): TemplateResult {
  const { words, locale, tournament } = screen;
  const row = (board: RoundBoard): TemplateResult => {
    const isOwn = tournament.you === board.white || tournament.you === board.black;
    return html`<tr class=${isOwn ? "own" : ""}>
      <th scope="row">${inDigitsOf(locale, board.board)}</th>
      <td><bdi>${playerName(screen, board.white)}</bdi></td>
      <td class="result">${resultOf(screen, board)}</td>
      <td><bdi>${playerName(screen, board.black)}</bdi></td>
      ${controls?.(board)}
    </tr>`;
  };
  return html`<table class="pairings ${controls ? "run" : ""}" part="pairings" .style=${projectedLines(round.boards.length)}>
    <thead><tr>
      <th>${words.board}</th><th>${words.game.colors.white}</th>
      <th class="result">${words.result}</th><th>${words.game.colors.black}</th>
    </tr></thead>
    <tbody>${round.boards.map(row)}</tbody>
  </table>
  ${unpairedView(screen, round)}`;
}

function resultOf(screen: Screen, { game, result }: RoundBoard): unknown {
  const { words, locale, tournament } = screen;
  const text = result && score(locale, result);
  if (game) {
    return html`<a class=${result ? "" : "unprinted"} href=${gameLink(screen, game)}
      target="_blank">${text ?? words.watch}</a>`;
  }
  return text ?? (tournament.online ? html`<span class="muted">${words.overTheBoard}</span>` : "");
}

function unpairedView(screen: Screen, { bye, absent }: TournamentRound): unknown {
  const { words, locale } = screen;
  if (!bye && absent.length === 0) return nothing;
  return html`<ul class="unpaired">
    ${bye ? html`<li>${fill(words.byeOf, { name: playerName(screen, bye) })}</li>` : nothing}
    ${absent.map((absence) => {
      const name = playerName(screen, absence.player);
      return html`<li>${fill(words.absenceOf, { name, points: points(locale, absence.points) })}</li>`;
    })}
  </ul>`;
}
