import type { Board } from "../../core/tournament/state.ts";
import type { BoardPosition } from "../../protocol/tournament.ts";
import type { Env } from "../platform/env.ts";
import { report } from "../platform/report.ts";

/**
 * The positions of the rooms that are relaying their moves. They are kept in memory only: after
 * hibernation, the next viewer's arrival asks the rooms again.
 */
export class Positions {
  readonly #known = new Map<string, { position: BoardPosition; heardAt: number }>();
  readonly #rooms: Env["ROOMS"];

  constructor(rooms: Env["ROOMS"]) {
    this.#rooms = rooms;
  }

  hear(position: BoardPosition): void {
    if (position.seq < (this.#known.get(position.game)?.position.seq ?? 0)) return;
    this.#known.set(position.game, { position, heardAt: Date.now() });
  }

  /** For a room that will relay no more. */
  forget(game: string): void {
    this.#known.delete(game);
  }

  /** The boards' positions now. A room that is not relaying yet begins to. */
  async watch(boards: readonly Board[]): Promise<BoardPosition[]> {
    const positions = await Promise.all(
      boards.map(({ game, report }) => report?.position ?? (game ? this.#watchGame(game) : null)),
    );
    return positions.filter((position) => position !== null);
  }

  async #watchGame(game: string): Promise<BoardPosition | null> {
    try {
      const position = !this.#known.has(game) && (await this.#rooms.getByName(game).relay());
      if (position) this.hear(position);
    } catch (error) {
      report("A room could not be watched", game, error);
    }
    const known = this.#known.get(game);
    return known ? after(known.position, Date.now() - known.heardAt) : null;
  }
}

function after(position: BoardPosition, elapsed: number): BoardPosition {
  const { clock } = position;
  if (!clock?.running) return position;
  const left = Math.max(0, clock[clock.running] - elapsed);
  return { ...position, clock: { ...clock, [clock.running]: left } };
}
