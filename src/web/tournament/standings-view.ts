import { html, nothing, type TemplateResult } from "lit";
import { COLORS, type Color, opposite } from "../../protocol/chess.ts";
import type { BoardResult, Standing, TournamentRound } from "../../protocol/tournament.ts";
import { inDigitsOf, joined } from "../base/language.ts";
import {
  isAt,
  playerName,
  points,
  projectedLines,
  SCORES,
  type Screen,
  scrolling,
} from "./screen.ts";

/** FIDE's, which serve in every language, except that its "WIN" is an English word. */
const ABBREVIATIONS: Record<string, string> = {
  buchholzCut1: "BH-C1",
  buchholz: "BH",
  sonnebornBerger: "SB",
  directEncounter: "DE",
  wins: "+",
};

interface Column {
  readonly head: unknown;
  cell(standing: Standing): unknown;
}

/** A game as one of its players sees it. */
interface Encounter {
  readonly round: number;
  readonly color: Color;
  readonly opponent: number;
  readonly result: BoardResult | null;
}

export function standingsView(screen: Screen): TemplateResult {
  const { tournament, words, locale } = screen;
  const names: Record<string, string> = words.tiebreaks;
  const keys = Object.keys(tournament.standings[0]?.tiebreaks ?? {});
  const tiebreaks = keys.map((key) => ({
    head: html`<abbr title=${names[key]}>${ABBREVIATIONS[key]}</abbr>`,
    cell: ({ tiebreaks }: Standing) => points(locale, tiebreaks[key]),
  }));
  const legend = keys.map((key) => html`<bdi>${ABBREVIATIONS[key]}</bdi>: ${names[key]}`);
  const rank = (standing: Standing): number => standing.rank;
  return html`${table(screen, "standings", rank, [...scoreColumns(screen), ...tiebreaks])}
    <p class="muted">${joined(locale, legend)}</p>
    <p class="muted rule">${ruleOf(screen)}</p>`;
}

function scoreColumns(screen: Screen): Column[] {
  const { tournament, words, locale } = screen;
  if (tournament.bracket) return [{ ...pointsColumn(screen), head: words.knockout.roundsWon }];
  if (!tournament.reach) return [pointsColumn(screen)];
  // A ladder is not ordered by points, so they would mislead.
  const played = tournament.games?.filter(({ result, late }) => result && !late) ?? [];
  const count = ({ player }: Standing): number =>
    played.filter((game) => isAt(game, player)).length;
  return [{ head: words.games, cell: (standing) => inDigitsOf(locale, count(standing)) }];
}

function ruleOf({
  tournament: { minutes, reach, challengeDays: days = 0 },
  words,
}: Screen): unknown {
  if (reach) return words.ladder.rule({ reach, days });
  return minutes ? words.arena.rule : nothing;
}

/** A Swiss has a column for each round, and a round robin one for each opponent. */
export function crossTableView(screen: Screen): TemplateResult {
  const { tournament, words, locale } = screen;
  const { standings, rounds } = tournament;
  // Ranks can be shared, so opponents are named by their line in the table.
  const lines = new Map(standings.map(({ player }, index) => [player, index + 1]));
  const lineOf = (player: number): number => lines.get(player) ?? 0;
  const encounters = encountersByPlayer(screen);
  const scoreIn = ({ result, color }: Encounter): TemplateResult =>
    html`<b>${result ? inDigitsOf(locale, SCORES[result][COLORS.indexOf(color)]) : "…"}</b>`;

  const roundColumn = (round: TournamentRound): Column => ({
    head: inDigitsOf(locale, round.number),
    cell: ({ player }) => {
      const game = encounters[player - 1].find((each) => each.round === round.number);
      if (!game) return unplayed(screen, round, player);
      return html`<span class="score" title=${playerName(screen, game.opponent)}>
        <span>${inDigitsOf(locale, lineOf(game.opponent))}</span>
        <span class="side ${game.color}" role="img" aria-label=${words.game.colors[game.color]}></span>
        ${scoreIn(game)}
      </span>`;
    },
  });
  const opponentColumn = ({ player: opponent }: Standing): Column => ({
    head: inDigitsOf(locale, lineOf(opponent)),
    cell: ({ player }) => {
      if (player === opponent) return html`<span class="muted">×</span>`;
      const games = encounters[player - 1].filter((each) => each.opponent === opponent);
      return html`<span class="score">${games.map(scoreIn)}</span>`;
    },
  });
  const isSwiss = tournament.system === "swiss";
  const columns = isSwiss ? rounds.map(roundColumn) : standings.map(opponentColumn);
  return html`${table(screen, "cross-table", ({ player }) => lineOf(player), [pointsColumn(screen), ...columns])}
    ${isSwiss ? html`<p class="muted">${words.crossTableKey}</p>` : nothing}`;
}

function encountersByPlayer({ tournament }: Screen): Encounter[][] {
  const encounters = tournament.players.map((): Encounter[] => []);
  for (const { number: round, boards } of tournament.rounds) {
    for (const board of boards) {
      for (const color of COLORS) {
        const opponent = board[opposite(color)];
        encounters[board[color] - 1].push({ round, color, opponent, result: board.result });
      }
    }
  }
  return encounters;
}

function unplayed({ words, locale }: Screen, round: TournamentRound, player: number): unknown {
  const isBye = round.bye === player;
  const given = isBye ? 1 : (round.absent.find((each) => each.player === player)?.points ?? 0);
  return html`<span class="score">
    <span class="muted">${isBye ? words.bye : words.absent}</span><b>${points(locale, given)}</b>
  </span>`;
}

function pointsColumn({ words, locale }: Screen): Column {
  return { head: words.points, cell: (each) => html`<b>${points(locale, each.points)}</b>` };
}

function table(
  screen: Screen,
  name: "standings" | "cross-table",
  numberOf: (standing: Standing) => number,
  columns: Column[],
): TemplateResult {
  const { tournament, words, locale } = screen;
  const row = (standing: Standing): TemplateResult => {
    const { id, name, rating, member, withdrawn } = tournament.players[standing.player - 1];
    // An event knows a member's rating only as it was when she entered, and a ladder lasts a season.
    const isOutdated = member && tournament.reach;
    const notes = [
      !isOutdated && rating && inDigitsOf(locale, rating),
      standing.annulled ? words.annulled : withdrawn && words.withdrawn,
      standing.streak &&
        tournament.status === "active" &&
        html`<b class="streak">${words.arena.streak}</b>`,
    ];
    const scores = standing.scores?.map((each) => html`<span>${inDigitsOf(locale, each)}</span>`);
    return html`<tr class=${tournament.you === id ? "own" : ""}>
      <td>${inDigitsOf(locale, numberOf(standing))}</td>
      <th scope="row" class="name"><bdi>${name}</bdi>
        <span class="muted">${joined(locale, notes)}</span>
        ${scores ? html`<div class="scores muted">${scores}</div>` : nothing}</th>
      ${columns.map((column) => html`<td>${column.cell(standing)}</td>`)}
    </tr>`;
  };
  return scrolling(
    screen,
    words.views[name],
    html`<table class="figures" part=${name} .style=${projectedLines(tournament.standings.length)}>
      <thead><tr>
        <th>${name === "standings" ? words.rank : words.line}</th><th class="name">${words.player}</th>
        ${columns.map(({ head }) => html`<th>${head}</th>`)}
      </tr></thead>
      <tbody>${tournament.standings.map(row)}</tbody>
    </table>`,
  );
}
