// What an event has been asked and has answered, checked as it happens.
import assert from "node:assert/strict";

/** These wait for the rooms, so they may take effect at any time until they are answered. */
const REPAIRS = ["undo-round", "clear-result", "pairing", "remove-game"];

/** By round and number, as in "2.1". The games of an arena or a ladder are round 1. */
export function boardsOf({ rounds, games }) {
  const all = games ? [{ number: 1, boards: games }] : rounds;
  return new Map(
    all.flatMap(({ number, boards }) => boards.map((each) => [`${number}.${each.board}`, each])),
  );
}

/** An event may change a pairing, or a result that the organiser entered, only when it is asked to. */
export class TournamentWitness {
  /** The latest that it has answered. */
  view = null;
  /** By board, the last ruling to arrive, and its result once it is answered. */
  rulings = new Map();
  /** The boards whose games the owner has corrected, which they then follow. */
  ruledByOwner = new Set();
  /** The keys of a ladder's games that the organiser was told are recorded. */
  recorded = [];
  webhooks = new Map();
  #boards = new Map();
  #repairs = 0;
  /** The earliest and the latest at which an arena may end, unless the organiser ends it. */
  #end = null;
  #isEndAsked = false;

  /** `games` has the witnesses of all games. */
  constructor(id, games) {
    this.id = id;
    this.games = games;
  }

  create() {
    return this.read();
  }

  read() {
    const floor = this.view?.seq ?? 0;
    return (answer) => {
      if (!answer.ok || this.isDeleted) return;
      assert(answer.value.seq >= floor, `${this.id} went back from seq ${floor}`);
      this.#see(answer.value);
    };
  }

  command(_, { type, round, board, result }) {
    const ruling = {};
    if (type === "result") this.rulings.set(`${round ?? 1}.${board}`, ruling);
    if (type === "end") this.#isEndAsked = true;
    const isRepair = REPAIRS.includes(type);
    if (isRepair) {
      this.#repairs++;
      this.rulings.clear();
      this.#boards.clear();
    }
    const see = this.read();
    return (answer) => {
      if (answer.ok && !this.#repairs) ruling.result = result;
      see(answer);
      if (isRepair) this.#repairs--;
    };
  }

  /** Whatever it had under way has taken effect by now, or never will. */
  crash() {
    this.#repairs = 0;
  }

  /** No time has passed for it from `from` until some moment between the other two. */
  standStill(from, earliest, latest) {
    if (!this.#end) return;
    const [first, last] = this.#end;
    this.#end = [first > from ? first + earliest - from : first, last + latest - from];
  }

  #see(view) {
    this.view = view;
    this.#checkArenaTime(view);
    this.#checkNobodyPlaysTwice(view);
    if (this.#repairs) return;
    const boards = boardsOf(view);
    for (const [place, { result }] of this.rulings) {
      if (!result || this.ruledByOwner.has(place)) continue;
      assert.equal(boards.get(place)?.result, result, `${this.id} lost the result of ${place}`);
    }
    for (const [place, { white, black, game, result }] of this.#boards) {
      const now = boards.get(place);
      // A knockout drops a replay that is not needed, and an arena or a ladder a deleted game.
      const mayGo =
        view.system === "knockout" || (view.games && (!game || this.games.get(game)?.isDeleted));
      if (!now && mayGo && (!result || this.ruledByOwner.has(place))) continue;
      assert(now?.white === white && now.black === black, `${this.id} paired ${place} again`);
    }
    this.#boards = boards;
  }

  #checkArenaTime({ endsAt }) {
    if (!endsAt || this.#isEndAsked) return;
    const at = Date.parse(endsAt);
    const [earliest, latest] = this.#end ?? [at, at];
    assert(at >= earliest && at <= latest, `${this.id} has lost or gained time`);
    this.#end = [at, at];
  }

  #checkNobodyPlaysTwice({ games = [] }) {
    const players = games
      .filter(({ game, result }) => !result && this.games.get(game)?.isLive)
      .flatMap(({ white, black }) => [white, black]);
    assert.equal(new Set(players).size, players.length, `${this.id} has a player in two games`);
  }
}
