import { usageFailure } from "../command.ts";
import { SERVER, wholeNumber } from "../flag-values.ts";

export const SERVER_FLAG = {
  value: "URL",
  reader: SERVER,
  required: true,
  help: "The server, such as https://chess.example.org",
} as const;

export function batchFlag(most: number) {
  const help = "Most games in one request, if the server can take them";
  return { value: "GAMES", reader: wholeNumber(1, most), default: 1000, help };
}

export const NEEDS_KEY = `Environment:
  OWNER_KEY  The server's owner key`;

export const NO_KEY = usageFailure("Set OWNER_KEY to the server's owner key.");

/** From the environment, because other users of a machine can read a command's arguments. */
export function ownerKey(): string | undefined {
  return process.env.OWNER_KEY?.trim() || undefined;
}
