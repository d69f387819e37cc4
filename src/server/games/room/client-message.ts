import * as z from "zod";
import { type Refusal, refuse } from "../../../protocol/errors.ts";
import { LIMITS } from "../../../protocol/limits.ts";
import { fail, ok, type Result } from "../../../protocol/result.ts";
import type { ClientMessage, MessageId } from "../../../protocol/socket.ts";
import { explainInput } from "../../platform/explain-input.ts";
import { commandSchema, moveCommandSchema } from "../command-schemas.ts";

const LONGEST_ID = 200;
const UTF8 = new TextEncoder();

const isId = (value: unknown): value is MessageId =>
  Number.isFinite(value) || (typeof value === "string" && value.length <= LONGEST_ID);

const envelope = {
  type: z.string(),
  id: z
    .custom(isId, `must be a number, or a string of at most ${LONGEST_ID} characters`)
    .optional(),
};
const command = commandSchema.extend(envelope);
const offer = command.extend({ decline: z.boolean().optional() });

const SCHEMAS: Record<ClientMessage["type"], z.ZodType> = {
  hello: z.strictObject({ ...envelope, token: z.string() }),
  sync: z.strictObject(envelope),
  move: moveCommandSchema.extend(envelope),
  resign: command,
  abort: command,
  claim: command,
  "claim-victory": command,
  draw: offer,
  takeback: offer,
  rematch: offer,
};

const TYPES = Object.keys(SCHEMAS) as ClientMessage["type"][];

export interface Incoming {
  /** Found even in a message that is refused, so that the sender can tell which one it was. */
  readonly id: MessageId | null;
  readonly message: Result<ClientMessage, Refusal>;
}

export function parseClientMessage(data: string | ArrayBuffer): Incoming {
  const object = parseObject(data);
  if (!object.ok) return { id: null, message: object };
  const { value } = object;
  return { id: isId(value.id) ? value.id : null, message: checkMessage(value) };
}

function checkMessage(given: Record<string, unknown>): Result<ClientMessage, Refusal> {
  const type = TYPES.find((known) => known === given.type);
  if (!type) {
    const detail = `type must be one of ${TYPES.join(", ")}.`;
    return refuse("invalid-request", detail, "invalid-field", { field: "type" });
  }
  const { success, data } = SCHEMAS[type].safeParse(given);
  return success ? ok(data as ClientMessage) : fail(explainInput(SCHEMAS[type], given, "message"));
}

export function parseObject(data: string | ArrayBuffer): Result<Record<string, unknown>, Refusal> {
  const { byteLength } = typeof data === "string" ? UTF8.encode(data) : data;
  if (byteLength > LIMITS.messageBytes) {
    const maxBytes = LIMITS.messageBytes;
    return refuse("too-large", `A message must be at most ${maxBytes} bytes.`, "message", {
      maxBytes,
    });
  }
  if (typeof data !== "string") {
    return refuse(
      "invalid-request",
      "Send JSON as a text message, not a binary one.",
      "binary-message",
    );
  }
  try {
    const value = JSON.parse(data);
    if (typeof value === "object" && value !== null && !Array.isArray(value)) return ok(value);
  } catch {
    // Answered below. The parser's own words quote the message, which may hold a token.
  }
  return refuse(
    "invalid-request",
    'A message must be a JSON object, such as {"type": "sync"}.',
    "broken-json",
  );
}
