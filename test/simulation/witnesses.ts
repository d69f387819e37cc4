// What each game and tournament has been asked and has answered, checked as it happens.
import assert from "node:assert/strict";
import { COLORS } from "../../src/protocol/chess.ts";
import { memberKey } from "../../src/protocol/members.ts";
import { Model } from "../server/games/room/model.ts";

const isForfeit = ({ reason }) => reason === "forfeit";
const agree = (one, other) => one.score === other.score && isForfeit(one) === isForfeit(other);

/** Until a game is over, its room must match the model exactly. Then only a ruling may change it. */
export class GameWitness {
  model = null;
  /** The latest that the room has answered. */
  seq = 0;
  result = null;
  next = null;
  /** Rulings that have reached the room and have not been answered. */
  rulings = new Set();
  /** The place in its tournament's log of the latest ruling from there. */
  #order = 0;
  #heldUntil = 0;
  /** After that, a hold lasts until the room has heard from its tournament, which only it knows. */
  isOnHold = false;
  isWiped = false;
  /** The `seq` of each turn that a webhook must tell of. */
  turns = [];
  /** By webhook id. */
  webhooks = new Map();

  constructor(id) {
    this.id = id;
  }

  get isLive() {
    return Boolean(this.model) && !this.model.reason && !this.isWiped;
  }

  create({ settings, seats }) {
    if (!this.model) {
      this.model = new Model(settings);
      this.settings = settings;
      this.players = { white: seats.white.player, black: seats.black.player };
      this.#noteTurn();
    }
    return this.#expect();
  }

  read() {
    const see = this.#expect();
    return (answer) => (answer.ok ? see(answer.value) : this.#checkGone());
  }

  command(key, command) {
    const { model } = this;
    if (!model || this.isWiped) return;
    const isHers = ({ tokenHash, member }) => key === tokenHash || key === memberKey(member);
    const color = COLORS.find((each) => isHers(this.players[each]));
    const { ply } = model;
    if (ply === 0 && !model.reason && (this.isOnHold || Date.now() < this.#heldUntil)) {
      return (answer) => assert(!answer.ok, `${this.id} took a command while it was held`);
    }
    model.settle();
    const code = model.reason ? null : model.run(color, command);
    if (model.ply !== ply) this.#noteTurn();
    const see = this.#expect();
    return (answer) => {
      if (this.isWiped) return;
      if (code) assert.equal(answer.error?.code ?? "ok", code, `${this.id} misjudged a command`);
      if (answer.ok) see(answer.value.state);
    };
  }

  hold(isHeld) {
    const see = this.read();
    if (this.isLive) this.#heldUntil = isHeld ? Date.now() + 10_000 : 0;
    return see;
  }

  amend(_, { result, order = Infinity }) {
    const isStraggler = order < this.#order;
    if (order < Infinity) this.#order = Math.max(this.#order, order);
    this.model?.settle();
    if (this.isLive) this.model.rule(result.score, result.reason);
    const ruling = { ...result };
    this.rulings.add(ruling);
    const see = this.#expect();
    return (answer) => {
      if (answer.ok) {
        assert(isStraggler || agree(answer.value.result, result), `${this.id} ignored a ruling`);
        see(answer.value);
      }
      this.rulings.delete(ruling);
    };
  }

  wipe() {
    this.isWiped = true;
  }

  alarm() {
    this.model?.settle();
    return () => this.model?.settle();
  }

  #noteTurn() {
    if (this.model.perMove && !this.model.reason) this.turns.push(this.model.seq);
  }

  #checkGone() {
    assert(!this.isLive, `${this.id} lost its room in the middle of the game`);
  }

  /** Gives a check for the state in an answer to a call that arrives now. */
  #expect() {
    if (!this.model || this.isWiped) return () => {};
    this.model.settle();
    const expected = this.model.state;
    const floor = Math.max(this.seq, expected.seq);
    return (state) => {
      if (this.isWiped) return;
      assert(state.seq >= floor, `${this.id} went back from seq ${floor} to ${state.seq}`);
      assert.equal(state.fen, expected.fen, `${this.id} lost or gained a move`);
      for (const color of COLORS) {
        assert.equal(state.clock?.[color], expected.clock?.[color], `${this.id} has a wrong clock`);
      }
      assert.equal(Boolean(state.result), Boolean(expected.result), `${this.id} ended wrongly`);
      if (!expected.result) assert.equal(state.seq, expected.seq, `${this.id} has an extra event`);
      if (state.seq >= this.seq) this.see(state, expected.result?.reason ?? null);
    };
  }

  /** Takes in a state that is at least as new as any before it. */
  see({ seq, result, next }, reason = this.model.reason) {
    const isRuled =
      result && seq > this.seq && [...this.rulings].some((each) => agree(each, result));
    if (!isRuled && this.result)
      assert.deepEqual(result, this.result, `${this.id} changed its result`);
    else if (!isRuled) assert.equal(result?.reason ?? null, reason, `${this.id} ended wrongly`);
    if (this.next) assert.equal(next, this.next, `${this.id} has two rematches`);
    Object.assign(this, { seq, result, next });
  }
}

/** A tournament may change a pairing, or a result that the organiser entered, only when it is asked to. */
export class TournamentWitness {
  /** The latest that it has answered. */
  view = null;
  /** By round and board, the last ruling to arrive, and its result once it is answered. */
  rulings = new Map();
  /** By round, its boards' players. */
  pairings = new Map();
  /** The boards whose games the owner has corrected, which they then follow. */
  ruledByOwner = new Set();
  #repairings = 0;
  webhooks = new Map();

  constructor(id) {
    this.id = id;
  }

  create() {
    return this.read();
  }

  read() {
    const floor = this.view?.seq ?? 0;
    return (answer) => {
      if (!answer.ok || this.isDeleted) return;
      assert(answer.value.seq >= floor, `${this.id} went back from seq ${floor}`);
      this.see(answer.value);
    };
  }

  command(_, { type, round, board, result }) {
    const place = `${round}.${board}`;
    const ruling = { round, board };
    if (type === "result") this.rulings.set(place, ruling);
    // These wait for the rooms, so they may take effect at any time until they are answered.
    const repairs = type !== "result" && type !== "start-round";
    if (repairs) {
      this.#repairings++;
      this.rulings.clear();
      this.pairings.clear();
    }
    const see = this.read();
    return (answer) => {
      if (answer.ok && !this.#repairings) ruling.result = result;
      see(answer);
      if (repairs) this.#repairings--;
    };
  }

  /** Whatever it had under way has taken effect by now, or never will. */
  crash() {
    this.#repairings = 0;
  }

  see(view) {
    this.view = view;
    if (this.#repairings) return;
    for (const { round, board, result } of this.rulings.values()) {
      if (this.ruledByOwner.has(`${round}.${board}`)) continue;
      const shown = view.rounds[round - 1]?.boards[board - 1].result;
      if (result) assert.equal(shown, result, `${this.id} lost the result of ${round}.${board}`);
    }
    const pairings = view.rounds.map(({ boards }) =>
      boards.map((each) => `${each.white}-${each.black}`).join(),
    );
    for (const [index, pairing] of this.pairings) {
      assert.equal(pairings[index], pairing, `${this.id} paired round ${index + 1} again`);
    }
    this.pairings = new Map(pairings.entries());
  }
}
