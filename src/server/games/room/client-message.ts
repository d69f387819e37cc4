import * as z from "zod";
import { type Refusal, refuse } from "../../../protocol/errors.ts";
import { fail, ok, type Result } from "../../../protocol/result.ts";
import type { ClientMessage, MessageId } from "../../../protocol/socket.ts";
import { explainInput } from "../../platform/explain-input.ts";
import { parseObject } from "../../platform/sockets.ts";
import { commandSchema, moveCommandSchema } from "../command-schemas.ts";

const LONGEST_ID = 200;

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
