import { GameClient } from "../../client/games.ts";
import { type Answer, type ClientError, newToken } from "../../client/http.ts";
import { COLORS } from "../../protocol/chess.ts";
import type { Game, Player, SeatRequest } from "../../protocol/game.ts";
import { LIMITS } from "../../protocol/limits.ts";
import type { NewGame } from "../../protocol/requests.ts";
import { fail, ok, type Result } from "../../protocol/result.ts";
import { forgetSignIn, type SignIn, signInAt } from "../base/member-token.ts";
import { CredentialStore } from "./saved-games.ts";

/** How many of the visitor's games are asked after at a time. Each is a request. */
const MAX_OWN_GAMES = 20;

function isPerson(seat?: SeatRequest): boolean {
  return typeof seat === "object" && !("computer" in seat);
}

/** Creates, joins and finds games. Taking a seat saves its token and resolves to the game's id. */
export class Lobby {
  readonly client: GameClient;
  readonly credentials: CredentialStore;
  readonly member: SignIn | undefined;

  constructor(server: string, member?: SignIn) {
    this.member = member;
    this.client = new GameClient(server, { memberToken: member?.token });
    this.credentials = new CredentialStore(server);
  }

  async create(request: NewGame): Answer<string> {
    // Two people at one screen play under the names that they typed.
    const [own, shared] = COLORS.filter((color) => isPerson(request[color]));
    const seat = this.member && !shared ? { [own]: { member: this.member.id } } : undefined;
    const created = await this.client.createGame({ ...request, ...seat });
    if (!created.ok) return this.#refused(created.error);
    const { game, seats } = created.value;
    const secrets = [seats.white, seats.black].flatMap((secret) => secret ?? []);
    this.credentials.change(game.id, {
      tokens: secrets.flatMap((secret) => ("token" in secret ? secret.token : [])),
      link: secrets.find((secret) => "invite" in secret)?.url,
      asMember: seat && true,
    });
    return ok(game.id);
  }

  /** "Anyone": the server seats her opposite someone who is waiting, or in a game of her own. */
  async seek(sought: NewGame, player: Player): Answer<string> {
    const { variant, rules, fen, timeControl, visibility, label } = sought;
    const except = this.credentials.unfinished().slice(-LIMITS.seekExceptions);
    const request = { variant, rules, fen, timeControl, visibility, label, except };
    const seated = await this.client.seek(this.member ? request : { ...request, player });
    if (!seated.ok) return this.#refused(seated.error);
    const { game, token } = seated.value;
    const seat = this.member ? { asMember: true } : { tokens: [token] };
    this.credentials.change(game.id, { ...seat, sought });
    return ok(game.id);
  }

  async join(id: string, player: Player, invite?: string): Answer<string> {
    if (this.member) return await this.#joinAsMember(id, invite);
    const token = this.credentials.at(id).joining ?? newToken();
    this.credentials.change(id, { joining: token });
    const joined = await this.client.joinGame(id, { player, invite, token });
    if (!joined.ok) return (await this.#recoverJoin(id)) ? ok(id) : joined;
    this.#saveToken(id, token);
    return ok(id);
  }

  /** Finds a seat that this tab has lost track of. If there is one, it is now held. */
  async recover(id: string): Promise<boolean> {
    return (await this.#recoverJoin(id)) || (await this.#chooseSeat(id));
  }

  /** The visitor's games in progress, those that were last played first. */
  async ownGames(): Promise<Game[]> {
    const read = async (id: string): Promise<Game[]> => {
      const answer = await this.client.getGame(id);
      const you = this.credentials.at(id).color;
      if (answer.ok && !answer.value.result) return [{ ...answer.value, you }];
      if (answer.ok) this.credentials.change(id, { over: true });
      else if (answer.error.code === "not-found") this.credentials.forget(id);
      return [];
    };
    const games = await Promise.all(
      this.credentials.unfinished().slice(0, MAX_OWN_GAMES).map(read),
    );
    return games.flat().sort((a, b) => b.updatedAt.localeCompare(a.updatedAt));
  }

  async #joinAsMember(id: string, invite?: string): Answer<string> {
    const joined = await this.client.joinGame(id, { invite });
    if (!joined.ok) return this.#refused(joined.error);
    this.credentials.change(id, { asMember: true, invite: undefined });
    return ok(id);
  }

  /** A sign-in that the club has revoked must not keep her from playing as a visitor. */
  #refused(error: ClientError): Result<never, ClientError> {
    const { server } = this.client;
    const isStored = signInAt(server)?.token === this.member?.token;
    if (error.reason === "revoked-token" && isStored) forgetSignIn(server);
    return fail(
      error.params?.audience === "members" ? { ...error, reason: "members-only" } : error,
    );
  }

  /** Whether a join whose answer never came had gone through. */
  async #recoverJoin(id: string): Promise<boolean> {
    const { joining } = this.credentials.at(id);
    if (!joining || !(await this.client.getGame(id, joining)).ok) return false;
    this.#saveToken(id, joining);
    return true;
  }

  /** Where two tabs have played each other, a new tab takes the seat that nobody is in. */
  async #chooseSeat(id: string): Promise<boolean> {
    const tokens = this.credentials.choices(id);
    if (tokens.length === 0) return false;
    const answers = await Promise.all(tokens.map((token) => this.client.getGame(id, token)));
    const vacant = answers.findIndex(
      (answer) => answer.ok && answer.value.you && !answer.value.players[answer.value.you]?.online,
    );
    this.#saveToken(id, tokens[Math.max(vacant, 0)]);
    return true;
  }

  #saveToken(id: string, token: string): void {
    this.credentials.change(id, { tokens: [token], joining: undefined, invite: undefined });
  }
}
