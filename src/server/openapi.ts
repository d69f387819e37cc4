// Run by `npm run api`, which writes contract/openapi.json. The Worker serves that file and never loads this.

import { version } from "../../package.json";
import { rulesSchema } from "../core/chess/rules/schema.ts";
import { SECURITY_SCHEMES } from "./access/credentials.ts";
import { app } from "./app.ts";

const DESCRIPTION = `Live chess and number games.

**Version 1 can grow.** Ignore fields and messages that you do not know, and tolerate new values of \`code\`, \`reason\`, \`event\` and \`variant\`.

A JSON body is read whatever its \`Content-Type\`, and an empty body is \`{}\`. An unknown field in a request is refused by name. Every error is \`application/problem+json\` with a stable \`code\`, and a refused request changes nothing.`;

export function generateOpenApi(): object {
  const registry = app.openAPIRegistry;
  for (const [name, description] of Object.entries(SECURITY_SCHEMES)) {
    registry.registerComponent("securitySchemes", name, {
      type: "http",
      scheme: "bearer",
      description,
    });
  }
  // An OpenAPI document names its dialect once, for all its schemas.
  const { $schema: _, ...rules } = rulesSchema();
  registry.registerComponent("schemas", "Rules", rules);
  for (const each of registry.definitions) {
    // Hono's `:month{pattern}` is OpenAPI's `{month}`.
    if (each.type === "route") each.route.path = each.route.path.replace(/:(\w+)\{.*?\}/g, "{$1}");
  }
  return app.getOpenAPI31Document({
    openapi: "3.1.0",
    info: {
      title: "Rookery",
      version,
      description: DESCRIPTION,
      license: { name: "MIT", url: "https://opensource.org/license/mit" },
    },
    servers: [{ url: "/" }],
    security: [],
  });
}
