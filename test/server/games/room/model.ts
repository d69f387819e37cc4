import { formatFen, Line, startPosition } from "../../../../src/core/chess/index.ts";
import { opposite } from "../../../../src/protocol/chess.ts";
import { DAY, HOUR, MINUTE, SECOND } from "../../../../src/protocol/time.ts";

const NO_OFFERS = { draw: null, takeback: null, rematch: null };

/** What a game should do, written from the manual and sharing only the chess rules with the room. */
export class Model {
  seq = 0;
  reason = null;
  offers = { ...NO_OFFERS };
  hasNext = false;
  names = { white: "John Doe", black: "Jane Q. Roe" };
  /** When a player's socket closed, or she last sent a request since. */
  goneAt = {};
  /** What raised `seq`, in order. */
  effects = [];
  updatedAt = Date.now();

  constructor({ variant, timeControl, rated = false, tournament = null }) {
    this.rated = rated;
    this.tournament = tournament;
    this.perMove = (timeControl?.daysPerMove ?? 0) * DAY;
    this.line = new Line(startPosition(variant));
    this.increment = (timeControl?.increment ?? 0) * SECOND;
    const initial = timeControl && (this.perMove || timeControl.initial * SECOND);
    /** The readings after each ply. */
    this.clocks = [initial && { white: initial, black: initial }];
    this.gain = timeControl?.initial
      ? Math.min(SECOND, 150 + (4 * (initial + 40 * this.increment)) / SECOND)
      : 0;
    this.quota = { white: 3 * this.gain, black: 3 * this.gain };
    this.openedAt = this.now;
    this.turnAt = this.now;
  }

  /** A game's time never runs back past its last event. */
  get now() {
    return Math.max(Date.now(), this.updatedAt);
  }

  get isRunning() {
    return Boolean(this.clock) && this.ply >= 2 && !this.reason;
  }

  /** Below zero while the flag waits. */
  get timeLeft() {
    return this.clocks[this.ply][this.turn] - (this.now - this.turnAt);
  }

  get ply() {
    return this.line.moves.length;
  }

  get turn() {
    return this.line.position.turn;
  }

  get clock() {
    const stored = this.clocks[this.ply];
    if (!stored || this.ply < 2) return stored;
    const left = stored[this.turn] - ((this.endedAt ?? this.now) - this.turnAt);
    return { ...stored, [this.turn]: Math.max(0, left) };
  }

  get state() {
    const { seq, ply, clock, reason } = this;
    return {
      ...{ seq, ply, clock },
      fen: formatFen(this.line.position),
      offers: this.now >= this.endedAt + HOUR ? NO_OFFERS : this.offers,
      result: reason && { reason, ...(this.ruled && { score: this.ruled }) },
      players: { white: { name: this.names.white }, black: { name: this.names.black } },
    };
  }

  /** As a room does whenever it is woken. */
  settle() {
    if (this.reason) return;
    const { now, tournament } = this;
    const unstarted = tournament
      ? now >= this.turnAt + tournament.grace * SECOND && "forfeit"
      : now >= this.openedAt + 7 * DAY && "aborted";
    const stale = this.ply < 2 ? unstarted : now >= this.turnAt + 30 * DAY && "abandoned";
    const delay = Math.min(this.quota[this.turn], 2 * SECOND);
    const reason = this.isRunning ? this.timeLeft <= -delay && "timeout" : stale;
    if (!reason) return;
    this.#end(reason);
    this.#record({});
  }

  rule(score, reason = "adjudication") {
    if (!this.reason) this.#end(reason);
    this.reason = reason;
    this.ruled = score;
    this.#record({});
  }

  /** A new name, or a new token. */
  changeSeat(color, name = this.names[color]) {
    this.names[color] = name;
    this.#record({});
  }

