import { Task } from "@lit/task";
import { html, nothing, type TemplateResult } from "lit";
import { type BackupJob, restoreBackup, takeBackup } from "../../client/backup.ts";
import type { Answer, ClientError } from "../../client/index.ts";
import type { BackupStatus } from "../../protocol/backup.ts";
import { formatDate } from "../../text/locale.ts";
import { changeClub } from "../base/club.ts";
import { saveFile } from "../base/download.ts";
import { fileField } from "../base/file-field.ts";
import { button, onSubmit } from "../base/forms.ts";
import { explain } from "../base/language.ts";
import { explainAtDesk, type Field, Panel, type Section, type Words } from "./desk.ts";
import { keyField, keyIn } from "./owner-key.ts";

type Kind = "take" | "restore";

interface Run {
  readonly kind: Kind;
  readonly fraction: number;
  /** Stops it, for as long as it is under way. */
  readonly stopper?: AbortController;
  readonly error?: ClientError;
}

function statusText({ lastTakenAt, isRestoring }: BackupStatus, words: Words): string {
  if (isRestoring) return words.backup.unfinished;
  if (!lastTakenAt) return words.backup.never;
  const when = formatDate(words.locale, lastTakenAt, { dateStyle: "long", timeStyle: "short" });
  return words.backup.last({ when });
}

class BackupPanel extends Panel {
  static override properties = { run: { state: true } };

  declare private run: Run | undefined;

  readonly #status = new Task(this, {
    args: () => [this.visits],
    task: () => this.desk.run(this.desk.client.owner.getBackupStatus()),
  });

  override get unsavedWork(): string | undefined {
    return this.run?.stopper && this.words.backup.unsaved;
  }

  /** She has signed out, so nothing may go on with her key. */
  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.run?.stopper?.abort();
  }

  protected override render(): TemplateResult {
    const status = this.#status.value;
    const file = fileField(this.words.backup.file, { name: "file", required: true });
    return html`<p role="status"><b>${status?.ok ? statusText(status.value, this.words) : nothing}</b></p>
      ${this.#formView("take", nothing)} ${this.#formView("restore", file)}`;
  }

  /** A sign-in is not enough for the whole club, so each form asks for the key itself. */
  #formView(kind: Kind, fields: unknown): TemplateResult {
    const { words, run } = this;
    const own = words.backup[kind];
    return html`<form class="stack" @submit=${onSubmit((field, form) => this.#start(kind, field, form))}>
      <h2 class="title">${own.title}</h2>
      <p class="muted">${own.hint}</p>
      ${fields}
      ${keyField(words)}
      <button class=${kind === "take" ? "primary" : ""} part="button" aria-disabled=${Boolean(run?.stopper)}>${own.start}</button>
      <div class="stack" role="status">${run?.kind === kind ? this.#runView(run) : nothing}</div>
    </form>`;
  }

  #runView({ kind, fraction, stopper, error }: Run): TemplateResult {
    const { words } = this;
    const own = words.backup[kind];
    if (stopper) {
      return html`<progress aria-label=${own.title} .value=${fraction}></progress>
        ${button(words.import.stop, () => stopper.abort())}`;
    }
    if (!error) return html`<p>${own.done}</p>`;
    if (error.code === "closed") return html`<p>${own.stopped}</p>`;
    const isOurs = Object.hasOwn(words.backup.errors, error.reason ?? "");
    const why = isOurs
      ? explain(error, words.backup.errors, words.locale)
      : explainAtDesk(error, words);
    const isOutage = error.code === "unavailable" || error.code === "unreachable";
    return html`<p class="error">${error.params?.allowance ? words.backup.allowance : why}
      ${isOutage ? own.stopped : nothing}</p>`;
  }

  async #start(kind: Kind, field: Field, form: HTMLFormElement): Promise<void> {
    if (this.run?.stopper) return;
    const stopper = new AbortController();
    const onProgress = (fraction: number): void => {
      this.run = { kind, fraction, stopper };
    };
    onProgress(0);
    const job = {
      server: this.desk.server,
      ownerKey: keyIn(field),
      signal: stopper.signal,
      onProgress,
    };
    const file = new FormData(form).get("file");
    const outcome = await (file instanceof File ? restoreBackup(job, file) : download(job));
    this.run = { kind, fraction: 1, error: outcome.ok ? undefined : outcome.error };
    if (outcome.ok) form.reset();
    void this.#status.run();
    if (outcome.ok && kind === "restore") {
      const club = await this.desk.client.owner.getClub();
      if (club.ok) changeClub(club.value);
    }
  }
}

function download(job: BackupJob): Answer<void> {
  const name = `${location.hostname}-${new Date().toLocaleDateString("sv")}.rookery`;
  return takeBackup(job, async (bytes) =>
    saveFile(name, await new Response(bytes).blob(), "application/octet-stream"),
  );
}

export const BACKUP: Section = {
  id: "backup",
  title: (words) => words.backup.title,
  panel: BackupPanel,
};
