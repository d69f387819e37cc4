import { html, type TemplateResult } from "lit";
import { requestJson } from "../../client/http.ts";
import { guide } from "./reference/guide.ts";
import { type ApiDocument, routesByTag } from "./reference/openapi.ts";
import { routeView } from "./reference/route-view.ts";
import { prose, schemaView } from "./reference/schema-view.ts";
import { showPage } from "./shell.ts";

const SOURCE = "/v1/openapi.json";

const anchorOf = (heading: string): string => heading.toLowerCase().replace(/\W+/g, "-");

function typesView({ components }: ApiDocument): unknown {
  return Object.entries(components?.schemas ?? {}).map(
    ([name, schema]) => html`<details class="route" id="type-${name}">
      <summary><code>${name}</code></summary>
      <div>${prose(schema.description)}${schemaView(schema)}</div>
    </details>`,
  );
}

function reference(api: ApiDocument): TemplateResult {
  const sections: [string, unknown][] = guide(location.origin);
  for (const [tag, routes] of routesByTag(api)) {
    sections.push([tag, routes.map((route) => routeView(route, api))]);
  }
  sections.push(["Types", typesView(api)]);
  return html`<div class="reference">
    <nav aria-label="Sections">
      ${sections.map(([heading]) => html`<a href="#${anchorOf(heading)}">${heading}</a>`)}
    </nav>
    <div>
      <h1>API reference</h1>
      ${prose(api.info.description)}
      <p>This page is drawn from <a href=${SOURCE}>the OpenAPI document</a> of version ${api.info.version}.</p>
      ${sections.map(([heading, body]) => html`<h2 id=${anchorOf(heading)}>${heading}</h2>${body}`)}
    </div>
  </div>`;
}

function revealTarget(): void {
  const target = document.getElementById(location.hash.slice(1));
  if (target instanceof HTMLDetailsElement) target.open = true;
  target?.scrollIntoView();
}

const api = await requestJson<ApiDocument>(location.origin, { path: SOURCE });
await showPage({
  locale: "en",
  title: () => "API reference",
  body: () => (api.ok ? reference(api.value) : html`<p role="alert">${api.error.detail}</p>`),
});
revealTarget();
addEventListener("hashchange", revealTarget);
