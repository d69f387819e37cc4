// The secrets that this browser holds. The server shows each only once, and keeps only its hash.
import type { PlayerSecret, TournamentLink, TournamentPlayer } from "../../protocol/tournament.ts";
import { readStorage, writeStorage } from "../base/storage.ts";

export type Secret = Pick<TournamentLink, "token" | "organiser">;

/** The tab's own link, else the organiser's, else the last player's that was opened here. */
export function savedSecret(id: string): Secret {
  const name = `tournament:${id}`;
  return readStorage<Secret>("tab", name) ?? readStorage<Secret>("browser", name) ?? {};
}

/** Also in a tab that has opened a player's link since. */
export function savedOrganiser(id: string): string | undefined {
  return savedSecret(id).organiser ?? readStorage<Secret>("browser", `tournament:${id}`)?.organiser;
}

/** False if storage is blocked. */
export function saveSecret(id: string, secret: Secret): boolean {
  const name = `tournament:${id}`;
  writeStorage("tab", name, secret);
  return writeStorage("browser", name, { ...readStorage<Secret>("browser", name), ...secret });
}

/** A player's token, if it was made in this browser. `isReplaced` if she has had a newer one since. */
export function savedTokens(
  id: string,
): (player: TournamentPlayer) => { token?: string; isReplaced: boolean } {
  const [tokens, numbers] = [byPlayer<string>(id, "players"), byPlayer<number>(id, "links")];
  return ({ id: player, linkNumber }) => {
    const isReplaced = player in tokens && (numbers[player] ?? 1) < linkNumber;
    return { token: isReplaced ? undefined : tokens[player], isReplaced };
  };
}

export function saveTokens(id: string, secrets: readonly PlayerSecret[]): void {
  const [tokens, numbers] = [byPlayer<string>(id, "players"), byPlayer<number>(id, "links")];
  for (const { id: player, token, linkNumber } of secrets) {
    tokens[player] = token;
    numbers[player] = linkNumber;
  }
  writeStorage("browser", `tournament:${id}:players`, tokens);
  writeStorage("browser", `tournament:${id}:links`, numbers);
}

function byPlayer<Value>(id: string, name: string): Record<number, Value> {
  return readStorage("browser", `tournament:${id}:${name}`) ?? {};
}
