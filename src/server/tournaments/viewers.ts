import type { Change } from "../../core/tournament/events.ts";
import {
  type Board,
  findGame,
  isInProgress,
  type TournamentState,
} from "../../core/tournament/state.ts";
import { systemOf } from "../../core/tournament/systems/index.ts";
import { updateFor } from "../../core/tournament/updates.ts";
import { viewBoard } from "../../core/tournament/view.ts";
import type { Refusal } from "../../protocol/errors.ts";
import { ok, type Result } from "../../protocol/result.ts";
import type { BoardPosition, TournamentClientMessage } from "../../protocol/tournament.ts";
import { resolveStandIn } from "../access/cookies.ts";
import { principalOf } from "../access/principal.ts";
import type { Env } from "../platform/env.ts";
import { count, hasAskedTooMuch, rateLimitOf } from "../platform/socket-limits.ts";
import { POLICY_VIOLATION } from "../platform/sockets.ts";
import { type Ledger, unopenedGames, view } from "./ledger.ts";
import { partOf } from "./parts.ts";
import { Positions } from "./positions.ts";
import { parseMessage, TournamentSockets } from "./sockets.ts";

/** The latest round, or the games in progress where there are no rounds. */
function boardsOnShow({ tournament }: Ledger): readonly Board[] {
  const boards = tournament.rounds.at(-1)?.boards ?? [];
  return systemOf(tournament).rounds ? boards : boards.filter(isInProgress);
}

/** Everything that a tournament's sockets ask, and are told. */
export class Viewers {
  readonly sockets: TournamentSockets;
  readonly #env: Env;
  readonly #positions: Positions;
  /** The games that viewers have not yet been told are ready. */
  readonly #opening = new Set<string>();

  constructor(ctx: DurableObjectState, env: Env) {
    this.sockets = new TournamentSockets(ctx);
    this.#env = env;
    this.#positions = new Positions(env.ROOMS);
  }

  async receive(ledger: Ledger, socket: WebSocket, data: string | ArrayBuffer): Promise<void> {
    // What it sent before it was closed still arrives.
    if (hasAskedTooMuch(socket)) return;
    // Any message can bring a long answer, so each counts towards the limit on syncs.
    const limited = rateLimitOf(socket, "syncs");
    count(socket, "idle");
    if (!limited) for (const what of ["syncs", "syncsEver"] as const) count(socket, what);
    const message = limited ?? parseMessage(data);
    const reply = message.ok ? await this.#answer(ledger, socket, message.value) : message;
    if (!reply.ok) this.sockets.send(socket, { type: "error", ...reply.error });
    if (hasAskedTooMuch(socket)) this.sockets.remove(socket, POLICY_VIOLATION, "rate-limited");
  }

  async #answer(
    ledger: Ledger,
    socket: WebSocket,
    message: TournamentClientMessage,
  ): Promise<Result<null, Refusal>> {
    const sync = (): void => {
      const tournament = view(ledger, this.sockets.attachmentOf(socket).you === "organiser");
      this.sockets.send(socket, { type: "tournament", tournament });
    };
    if (message.type === "sync") sync();
    else if (message.type === "watch") {
      this.sockets.attach(socket, { watchesBoards: message.boards });
      const positions = await this.#positions.watch(message.boards ? boardsOnShow(ledger) : []);
      this.sockets.send(socket, { type: "positions", positions });
    } else {
      const token = resolveStandIn(message.token, this.sockets.attachmentOf(socket).cookies);
      const principal = await principalOf(this.#env, token);
      if (!principal.ok) return principal;
      const you = partOf(principal.value, ledger.tournament);
      if (!you.ok) return you;
      this.sockets.signIn(socket, principal.value, you.value);
      const hasPrivateFields = ledger.tournament.players.some(
        ({ birthDate, sex }) => birthDate || sex,
      );
      if (you.value === "organiser" && hasPrivateFields) sync();
    }
    return ok(null);
  }

  /** The platform holds back what is sent here until the change is durable. */
  announce(before: TournamentState, change: Change, ledger: Ledger): void {
    const { tournament } = ledger;
    const unopened = unopenedGames(ledger);
    this.noteOpening(ledger);
    const update = updateFor(before, change, tournament, unopened);
    if (update) {
      this.sockets.broadcast(() => update);
      return;
    }
    this.sockets.recheck((principal) => partOf(principal, tournament));
    // A pairing is announced with its games, by `announceOpened`.
    const opensGames = "boards" in change && change.boards.some(({ game }) => game);
    if (!opensGames) this.#announceWhole(ledger);
  }

  /** Call it before the rooms are asked to open, and `announceOpened` afterwards. */
  noteOpening(ledger: Ledger): void {
    for (const game of unopenedGames(ledger)) this.#opening.add(game);
  }

  async announceOpened(ledger: Ledger): Promise<void> {
    const { tournament } = ledger;
    const unopened = unopenedGames(ledger);
    const places = [...this.#opening].flatMap((game) => findGame(tournament, game) ?? []);
    this.#opening.clear();
    this.noteOpening(ledger);
    if (places.length === 0) return;
    if (places.every(({ board }) => board.addedAt)) {
      const boards = places.map(({ round, board }) => ({
        round: round.number,
        board: viewBoard(tournament, board, unopened),
      }));
      this.sockets.broadcast(() => ({ type: "opened", boards }));
    } else this.#announceWhole(ledger);
    if (!this.sockets.watchesBoards) return;
    this.#showPositions(await this.#positions.watch(places.map(({ board }) => board)));
  }

  /** Answers whether anyone still watches the boards. */
  showMove(position: BoardPosition, isLast: boolean): boolean {
    const isWatched = this.sockets.watchesBoards;
    if (isWatched && !isLast) this.#positions.hear(position);
    else this.#positions.forget(position.game);
    this.#showPositions([position]);
    return isWatched;
  }

  #announceWhole(ledger: Ledger): void {
    for (const isForOrganiser of [true, false]) {
      this.sockets.broadcast(
        () => ({ type: "tournament", tournament: view(ledger, isForOrganiser) }),
        ({ you }) => (you === "organiser") === isForOrganiser,
      );
    }
  }

  #showPositions(positions: BoardPosition[]): void {
    this.sockets.broadcast(
      () => ({ type: "positions", positions }),
      ({ watchesBoards }) => watchesBoards,
    );
  }
}
