import { expect, test } from "vitest";
import { app } from "../../../src/server/app.ts";
import { call } from "../../support/api.ts";
import { operationsOf } from "../../support/openapi.ts";

const { body: document } = await call("GET", "/v1/openapi.json");
const operations = operationsOf(document);

test("the document is OpenAPI 3.1 and has every route", () => {
  expect(document.openapi).toMatch(/^3\.1\./);
  const served = app.routes
    .filter(({ method, path }) => method !== "ALL" && path.startsWith("/v1/"))
    .map(({ method, path }) => `${method} ${path.replace(/:(\w+)(\{.*\})?/g, "{$1}")}`)
    // The steps of a backup and a restore are between a release's own client and its server.
    .filter((name) => !/^(POST|PUT) \/v1\/(backups|restores)/.test(name));
  expect(new Set(operations.map(({ method, path }) => `${method} ${path}`))).toEqual(
    new Set(served),
  );
});

test("every operation has its own id, a tag, a summary and its errors", () => {
  expect(new Set(operations.map(({ operationId }) => operationId)).size).toBe(operations.length);
  for (const operation of operations) {
    expect(operation, operation.path).toMatchObject({
      operationId: expect.any(String),
      summary: expect.any(String),
      tags: [expect.any(String)],
      responses: { default: { content: { "application/problem+json": {} } } },
    });
  }
});

test("codes and reasons are open-ended", () => {
  const { Problem } = document.components.schemas;
  const { content } = document.paths["/v1/positions"].post.responses[200];
  const { result } = content["application/json"].schema.properties;
  for (const schema of [
    Problem.properties.code,
    Problem.properties.reason,
    result.properties.reason,
  ]) {
    expect(schema.enum).toBeUndefined();
    expect(schema.description).toContain("can grow");
  }
});

test("each stateless route gives its example answer to its example request", async () => {
  const exampleOf = (part) => part?.content?.["application/json"]?.example;
  const examples = operations.filter(
    ({ path, responses }) => !path.startsWith("/v1/games") && exampleOf(responses[200]),
  );
  expect(examples.length).toBeGreaterThan(7);
  for (const { method, path, parameters = [], requestBody, responses } of examples) {
    const required = parameters.filter((parameter) => parameter.required);
    const query = new URLSearchParams(required.map(({ name, schema }) => [name, schema.example]));
    const { body } = await call(method, `${path}?${query}`, { body: exampleOf(requestBody) });
    expect(body, path).toEqual(exampleOf(responses[200]));
  }
});
