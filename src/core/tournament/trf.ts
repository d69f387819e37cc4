// FIDE's Tournament Report File (TRF16), with the XXR and XXC lines that pairing programs read.
import { type CardEntry, cardOf } from "../pairing/results.ts";
import { roundCountOf, seedingOf, type TournamentState } from "./state.ts";
import { viewStandings } from "./view.ts";

const NAME_WIDTH = 33;

/** For 0, ½ and 1 point. */
const RESULT_CODES: Record<CardEntry["kind"], string> = {
  game: "0=1",
  forfeit: "- +",
  bye: "Z U",
  absence: "ZHF",
  pending: "   ",
};

export function resultCodeOf({ kind, points }: CardEntry): string {
  return RESULT_CODES[kind][points * 2];
}

const right = (value: number | string, width: number): string => `${value}`.padStart(width);

/** Columns count characters, and `padEnd` would count an emoji as two. */
function nameColumn(name: string): string {
  const characters = Array.from(name).slice(0, NAME_WIDTH);
  return characters.join("") + " ".repeat(NAME_WIDTH - characters.length);
}

function formatDate(time: number): string {
  return new Date(time).toISOString().slice(0, 10).replaceAll("-", "/");
}

/** Players are numbered by their seeding here, as the format wants, and not by their ids. */
export function formatTrf(tournament: TournamentState): string {
  const { settings, players, rounds, createdAt } = tournament;
  const seeding = seedingOf(tournament);
  const numberOf = (id: number): string => right(seeding.indexOf(id) + 1, 4);
  const formatRound = (entry: CardEntry): string => {
    const opponent = entry.opponent === null ? "0000" : numberOf(entry.opponent);
    return `  ${opponent} ${entry.color?.[0] ?? "-"} ${resultCodeOf(entry)}`;
  };
  const playerLines = viewStandings(tournament)
    .toSorted((a, b) => seeding.indexOf(a.player) - seeding.indexOf(b.player))
    .map(({ player, points, rank }) => {
      const { name, rating } = players[player - 1];
      // The gaps are for sex and title, then for federation, FIDE id and date of birth.
      const who = `${" ".repeat(6)}${nameColumn(name)} ${right(rating ?? "", 4)}${" ".repeat(28)}`;
      const card = cardOf(player, rounds, settings.system).map(formatRound).join("");
      // The points have four columns. From 100 on, their tenths take the gap that follows.
      const score = right(points.toFixed(1), 4).padEnd(5);
      return `001 ${numberOf(player)}${who}${score}${right(rank, 4)}${card}`;
    });
  return [
    `012 ${settings.name}`,
    `042 ${formatDate(rounds.at(0)?.startedAt ?? createdAt)}`,
    `052 ${formatDate(rounds.at(-1)?.startedAt ?? createdAt)}`,
    `062 ${seeding.length}`,
    `072 ${seeding.filter((id) => players[id - 1].rating).length}`,
    "082 0",
    `092 Individual: ${settings.system === "swiss" ? "Swiss-System" : "Round-Robin"}`,
    `XXR ${roundCountOf(tournament)}`,
    `XXC ${settings.system === "swiss" ? settings.firstColor : "white"}1`,
    ...playerLines,
    "",
  ].join("\n");
}
