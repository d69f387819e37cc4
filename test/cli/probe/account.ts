// A stand-in on loopback for the parts of Cloudflare's API that a deploy uses. D1 is real SQLite.
import { once } from "node:events";
import { createServer } from "node:http";
import { DatabaseSync } from "node:sqlite";
import { buffer } from "node:stream/consumers";

class Missing extends Error {}

function found(value, code) {
  if (!value) throw Object.assign(new Missing("Not found"), { code });
  return value;
}

export async function startAccount({ mayUseD1 = true } = {}) {
  const databases = [];
  const uploads = [];
  const files = new Map();
  const described = ({ uuid, name }) => ({ uuid, name });
  const database = (key) =>
    found(
      databases.find(({ uuid, name }) => key === uuid || key === name),
      7404,
    );
  const createDatabase = (name) => {
    databases.push({ uuid: crypto.randomUUID(), name, sqlite: new DatabaseSync(":memory:") });
    return database(name);
  };
  const worker = (code) => found(uploads.at(-1), code).metadata;
  const script = () => ({ id: "rookery", migration_tag: uploads[0].metadata.migrations.new_tag });

  const routes = {
    "GET d1/database": () => databases.map(described),
    "GET d1/database/([^/]+)": (_, key) => described(database(key)),
    "POST d1/database": async (body) => described(createDatabase((await body.json()).name)),
    "POST d1/database/([^/]+)/query": async (body, key) => {
      const { sql } = await body.json();
      // Cloudflare splits a query with a parser of its own, which is reported to fail on these.
      if (/CREATE TRIGGER|--.*'/.test(sql)) throw new Error("incomplete input: SQLITE_ERROR");
      const { sqlite } = database(key);
      const results = /^\s*SELECT/i.test(sql) ? sqlite.prepare(sql).all() : sqlite.exec(sql);
      return [{ results: results ?? [], success: true, meta: { duration: 1 } }];
    },
    "POST d1/database/([^/]+)/import": async (body, key) => {
      const { action, etag } = await body.json();
      if (action === "init") return { upload_url: `${url}/files/${etag}`, filename: etag };
      const { sqlite } = database(key);
      try {
        sqlite.exec(`BEGIN; ${files.get(etag)}; COMMIT`);
      } catch (error) {
        sqlite.exec("ROLLBACK");
        return { success: false, error: error.message };
      }
      return { success: true, status: "complete", messages: [], result: { meta: { duration: 1 } } };
    },
    "PUT /files/(\\w+)": async (body, etag) => void files.set(etag, await body.text()),
    "GET workers/subdomain": () => ({ subdomain: "club" }),
    "GET workers/scripts": () => (uploads.length > 0 ? [script()] : []),
    "GET workers/services/rookery": () =>
      worker(10090) && { default_environment: { script: script() } },
    "GET workers/workers/rookery": () => worker(10007) && { subdomain: { enabled: true } },
    "GET workers/scripts/rookery/settings": () => ({
      bindings: worker(10007).bindings.map((binding) => ({ ...binding, id: binding.database_id })),
    }),
    "GET workers/scripts/rookery/secrets": () => worker(10007) && [],
    "GET workers/scripts/rookery/deployments": () => worker(10007) && { deployments: [] },
    "POST workers/scripts/rookery/assets-upload-session": () => ({ jwt: "x.e30.x", buckets: [] }),
    "POST workers/scripts/rookery/subdomain": (body) => body.json(),
    "PUT workers/scripts/rookery": upload,
    "POST workers/scripts/rookery/versions": async (body) => ({
      id: crypto.randomUUID(),
      resources: { script: await upload(body) },
      metadata: {},
    }),
    "POST workers/scripts/rookery/deployments": () => ({ id: crypto.randomUUID() }),
    "PATCH workers/scripts/rookery/script-settings": () => ({}),
  };

  async function upload(body) {
    const form = await body.formData();
    const metadata = JSON.parse(form.get("metadata"));
    uploads.push({ metadata, code: await form.get(metadata.main_module).text() });
    return script();
  }

  async function answer(request) {
    const body = new Response(await buffer(request), { headers: request.headers });
    const asked = `${request.method} ${request.url.replace(/^\/accounts\/\w+\/|\?.*/g, "")}`;
    if (!mayUseD1 && asked.includes(" d1/")) {
      throw Object.assign(new Error("Authentication error"), { code: 10000 });
    }
    for (const [pattern, route] of Object.entries(routes)) {
      const match = new RegExp(`^${pattern}$`).exec(asked);
      if (match) return await route(body, match[1]);
    }
    throw new Error(`The stand-in does not know ${asked}`);
  }

  const server = createServer(async (request, response) => {
    const [status, outcome] = await answer(request).then(
      (result) => [200, { success: true, result, errors: [] }],
      (error) => [
        error instanceof Missing ? 404 : 400,
        { success: false, errors: [{ code: error.code, message: error.message }] },
      ],
    );
    const etag = request.url.split("/").at(-1);
    response
      .writeHead(status, { "Content-Type": "application/json", etag })
      .end(JSON.stringify(outcome));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const url = `http://127.0.0.1:${server.address().port}`;

  return {
    databases,
    uploads,
    createDatabase,
    /** Points Wrangler here, and at no real account. */
    env: {
      CLOUDFLARE_API_BASE_URL: url,
      CLOUDFLARE_API_TOKEN: "stand-in",
      CLOUDFLARE_ACCOUNT_ID: "account",
    },
    close: () => server.close().closeAllConnections(),
  };
}
