// Starting rounds, absences from them, and how many there are.
import { type Refusal, refuse } from "../../protocol/errors.ts";
import { ok, type Result } from "../../protocol/result.ts";
import type { Absence, BoardResult, System, TournamentChange } from "../../protocol/tournament.ts";
import { cardOf } from "../pairing/cards.ts";
import type { AbsenceChange, Decision } from "./events.ts";
import { IS_OVER, noSuch, notAllowed, unknownPlayer } from "./refusals.ts";
import {
  changesNothing,
  emptyRound,
  isComplete,
  numberBoards,
  pairedIn,
  type Round,
  type TournamentState,
} from "./state.ts";
import {
  resultsOf,
  roundCountOf,
  SYSTEM_RULES,
  seedingOf,
  statusOf,
  systemOf,
} from "./systems/index.ts";
import type { RoundRules } from "./systems/system.ts";

const NO_BYES = notAllowed(
  "no-byes",
  "This system gives no points for an absence: whoever is absent forfeits that game.",
);

/** Without `absent`, those who are away are the ones whose absence was planned. */
export function startRound(
  tournament: TournamentState,
  rules: RoundRules,
  number: number,
  given: readonly Absence[] | undefined,
): Decision {
  const { settings, rounds, players } = tournament;
  const absences = checkAbsences(tournament, rules, given ?? []);
  if (!absences.ok) return absences;
  if (number <= rounds.length) return repeatRound(rounds[number - 1], rules, given ?? []);
  const isDue = checkRoundIsDue(tournament, number);
  if (!isDue.ok) return isDue;

  const absent = given ?? plannedFor(tournament, number);
  const seeding = seedingOf(tournament);
  const away = new Set(absent.map(({ player }) => player));
  const playing = seeding.filter((id) => !away.has(id) && !players[id - 1].withdrawn);
  if ((rules.isFixed ? seeding : playing).length < 2) {
    return notAllowed("too-few-players", "A round needs at least two players.");
  }
  const pairing = rules.pair(tournament, playing);
  if (!pairing) {
    const detail = `No legal pairing exists for round ${number}, and nothing was changed. Change who plays, or end the tournament by setting roundCount to ${rounds.length}.`;
    return notAllowed("no-legal-pairing", detail, { round: number });
  }
  const boards = pairing.boards.map((pair) => ({
    ...pair,
    result: forfeitOf(playing.includes(pair.white), playing.includes(pair.black)),
  }));
  return ok({
    type: "pair",
    initialFen: settings.game.initialFen,
    ...pairing,
    absent: rules.isFixed ? [] : absent,
    boards: numberBoards(tournament, boards, 1),
  });
}

function plannedFor({ plannedAbsences, players }: TournamentState, number: number): Absence[] {
  return plannedAbsences
    .filter(({ round, player }) => round === number && !players[player - 1].withdrawn)
    .map(({ player, points }) => ({ player, points }));
}

function forfeitOf(isWhiteThere: boolean, isBlackThere: boolean): BoardResult | null {
  if (isWhiteThere) return isBlackThere ? null : "+/-";
  return isBlackThere ? "-/+" : "-/-";
}

function checkAbsences(
  { players }: TournamentState,
  rules: RoundRules,
  absent: readonly Absence[],
): Result<null, Refusal> {
  const named = new Set<number>();
  for (const { player, points } of absent) {
    if (player > players.length) return unknownPlayer(player);
    if (named.has(player)) {
      const detail = `absent names player ${player} twice.`;
      return refuse("invalid-request", detail, "repeated-player", { player });
    }
    if (points > 0 && rules.isFixed) return NO_BYES;
    named.add(player);
  }
  return ok(null);
}

/** Success would say that these players were left out, so it is refused if they were not. */
function repeatRound(round: Round, rules: RoundRules, absent: readonly Absence[]): Decision {
  const holds = ({ player, points }: Absence): boolean => {
    const [entry] = cardOf(player, [round], rules.byePoints);
    return entry.kind !== "game" && entry.kind !== "pending" && entry.points === points;
  };
  if (absent.every(holds)) return ok(null);
  const detail = `Round ${round.number} is already paired, with other absences. Undo it first.`;
  return notAllowed("already-paired", detail, { round: round.number });
}

