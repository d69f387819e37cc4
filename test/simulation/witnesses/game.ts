// What a game's room has been asked and has answered, checked as it happens.
import assert from "node:assert/strict";
import { COLORS } from "../../../src/protocol/chess.ts";
import { memberKey } from "../../../src/protocol/members.ts";
import { Model } from "../../server/games/room/model.ts";

const isForfeit = ({ reason }) => reason === "forfeit";
const agree = (one, other) => one.score === other.score && isForfeit(one) === isForfeit(other);

/** Until a game is over, its room must match the model exactly. Then only a ruling may change it. */
export class GameWitness {
  static METHODS = [
    ...["create", "join", "read", "command", "hold", "amend", "renameMember", "wipe"],
    ...["alarm", "wake", "relay", "fetch", "webSocketMessage"],
  ];

  model = null;
  /** The latest that the room has answered. */
  seq = 0;
  result = null;
  next = null;
  /** Rulings that have reached the room and have not been answered. */
  rulings = new Set();
  /** The place in its tournament's log of the latest ruling from there. */
  #order = 0;
  /** The same for a name that has changed. */
  #nameOrder = 0;
  #heldUntil = 0;
  /** The seat that has just been taken. Under which name is the room's decision. */
  #joined = null;
  /** The moment of the backup that it was restored from, until its room is first asked. */
  frozenAt = null;
  /** After that, a hold lasts until the room has heard from its tournament, which only it knows. */
  isOnHold = false;
  isWiped = false;
  /** The id of a rematch that was agreed, and not yet announced when this game was deleted. */
  lostRematch = null;
  #sql = null;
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

  get isFull() {
    return COLORS.every((color) => this.players[color]);
  }

  /** Comes before each call. */
  arrive({ kv, sql }) {
    this.#sql = sql;
    this.isOnHold = Boolean(kv.get("held-until"));
    if (this.#joined && this.isLive) {
      const [{ entry }] = sql
        .exec("SELECT entry FROM log WHERE entry ->> 'type' = 'join'")
        .toArray();
      this.players[this.#joined] = JSON.parse(entry).player;
    }
    this.#joined = null;
    if (this.frozenAt) this.standStill(this.frozenAt, Date.now());
    this.frozenAt = null;
    return this;
  }

  standStill(from, to) {
    if (!this.isLive) return;
    this.model.turnAt += to - from;
    this.model.openedAt += to - from;
    this.model.updatedAt = to;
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

  join({ tokenHash, member }) {
    this.model?.settle();
    const color =
      this.isLive && !this.#seatOf(tokenHash) && COLORS.find((each) => !this.players[each]);
    if (!color) return undefined;
    this.players[color] = member ? { member: member.id } : { tokenHash };
    this.#joined = color;
    this.model.changeSeat(color);
    this.#noteTurn();
    return (answer) => assert.equal(answer.value?.color, color, `${this.id} refused a free seat`);
  }

  read() {
    const see = this.#expect();
    return (answer) => (answer.ok ? see(answer.value) : this.#checkGone(answer.error));
  }

  command(key, command) {
    return this.model ? this.#command(this.#seatOf(key), command) : undefined;
  }

  /** The answer to a command goes back on its socket. */
  webSocketMessage(socket, text) {
    const { id, ...command } = JSON.parse(text);
    const { seat } = socket.deserializeAttachment();
    if (command.type === "hello") return this.alarm();
    const hear = seat && this.#command(seat, command);
    return () => {
      const reply = socket.sent.map((each) => JSON.parse(each)).findLast((each) => each.id === id);
      if (hear && reply) hear(reply.type === "ok" ? { ok: true } : { error: reply });
    };
  }

  #seatOf(key) {
    const isHers = (player) => player && [player.tokenHash, memberKey(player.member)].includes(key);
    return COLORS.find((color) => isHers(this.players[color]));
  }

  #command(color, command) {
    const { model } = this;
    if (this.isWiped) return;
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
      if (answer.value) see(answer.value.state);
    };
  }

  hold(isHeld) {
    const see = this.read();
    if (this.isLive) this.#heldUntil = isHeld ? Date.now() + 10_000 : 0;
    return see;
  }

  amend(_, amendment) {
    this.model?.settle();
    if (amendment.type === "result") return this.#rule(amendment);
    const { type, color, player, order } = amendment;
    if (type === "name" && order >= this.#nameOrder && this.#rename(color, player.name)) {
      this.#nameOrder = order;
    }
    return undefined;
  }

  renameMember(member, identity) {
    for (const color of this.model ? COLORS : []) {
      const seat = this.players[color];
      if (seat?.member !== member) continue;
      this.model.settle();
      // Nobody here has a username, so a masked seat has no name.
      if (seat.name !== null) this.#rename(color, identity?.name ?? null);
    }
  }

  /** Gives whether that is a change. */
  #rename(color, name) {
    if (!this.isLive || this.players[color].name === name) return false;
    this.players[color] = { ...this.players[color], name };
    this.model.changeSeat(color, name);
    return true;
  }

  #rule({ result, order = Infinity }) {
    if (this.model && !this.isFull && result.score !== "*") return undefined;
    const isStraggler = order < this.#order;
    if (order < Infinity) this.#order = Math.max(this.#order, order);
    if (this.isLive) this.model.rule(result.score, result.reason);
    const ruling = { ...result };
    this.rulings.add(ruling);
    const see = this.#expect();
    return (answer) => {
      if (answer.ok) {
        assert(isStraggler || agree(answer.value.result, result), `${this.id} ignored a ruling`);
        see(answer.value);
      }
      // One that history could not take may stand all the same.
      if (answer.error?.code !== "unavailable") this.rulings.delete(ruling);
    };
  }

  wipe() {
    if (this.#sql.exec("SELECT 1 FROM sqlite_master WHERE name = 'log'").toArray().length) {
      // The id is logged when it is agreed, and again when it is announced.
      const [agreed, announced] = this.#sql
        .exec("SELECT entry ->> 'next' AS id FROM log WHERE entry ->> 'next' IS NOT NULL")
        .toArray();
      if (agreed && !announced) this.lostRematch = agreed.id;
    }
    this.isWiped = true;
  }

  alarm() {
    this.model?.settle();
    return () => this.model?.settle();
  }

  // Like the alarm, these only end a game whose time is up.
  wake = this.alarm;
  relay = this.alarm;
  fetch = this.alarm;

  #noteTurn() {
    if (this.model.perMove && this.isFull && !this.model.reason) this.turns.push(this.model.seq);
  }

  #checkGone({ code }) {
    assert(
      code !== "not-found" || !this.isLive,
      `${this.id} lost its room in the middle of the game`,
    );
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
