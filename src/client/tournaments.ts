import { ok } from "../protocol/result.ts";
import type {
  Absence,
  BoardResult,
  CreatedTournament,
  EnteredPlayer,
  NewPlayer,
  NewTournament,
  PairingChange,
  PlayedGame,
  PlayerChange,
  PlayerSecret,
  Tournament,
  TournamentChange,
  TournamentPage,
  TournamentSecret,
} from "../protocol/tournament.ts";
import type { ClientOptions } from "./games.ts";
import { type Answer, type Call, newToken, requestJson, requestText } from "./http.ts";
import { LiveTournament, type LiveTournamentOptions } from "./live-tournament.ts";

const PATH = "/v1/tournaments";

function tournamentPath(id: string): string {
  return `${PATH}/${encodeURIComponent(id)}`;
}

/** The calls about tournaments. */
export class TournamentClient {
  readonly #server: string;
  readonly #options: ClientOptions;

  constructor(server: string, options: ClientOptions = {}) {
    this.#server = server;
    this.#options = options;
  }

  create(tournament: NewTournament): Answer<CreatedTournament> {
    return this.#asOwner({ method: "POST", path: PATH, json: tournament });
  }

  /** Makes an event over the board from the bytes of FIDE's report file. */
  import(
    bytes: Uint8Array<ArrayBuffer>,
    query: { encoding?: string } = {},
  ): Answer<CreatedTournament> {
    return this.#asOwner({ method: "POST", path: `${PATH}/import`, query, bytes });
  }

  list(page: { limit?: number; cursor?: string } = {}): Answer<TournamentPage> {
    return this.#asOwner({ path: PATH, query: page });
  }