function checkRoundIsDue(tournament: TournamentState, number: number): Result<null, Refusal> {
  if (tournament.isEnded) return IS_OVER;
  const roundCount = roundCountOf(tournament);
  if (number > roundCount) {
    const advice = systemOf(tournament).rounds?.most ? " Raise its roundCount first." : "";
    const detail = `The tournament has ${roundCount} rounds.${advice}`;
    return notAllowed("no-more-rounds", detail, { roundCount });
  }
  const next = tournament.rounds.length + 1;
  if (number > next) {
    return notAllowed("not-next-round", `The next round is round ${next}.`, { round: next });
  }
  const open = tournament.rounds.find((round) => !isComplete(round));
  if (open) {
    const boards = open.boards.flatMap(({ board, result }) => (result ? [] : board)).join(", ");
    const detail = `Round ${open.number} has boards without a result: ${boards}.`;
    return notAllowed("results-missing", detail, { round: open.number, boards });
  }
  const latest = systemOf(tournament).bracket?.(resultsOf(tournament))[number - 2];
  const board = latest?.find(({ winner }) => !winner)?.boards[0];
  if (!board) return ok(null);
  const detail = `Nobody has won at board ${board} of round ${number - 1}. Name its winner first.`;
  return notAllowed("winner-missing", detail, { round: number - 1, board });
}

/** Plans an absence from a later round, or gives points for a round that someone was not paired in. */
export function setAbsence(
  tournament: TournamentState,
  rules: RoundRules,
  { round: number, player, points }: AbsenceChange,
): Decision {
  const { rounds, players, plannedAbsences } = tournament;
  const round = rounds.at(number - 1);
  if (!round && points !== null && number > rules.count(tournament)) return noSuch("round", number);
  if (player > players.length) return noSuch("player", player);
  if (rules.isFixed && (round || points)) return NO_BYES;
  if (round && pairedIn(round).includes(player)) {
    const detail = `Player ${player} was paired in round ${number}.`;
    return notAllowed("player-is-paired", detail, { player });
  }
  const absences = round?.absent ?? plannedAbsences.filter((each) => each.round === number);
  const before = absences.find((each) => each.player === player)?.points ?? null;
  return ok(before === points ? null : { type: "absence", round: number, player, points });
}

export function checkRoundCount(
  system: System,
  playerCount: number,
  roundCount: number,
): Result<null, Refusal> {
  const most = SYSTEM_RULES[system].rounds?.most?.(playerCount);
  if (most === undefined) {
    const detail = "roundCount is only for a Swiss or a round robin.";
    return refuse("invalid-request", detail, "wrong-system", { system });
  }
  if (roundCount <= most) return ok(null);
  const detail = `roundCount must be at most ${most}.`;
  return refuse("invalid-request", detail, "too-many-rounds", { most });
}

export function editTournament(tournament: TournamentState, edit: TournamentChange): Decision {
  const { settings, rounds } = tournament;
  if (changesNothing(edit, settings)) return ok(null);
  if (edit.roundCount !== undefined) {
    const fits = checkRoundCount(settings.system, seedingOf(tournament).length, edit.roundCount);
    if (!fits.ok) return fits;
    if (edit.roundCount < rounds.length) {
      const detail = `${rounds.length} rounds are paired already.`;
      return notAllowed("too-few-rounds", detail, { fewest: rounds.length });
    }
  }
  return ok({ type: "edit", edit });
}

export function start(tournament: TournamentState): Decision {
  if (tournament.rounds.length > 0) return ok(null);
  const rules = systemOf(tournament).rounds;
  return rules ? startRound(tournament, rules, 1, undefined) : ok(emptyRound(tournament));
}

/** A Swiss or a round robin ends with the round that it is in, and can be given more rounds later. */
export function end(tournament: TournamentState): Decision {
  const status = statusOf(tournament);
  if (status === "waiting") return notAllowed("not-started", "The tournament has not started.");
  if (status === "over") return ok(null);
  return systemOf(tournament).rounds?.most
    ? editTournament(tournament, { roundCount: tournament.rounds.length })
    : ok({ type: "end" });
}
