import { awaitsPlayers, expiresAt } from "../../../core/game/expiry.ts";
import { type Attendance, isOneSitting, seekerOf } from "../../../core/game/leaving.ts";
import { type GameState, turnOf } from "../../../core/game/state.ts";
import { type ByColor, COLORS, type Color } from "../../../protocol/chess.ts";
import { SILENT_AFTER } from "../../../protocol/socket.ts";
import type { Sockets } from "./sockets.ts";

const KEY = "last-seen";
const OPPONENT_CAME = "opponent-came";

/** When this isolate first served a room. The server has run since then, at least. */
let upSince = Infinity;

/**
 * When each player who has been on a socket was last there. It is not part of the game, so it is
 * kept beside the log. Players who stay cost no row: their moves say that they were online.
 */
export class Presence {
  readonly #kv: SyncKvStorage;
  readonly #sockets: Sockets;

  constructor(storage: DurableObjectStorage, sockets: Sockets) {
    this.#kv = storage.kv;
    this.#sockets = sockets;
    upSince = Math.min(upSince, Date.now());
  }

  attendance(game: GameState): Attendance {
    const { online } = this.#sockets;
    const goneSince: Partial<ByColor<number>> = {};
    for (const color of COLORS) {
      const seenAt = online[color] ? undefined : this.#lastSeen(game, color);
      if (seenAt === undefined) continue;
      // Nobody could come back while the server was down. A restart closes every socket, so an open
      // one shows that the server has run since it opened, even in a new isolate.
      const runningSince = Math.min(upSince, this.#sockets.oldestOpenedAt());
      goneSince[color] = Math.max(seenAt, runningSince, game.downtime.at(-1)?.to ?? 0);
    }
    return { online, goneSince };
  }

  /** Call it when a player's first socket has come, or her last has gone. */
  noteSocket(game: GameState, color: Color, now: number): void {
    this.#noteArrival(game, color, now);
    if (!canBeLeft(game)) return;
    const came = this.#sockets.online[color];
    // A crash reports no closed sockets, so that she came must be stored, unless a move will say it.
    const isKnown = game.moves.length < 2 || this.#lastSeen(game, color) !== undefined;
    if (!came || !isKnown) this.#store(color, now);
  }

  /** A request in her name counts as being there. Returns whether she had been gone. */
  noteRequest(game: GameState, color: Color, now: number): boolean {
    this.#noteArrival(game, color, now);
    if (this.#sockets.online[color] || this.#lastSeen(game, color) === undefined) return false;
    this.#store(color, now);
    return true;
  }

  /** In a tournament: whether the player who waits for the first move has been to the board. */
  hasOpponentCome(): boolean {
    return this.#kv.get(OPPONENT_CAME) !== undefined;
  }

  #noteArrival(game: GameState, color: Color, now: number): void {
    const isWaiting = awaitsPlayers(game) && color !== turnOf(game) && now < expiresAt(game);
    if (isWaiting && !this.hasOpponentCome()) this.#kv.put(OPPONENT_CAME, true);
  }

  /** A client pings only while nothing comes, so its silence tells only in a quiet game. */
  dropIfSilent(game: GameState, color: Color, now: number): void {
    const isQuiet = now - game.updatedAt > SILENT_AFTER;
    if (canBeLeft(game) && isQuiet) this.#sockets.dropSilent(color, SILENT_AFTER);
  }

  #lastSeen(game: GameState, color: Color): number | undefined {
    if (!canBeLeft(game)) return undefined;
    const move = game.events.findLast((each) => "online" in each && each.by === color);
    const stored = this.#kv.get<number>(`${KEY} ${color}`);
    return move ? Math.max(move.at, stored ?? 0) : stored;
  }

  #store(color: Color, now: number): void {
    this.#kv.put(`${KEY} ${color}`, now);
  }
}

function canBeLeft(game: GameState): boolean {
  return !game.result && (isOneSitting(game) || seekerOf(game) !== undefined);
}
