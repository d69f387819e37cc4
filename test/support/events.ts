// A tournament with no server: commands go through `decide` and `apply`, and time is wound by hand.
import { expect } from "vitest";
import { apply, begin } from "../../src/core/tournament/apply.ts";
import { decide, dueChange } from "../../src/core/tournament/decide.ts";
import { nextDeadline } from "../../src/core/tournament/systems/index.ts";
import { viewTournament } from "../../src/core/tournament/view.ts";

export const entrant = (key) => ({ name: "A", rating: null, member: null, tokenHash: `${key}` });

const USUAL = { name: "T", roundCount: null, cycles: 1, online: false, firstColor: "white" };

export class PureEvent {
  now = 0;
  /** Is told of each change, with the state before it. */
  onChange = () => {};
  #games = 0;
  #chance = { chance: 0, plies: new Map(), newId: () => `game ${++this.#games}` };

  constructor(system, size, settings = {}) {
    this.state = begin({
      type: "created",
      at: 0,
      settings: { ...USUAL, system, game: { timeControl: null }, ...settings },
      players: Array.from({ length: size }, (_, index) => entrant(index)),
    });
    this.wait(0);
  }

  get view() {
    return viewTournament(this.state, new Set());
  }

  decide(command) {
    return decide(this.state, command, this.#chance);
  }

  /** Gives the decision, which may be a refusal. */
  try(command) {
    const decision = this.decide(command);
    if (decision.value) this.commit(decision.value);
    this.wait(0);
    return decision;
  }

  do(command) {
    expect(this.try(command).error).toBeUndefined();
    return this.view;
  }

  commit(change) {
    const before = this.state;
    this.state = apply(before, { ...change, at: this.now });
    this.onChange(before, change);
  }

  /** Does what falls due on the way. */
  wait(duration) {
    const until = this.now + duration;
    while ((nextDeadline(this.state)?.at ?? Infinity) <= until) {
      this.now = Math.max(this.now, nextDeadline(this.state).at);
      this.commit(dueChange(this.state, this.now, [], this.#chance));
    }
    this.now = until;
  }

  /** Starts the next round, and gives each open board the result that `resultOf` names. */
  playRound(resultOf = () => "1-0") {
    const round = this.state.rounds.length + 1;
    for (const each of this.do({ type: "start-round", round }).rounds.at(-1).boards) {
      if (!each.result)
        this.do({ type: "result", round, board: each.board, result: resultOf(each) });
    }
    return this.view;
  }
}
