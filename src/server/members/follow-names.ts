import type { Refusal } from "../../protocol/errors.ts";
import type { Result } from "../../protocol/result.ts";
import type { Env } from "../platform/env.ts";
import { withObject } from "../platform/outages.ts";
import type { Registrar } from "./registrar.ts";

declare module "../platform/env.ts" {
  interface Env {
    readonly REGISTRAR: DurableObjectNamespace<Registrar>;
  }
}

const NAME = "registrar";
/** A request may call objects 1,000 times. The alarm does whatever is left after this many steps. */
const MOST_STEPS = 900;

/** Makes these members' games and events follow their names, or erases them, and waits for that. */
export async function followNames(
  env: Env,
  members: readonly string[],
  { erase = false }: { erase?: boolean } = {},
): Promise<Result<unknown, Refusal>> {
  const ask = <Value>(
    call: (registrar: DurableObjectStub<Registrar>) => Promise<Value>,
  ): Promise<Result<Value, Refusal>> =>
    withObject("registrar", NAME, () => call(env.REGISTRAR.getByName(NAME)), true);
  const taken = await ask((registrar) => registrar.take(members, erase));
  for (let steps = 0; taken.ok && steps < MOST_STEPS; steps++) {
    const reached = await ask<Result<boolean, Refusal>>((registrar) => registrar.step(members));
    const isDone = reached.ok ? reached.value : reached;
    if (!isDone.ok || isDone.value) return isDone;
  }
  return taken;
}
