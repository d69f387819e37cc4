import { Task } from "@lit/task";
import { html, nothing, type TemplateResult } from "lit";
import type { WebhookFailure, WebhookStatus } from "../../protocol/webhooks.ts";
import { formatDate } from "../../text/locale.ts";
import { fill } from "../base/language.ts";
import { type Desk, Panel, type Section } from "./desk.ts";

function failureView({ words }: Desk, failure: WebhookFailure): TemplateResult {
  const { type, subject, error, attempts, failedAt, deliveredAt } = failure;
  const when = formatDate(words.locale, failedAt, { dateStyle: "medium", timeStyle: "short" });
  return html`<li>
    <p lang="en" dir="ltr"><b>${type}</b> ${subject}<br />${error}</p>
    <p class="muted">${fill(words.webhooks.failure, { when, count: attempts })}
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

class WebhooksPanel extends Panel {
  readonly #status = new Task(this, {
    args: () => [this.visits],
    task: () => this.desk.run(this.desk.client.owner.getWebhooks()),
  });

  protected override render(): unknown {
    const status = this.#status.value;
    return status?.ok ? statusView(this.desk, status.value) : nothing;
  }
}

export const WEBHOOKS: Section = {
  id: "webhooks",
  title: (words) => words.webhooks.title,
  panel: WebhooksPanel,
  isRare: true,
};
