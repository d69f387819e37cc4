import { COLORS } from "../../protocol/chess.ts";
import type { Rules } from "../../protocol/rules.ts";
import { signInAt } from "../base/member-token.ts";
import { Lobby } from "../game/lobby.ts";

/**
 * Resigns a game in which the rules were only tried out against the computer, so that such games
 * do not pile up among those in progress. Any other game that the board has gone on to is left alone.
 */
export async function endTrial(
  { serverUrl: server, memberToken }: { serverUrl: string; memberToken?: string | null },
  id: string,
  rules: Rules,
): Promise<void> {
  const { client, credentials, member } = new Lobby(server, signInAt(server, memberToken));
  const token = credentials.at(id).tokens[0] ?? member?.token;
  const read = await client.getGame(id);
  if (!token || !read.ok) return;
  const { players, result, seq } = read.value;
  const isTrial =
    COLORS.some((color) => players[color]?.computer) && read.value.rules?.name === rules.name;
  if (result || !isTrial) return;
  credentials.forget(id);
  await client.send(id, token, { type: "resign", seq });
}
