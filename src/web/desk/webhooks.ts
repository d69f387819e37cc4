import { html, nothing, type TemplateResult } from "lit";
import type { WebhookFailure, WebhookStatus } from "../../protocol/webhooks.ts";
import { fill, inDigitsOf } from "../base/language.ts";
import type { Desk, Section } from "./desk.ts";

function failureView({ words, locale }: Desk, failure: WebhookFailure): TemplateResult {
  const { type, subject, error, attempts, failedAt, deliveredAt } = failure;
  const when = new Date(failedAt).toLocaleString(locale, {
    dateStyle: "medium",
    timeStyle: "short",
  });
  return html`<li>
    <p lang="en" dir="ltr"><b>${type}</b> ${subject}<br />${error}</p>
    <p class="muted">${fill(words.webhooks.failure, { when: inDigitsOf(locale, when), count: inDigitsOf(locale, attempts) })}
      ${deliveredAt ? words.webhooks.delivered : words.webhooks.undelivered}</p>
  </li>`;
}

function statusView(desk: Desk, { enabled, problem, failures }: WebhookStatus): TemplateResult {
  const words = desk.words.webhooks;
  return html`<p>${enabled ? words.on : words.off}</p>
    ${problem ? html`<p class="error" lang="en" dir="ltr">${problem}</p>` : nothing}
    <h2 class="title">${failures.length > 0 ? words.failures : words.noFailures}</h2>
    <ul class="items">${failures.map((failure) => failureView(desk, failure))}</ul>`;
}

export const WEBHOOKS: Section = {
  id: "webhooks",
  title: ({ words }) => words.webhooks.title,
  open(desk) {
    let status: WebhookStatus | undefined;
    return {
      view: () => (status ? statusView(desk, status) : nothing),
      async refresh() {
        status = await desk.run(desk.client.owner.getWebhooks());
      },
    };
  },
};
