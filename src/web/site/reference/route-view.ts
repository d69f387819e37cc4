import { html, nothing, type TemplateResult } from "lit";
import english from "#texts/en/site";
import { snippet } from "../snippet.ts";
import { type Example, exampleOf } from "./examples.ts";
import type { ApiDocument, Content, Route } from "./openapi.ts";
import { fieldRow, inline, prose, schemaView } from "./schema-view.ts";

export function exampleView({ code, note }: Example): TemplateResult {
  return html`<div class="example">${prose(note)}${snippet(code, english)}</div>`;
}

function contentView(content: Content = {}): unknown {
  return Object.entries(content).map(([type, { schema }]) =>
    type === "application/json" ? schemaView(schema) : html`<p><code>${type}</code></p>`,
  );
}

export function routeView(route: Route, { components }: ApiDocument): TemplateResult {
  const { method, parameters = [], requestBody, security = [] } = route;
  const isOptional = security.some((option) => Object.keys(option).length === 0);
  const secrets = security.flatMap(Object.keys).map(
    (name) => html`<p><b>Authorization${isOptional ? " (optional)" : ""}:</b>
      ${inline(components?.securitySchemes?.[name]?.description ?? name)}</p>`,
  );
  const parameterRows = parameters.map(({ name, schema, description, required, in: place }) =>
    fieldRow(name, { description, ...schema }, required ? place : `${place}, optional`),
  );
  const answers = Object.entries(route.responses).map(
    ([status, { description, content }]) => html`<div class="answer">
      <p><b>${status}</b> ${inline(description)}</p>
      ${Number(status) < 400 ? contentView(content) : nothing}
    </div>`,
  );
  return html`<details class="route" id=${route.operationId}>
    <summary>
      <b class="method ${method.toLowerCase()}">${method}</b> <code>${route.path}</code>
      <span>${inline(route.summary)}</span>
    </summary>
    <div>
      ${prose(route.description)} ${secrets}
      ${route.path.endsWith("/socket") ? nothing : exampleView(exampleOf(route, location.origin))}
      ${parameters.length > 0 ? html`<h3>Parameters</h3><dl>${parameterRows}</dl>` : nothing}
      ${requestBody ? html`<h3>Body</h3>${contentView(requestBody.content)}` : nothing}
      <h3>Answers</h3>
      ${answers}
    </div>
  </details>`;
}