  /** Gives the code of the refusal, or "ok". */
  run(color, { seq, spent, ...command }) {
    if (this.goneAt[color]) this.goneAt[color] = this.now;
    const key = JSON.stringify([color, command]);
    const since = seq === undefined ? [] : this.effects.slice(seq);
    if (since.some((effect) => effect.key === key)) return "ok";
    const isTimed = this.isRunning && color === this.turn;
    const lost = isTimed && spent !== undefined ? Math.max(0, this.now - this.turnAt - spent) : 0;
    const lag = Math.min(lost, this.quota[color]);
    if (isTimed && this.timeLeft + lag <= 0) {
      this.#end("timeout");
      this.#record({});
    }
    const dependsOnPosition = ["move", "claim", "draw", "takeback"].includes(command.type);
    if (dependsOnPosition && since.some(({ movedPieces }) => movedPieces)) return "stale-move";
    if (this.reason && command.type !== "rematch") return "game-over";

    const plyBefore = this.ply;
    const outcome = this.#act(color, command, lag);
    if (outcome === "changed") this.#record({ key, movedPieces: this.ply !== plyBefore });
    return outcome === "changed" ? "ok" : outcome;
  }

  #act(color, { type, move, decline }, lag) {
    if (this.tournament && ["abort", "takeback", "rematch"].includes(type)) return "not-allowed";
    if (this.rated && type === "takeback" && !decline) return "not-allowed";
    if (type === "move") return this.#move(color, move, lag);
    if (type === "claim-victory") {
      const goneFor = this.now - Math.max(this.goneAt[opposite(color)], this.clocksStartedAt);
      return this.isRunning && goneFor >= MINUTE ? this.#end("left") : "nothing-to-claim";
    }
    if (type === "resign") return this.#end("resignation");
    if (type === "abort") return this.ply < 2 ? this.#end("aborted") : "not-allowed";
    if (type === "claim")
      return this.line.claimable ? this.#end(this.line.claimable) : "nothing-to-claim";
    if (type === "rematch" && this.hasNext) return decline ? "not-allowed" : "ok";
    if (decline) return this.state.offers[type] ? this.#setOffer(type, null) : "ok";
    if (type === "rematch" && !(this.now < this.endedAt + HOUR)) return "not-allowed";
    if (this.offers[type] === color) return "ok";
    if (this.offers[type]) return this.#accept(type, opposite(color));
    if (type === "takeback" && this.ply < (color === "white" ? 1 : 2)) return "not-allowed";
    return this.#setOffer(type, color);
  }

  #move(color, move, lag) {
    if (color !== this.turn) return "not-your-turn";
    const { clock, ply } = this;
    const timeLeft = clock && this.timeLeft;
    const played = this.line.play(move);
    if (!played.ok) return played.error.code;
    this.clocks[ply + 1] = clock && {
      ...clock,
      [color]: this.perMove || (ply < 2 ? clock[color] : timeLeft + lag + this.increment),
    };
    this.quota[color] = Math.min(7 * this.gain, this.quota[color] - lag + this.gain);
    if (ply === 1) this.clocksStartedAt = this.now;
    this.turnAt = this.now;
    this.offers = { ...NO_OFFERS, draw: this.offers.draw === color ? color : null };
    return this.line.result ? this.#end(this.line.result.reason) : "changed";
  }

  #accept(type, asker) {
    if (type === "draw") return this.#end("agreement");
    this.offers = { ...NO_OFFERS };
    if (type === "rematch") {
      this.hasNext = true;
      return "changed";
    }
    do this.line.undo();
    while (this.turn !== asker);
    this.turnAt = this.now;
    this.openedAt = this.now;
    return "changed";
  }

  #setOffer(type, color) {
    this.offers[type] = color;
    return "changed";
  }

  #end(reason) {
    this.reason = reason;
    this.endedAt = this.now;
    this.offers = { ...NO_OFFERS };
    return "changed";
  }

  #record(effect) {
    this.effects.push(effect);
    this.updatedAt = this.now;
    this.seq++;
  }
}
