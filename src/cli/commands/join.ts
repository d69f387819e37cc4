import {
  formatGameLink,
  newToken,
  type Player,
  parseGameLink,
  RookeryClient,
} from "../../client/node.ts";
import { defineCommand, failure, usageFailure } from "../command.ts";
import { COLOR, NAME, UNICODE_FLAG } from "../flag-values.ts";
import { playOnline } from "../online/play-online.ts";

export const command = defineCommand({
  operands: ["LINK"],
  flags: {
    name: { value: "NAME", reader: NAME, help: "Your name, when you take a seat" },
    color: {
      value: "C",
      reader: COLOR,
      help: "Take this seat, white or black, if it is open to anyone",
    },
    unicode: UNICODE_FLAG,
  },
  notes: `A link with #invite= takes the invited seat, and one with #token= goes back to
your own. A link with neither watches.`,

  async run({ name, color, unicode = false }, [text]) {
    const link = parseGameLink(text.trim());
    // The text is not quoted back, because it may hold a secret.
    if (!link) return usageFailure("That is not a game's link, such as https://SERVER/play/ID.");

    const { server, id, invite } = link;
    const client = new RookeryClient(server);
    const found = await client.getGame(id, link.token);
    if (!found.ok) return failure(found.error.detail);
    if (link.token || !(invite || color)) {
      return playOnline(client, { ...link, game: found.value, unicode });
    }

    const token = newToken();
    const player: Player = name ? { name } : {};
    const joined = await client.joinGame(id, { invite, color, player, token });
    if (joined.ok) {
      const game = { ...joined.value.game, you: joined.value.color };
      return playOnline(client, { id, token, game, unicode });
    }
    const { code, reason, params, detail } = joined.error;
    if (code === "unreachable" || code === "unavailable") {
      const seat = formatGameLink({ server, id, token });
      return failure(`${detail} If the seat was taken all the same, it is at ${seat}`);
    }
    if (reason === "invite-for-other-color") return failure(`That invite is for ${params?.color}.`);
    const why = reason === "missing-invite" ? "That seat needs an invite link." : detail;
    return failure(`${why} To watch: rookery join ${formatGameLink({ server, id })}`);
  },
});
