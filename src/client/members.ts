import type { NewSubscription } from "../protocol/home.ts";
import type {
  Challenge,
  ChallengeLists,
  CreatedChallenge,
  DeclineReason,
  Member,
  MemberChanges,
  MemberFilters,
  MemberHome,
  MemberLink,
  MemberPage,
  NewChallenge,
  NewMember,
  NewResult,
  PageRequest,
  PastGamePage,
  Ranking,
  RatingHistory,
  RecordedResult,
  RemovedMember,
} from "../protocol/members.ts";
import type { CreatedGame, JoinedGame, JoinRequest, NewGame } from "../protocol/requests.ts";
import { ok } from "../protocol/result.ts";
import type { SignedIn, SignInRequest } from "../protocol/sign-in.ts";
import { type Answer, type Call, requestJson, requestText } from "./http.ts";

function pathOf(kind: "members" | "challenges" | "games", id: string, rest: string = ""): string {
  return `/v1/${kind}/${encodeURIComponent(id)}${rest}`;
}

/** The calls about members and challenges, all made with one secret. */
export class MemberClient {
  readonly server: string;
  readonly #bearer?: string;

  /** `bearer` is the owner key, a member's token, or the token of a visitor's challenge. */
  constructor(server: string, bearer?: string) {
    this.server = server;
    this.#bearer = bearer;
  }

  // For the owner

  add(member: NewMember): Answer<MemberLink> {
    const repeatable = Boolean(member.externalId);
    return this.#call({ method: "POST", path: "/v1/members", json: member, repeatable });
  }

  /** Up to `MEMBER_LIMITS.batch` at once. All are added, or none. */
  addMany(members: NewMember[]): Answer<{ members: MemberLink[] }> {
    return this.#call({ method: "POST", path: "/v1/members/batch", json: { members } });
  }

  change(id: string, json: MemberChanges): Answer<Member> {
    return this.#call({ method: "PUT", path: pathOf("members", id), json, repeatable: true });
  }

  /** `erase` also takes her name out of her games, even if she was removed earlier. */
  remove(id: string, query: { erase?: boolean } = {}): Answer<void> {
    return this.#send({ method: "DELETE", path: pathOf("members", id), query });
  }

  /** Those who were removed and not erased. */
  removed(): Answer<{ members: RemovedMember[] }> {
    return this.#call({ path: "/v1/removed-members" });
  }

  /** Rates a game that two members played on a real board. */
  recordResult(json: NewResult): Answer<RecordedResult> {
    return this.#call({ method: "POST", path: "/v1/results", json, repeatable: Boolean(json.key) });
  }

  issueToken(id: string): Answer<MemberLink> {
    return this.#call({ method: "POST", path: pathOf("members", id, "/tokens"), repeatable: true });
  }

  revokeTokens(id: string): Answer<void> {
    return this.#send({ method: "DELETE", path: pathOf("members", id, "/tokens") });
  }

  // For the owner and members, and for anyone if the owner shows members' names

  get(id: string): Answer<Member> {
    return this.#call({ path: pathOf("members", id) });
  }

  list(query: MemberFilters = {}): Answer<MemberPage> {
    return this.#call({ path: "/v1/members", query });
  }

  ranking(query: PageRequest = {}): Answer<Ranking> {
    return this.#call({ path: "/v1/ranking", query });
  }

  // For anyone

  /** Gives the member whose code or token this is, and her token. */
  signIn(json: SignInRequest): Answer<SignedIn> {
    return this.#call({ method: "POST", path: "/v1/sign-in", json, repeatable: true });
  }

  /** For the server's own pages, which keep a sign-in in a cookie. */
  signOut(): Answer<void> {
    return this.#send({ method: "DELETE", path: "/v1/sign-in" });
  }

  // For a member

  me(): Answer<MemberHome> {
    return this.#call({ path: "/v1/me" });
  }

  pastGames(query: PageRequest = {}): Answer<PastGamePage> {
    return this.#call({ path: "/v1/me/games", query });
  }

  ratingHistory(): Answer<RatingHistory> {
    return this.#call({ path: "/v1/me/ratings" });
  }

  /** The `applicationServerKey` for her browser's subscription to Web Push. */
  pushKey(): Answer<{ publicKey: string }> {
    return this.#call({ path: "/v1/me/push" });
  }

  subscribe(json: NewSubscription): Answer<void> {
    return this.#send({ method: "PUT", path: "/v1/me/push", json });
  }

  unsubscribe(endpoint: string): Answer<void> {
    return this.#send({ method: "DELETE", path: "/v1/me/push", json: { endpoint } });
  }

  /** A game in which she can give herself a seat, as `{ member: id }`. */
  createGame(json: NewGame): Answer<CreatedGame> {
    return this.#call({ method: "POST", path: "/v1/games", json });
  }

  /** Takes a seat as herself. Her own token then plays it. */
  joinGame(
    id: string,
    json: Pick<JoinRequest, "invite" | "color"> = {},
  ): Answer<Omit<JoinedGame, "token">> {
    return this.#call({
      method: "POST",
      path: pathOf("games", id, "/join"),
      json,
      repeatable: true,
    });
  }

  challenges(): Answer<ChallengeLists> {
    return this.#call({ path: "/v1/challenges" });
  }

  acceptChallenge(id: string): Answer<Challenge> {
    const path = pathOf("challenges", id, "/accept");
    return this.#call({ method: "POST", path, repeatable: true });
  }

  declineChallenge(id: string, reason?: DeclineReason): Answer<Challenge> {
    const path = pathOf("challenges", id, "/decline");
    return this.#call({ method: "POST", path, json: { reason }, repeatable: true });
  }

  // For a member, or a visitor who challenges a bot

  onlineBots(): Answer<{ bots: Member[] }> {
    return this.#call({ path: "/v1/bots" });
  }

  challenge(json: NewChallenge): Answer<CreatedChallenge> {
    return this.#call({ method: "POST", path: "/v1/challenges", json });
  }

  getChallenge(id: string): Answer<Challenge> {
    return this.#call({ path: pathOf("challenges", id) });
  }

  cancelChallenge(id: string): Answer<Challenge> {
    return this.#call({ method: "DELETE", path: pathOf("challenges", id), repeatable: true });
  }

  #call<Value>(call: Call): Answer<Value> {
    return requestJson(this.server, { ...call, bearer: this.#bearer });
  }

  /** For a call that is safe to repeat, and has no answer to read. */
  async #send(call: Call): Answer<void> {
    const reply = await requestText(this.server, {
      ...call,
      bearer: this.#bearer,
      repeatable: true,
    });
    return reply.ok ? ok(undefined) : reply;
  }
}
