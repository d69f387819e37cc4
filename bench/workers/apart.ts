// The real Worker, whose rooms and database are in a second workerd, so that its CPU is its own.
// Both run this script. The one with a BACKEND address forwards its bindings' calls to the other.
import type { Env } from "../../src/server/platform/env.ts";
import worker from "../../src/worker.ts";

export { GameRoom } from "../../src/worker.ts";

interface Statement {
  readonly sql: string;
  readonly values: unknown[];
}

type Call = { method: string; args: unknown[] } & ({ room: string } | { statements: Statement[] });

function forwardedBindings(backend: string): object {
  const forward = async (call: Call): Promise<unknown> =>
    (await fetch(`${backend}/call`, { method: "POST", body: JSON.stringify(call) })).json();
  const statement = (sql: string, values: unknown[]): object => ({
    sql,
    values,
    bind: (...bound: unknown[]) => statement(sql, bound),
    ...Object.fromEntries(
      ["all", "first", "raw", "run"].map((method) => [
        method,
        (...args: unknown[]) => forward({ statements: [{ sql, values }], method, args }),
      ]),
    ),
  });
  const stub = (room: string): object =>
    new Proxy(
      {},
      {
        get:
          (_, method: string) =>
          (...args: unknown[]) =>
            forward({ room, method, args }),
      },
    );
  return {
    ROOMS: { getByName: stub },
    DB: {
      prepare: (sql: string) => statement(sql, []),
      batch: (statements: Statement[]) => forward({ statements, method: "batch", args: [] }),
    },
    NEW_GAMES: { limit: () => Promise.resolve({ success: true }) },
  };
}

function perform(call: Call, env: Env): Promise<unknown> {
  // JSON has turned the arguments that were left out into null.
  const args = call.args.map((each) => each ?? undefined);
  if ("room" in call) return Reflect.get(env.ROOMS.getByName(call.room), call.method)(...args);
  const statements = call.statements.map(({ sql, values }) => env.DB.prepare(sql).bind(...values));
  if (call.method === "batch") return env.DB.batch(statements);
  return Reflect.apply(Reflect.get(statements[0], call.method), statements[0], args);
}

export default {
  async fetch(request, env, ctx) {
    const { pathname } = new URL(request.url);
    if (pathname === "/call") return Response.json(await perform(await request.json(), env));
    // The floor: one request in and one out, with none of the Worker's code.
    if (pathname === "/floor")
      return env.BACKEND ? await fetch(`${env.BACKEND}/floor`) : new Response("{}");
    const bindings = env.BACKEND ? { ...env, ...forwardedBindings(env.BACKEND) } : env;
    return await worker.fetch(request, bindings, ctx);
  },
} satisfies ExportedHandler<Env & { BACKEND?: string }>;