  /** Its games stay in history. */
  async delete(id: string): Answer<void> {
    const reply = await requestText(this.#server, {
      method: "DELETE",
      path: tournamentPath(id),
      bearer: this.#options.ownerKey,
      repeatable: true,
    });
    return reply.ok ? ok(undefined) : reply;
  }

  /** Ends the organiser's old link. */
  reissueOrganiser(id: string): Answer<TournamentSecret> {
    const path = `${tournamentPath(id)}/organiser/token`;
    return this.#asOwner({ method: "POST", path, repeatable: true });
  }

  /** With a token, the answer says whose it is. */
  get(id: string, token?: string): Answer<Tournament> {
    return requestJson(this.#server, { path: tournamentPath(id), bearer: token });
  }

  fileUrl(id: string, file: "report.trf" | "games.pgn" | "standings.csv"): string {
    return new URL(`${tournamentPath(id)}/${file}`, this.#server).href;
  }

  /** The organiser's calls, with her token or else the owner key. */
  organise(id: string, token: string | undefined = this.#options.ownerKey): Organiser {
    return new Organiser(this.#server, id, token);
  }

  /** A player's own calls, with her token or her member token. */
  play(id: string, token: string): TournamentPlayerClient {
    return new TournamentPlayerClient(this.#server, id, token);
  }

  connect(id: string, options: LiveTournamentOptions = {}): LiveTournament {
    return new LiveTournament(this.#server, id, { ...this.#options, ...options });
  }

  #asOwner<Value>(call: Call): Answer<Value> {
    return requestJson(this.#server, { ...call, bearer: this.#options.ownerKey });
  }
}

/** Every call is safe to repeat, and is tried again after an outage. */
class ParticipantClient {
  readonly #server: string;
  readonly #id: string;
  readonly #token: string | undefined;

  constructor(server: string, id: string, token: string | undefined) {
    this.#server = server;
    this.#id = id;
    this.#token = token;
  }

  /** Puts a player in an arena's queue for one game, or pauses her. */
  setReady(player: number, isReady: boolean): Answer<Tournament> {
    return this.call(isReady ? "PUT" : "DELETE", `/players/${player}/ready`);
  }

  /** On a ladder. Only the organiser needs to say who challenges. */
  challenge(to: number, from?: number): Answer<Tournament> {
    return this.call("POST", "/challenges", { to, from });
  }

  acceptChallenge(id: number): Answer<Tournament> {
    return this.call("POST", `/challenges/${id}/accept`);
  }

  withdrawChallenge(id: number): Answer<Tournament> {
    return this.call("DELETE", `/challenges/${id}`);
  }

  /** The text of FIDE's report file. The organiser's has the birth dates. */
  async report(): Answer<string> {
    const path = `${tournamentPath(this.#id)}/report.trf`;
    const reply = await requestText(this.#server, { path, bearer: this.#token });
    return reply.ok ? ok(reply.value.text) : reply;
  }

  protected call<Value>(method: Call["method"], path: string, json?: object): Answer<Value> {
    return requestJson(this.#server, {
      method,
      path: tournamentPath(this.#id) + path,
      json,
      bearer: this.#token,
      repeatable: true,
      // A player leaves an arena's queue as her page closes.
      keepalive: method === "DELETE",
    });
  }
}

export class TournamentPlayerClient extends ParticipantClient {
  /** For a member, in an event that is open for entries. */
  enter(): Answer<Tournament> {
    return this.call("PUT", "/entry");
  }

  withdraw(): Answer<Tournament> {
    return this.call("DELETE", "/entry");
  }
}

/** Runs one tournament. */
export class Organiser extends ParticipantClient {
  /** Starts an arena, or the first round. */
  start(): Answer<Tournament> {
    return this.call("POST", "/start");
  }

  /** A Swiss or a round robin ends with the round that it is in. */
  end(): Answer<Tournament> {
    return this.call("POST", "/end");
  }

  change(change: TournamentChange): Answer<Tournament> {
    return this.call("PUT", "", change);
  }

  /** Without `absent`, the planned absences hold. */
  startRound(round: number, absent?: Absence[]): Answer<Tournament> {
    return this.call("PUT", `/rounds/${round}`, { absent });
  }

  undoRound(round: number): Answer<Tournament> {
    return this.call("DELETE", `/rounds/${round}`);
  }

  setResult(round: number, board: number, result: BoardResult): Answer<Tournament> {
    return this.call("PUT", `/rounds/${round}/boards/${board}`, { result });
  }

  clearResult(round: number, board: number): Answer<Tournament> {
    return this.call("DELETE", `/rounds/${round}/boards/${board}/result`);
  }

  setPairing(round: number, board: number, change: PairingChange): Answer<Tournament> {
    return this.call("PUT", `/rounds/${round}/boards/${board}/pairing`, change);
  }

  /** In a knockout, after a draw or a double forfeit. Null takes it back. */
  nameWinner(round: number, board: number, player: number | null): Answer<Tournament> {
    return this.call("PUT", `/rounds/${round}/boards/${board}/winner`, { player });
  }

  /** On a ladder. Pass the same `key` when you try again, and the game counts once. */
  recordGame(game: PlayedGame, key: string = newToken()): Answer<Tournament> {
    return this.call("POST", "/games", { ...game, key });
  }

  /** In an arena or on a ladder. */
  correctGame(board: number, result: BoardResult): Answer<Tournament> {
    return this.call("PUT", `/games/${board}`, { result });
  }

  removeGame(board: number): Answer<Tournament> {
    return this.call("DELETE", `/games/${board}`);
  }

  clearAbsence(round: number, player: number): Answer<Tournament> {
    return this.call("DELETE", `/rounds/${round}/absences/${player}`);
  }

  /** For a later round, or one that has been paired without her. */
  setAbsence(round: number, { player, points }: Absence): Answer<Tournament> {
    return this.call("PUT", `/rounds/${round}/absences/${player}`, { points });
  }

  /** `token` becomes the player's. Pass the same one when you try again, and she enters once. */
  addPlayer(player: NewPlayer, token: string = newToken()): Answer<EnteredPlayer> {
    return this.call("POST", "/players", { ...player, token });
  }

  changePlayer(player: number, change: PlayerChange): Answer<Tournament> {
    return this.call("PUT", `/players/${player}`, change);
  }

  /** Ends her old link, in the game that she is playing too. */
  reissuePlayer(player: number): Answer<PlayerSecret> {
    return this.call("POST", `/players/${player}/token`);
  }
}
