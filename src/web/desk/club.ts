import { Task } from "@lit/task";
import { html, nothing, type TemplateResult } from "lit";
import { version } from "../../../package.json";
import { CLUB_LIMITS, type Club } from "../../protocol/club.ts";
import { LIMITS } from "../../protocol/limits.ts";
import { TOURNAMENT_LIMITS, type TournamentSummary } from "../../protocol/tournament.ts";
import { LANGUAGES, LOCALES } from "../../text/locale.ts";
import { changeClub } from "../base/club.ts";
import { type Option, selectField, textField } from "../base/fields.ts";
import { onSubmit } from "../base/forms.ts";
import { fill } from "../base/language.ts";
import { Panel, type Section } from "./desk.ts";
import { firstStepsView, readProgress } from "./first-steps.ts";
import { LARGEST_PICTURE_MEGABYTES, logoFrom } from "./logo.ts";

const USUAL_COLOR = "#1d6b52";
/** These are null when empty. */
const OPTIONAL = ["name", "language"];

class ClubPanel extends Panel {
  static override properties = { saved: { state: true }, changes: { state: true } };

  declare private saved: Club | undefined;
  /** Only these are sent, so that what was changed elsewhere meanwhile stays. */
  declare private changes: Partial<Club> | undefined;
  readonly #progress = new Task(this, {
    args: () => [this.visits],
    task: async () => {
      const { desk } = this;
      const backups = await desk.client.owner.getBackupStatus();
      // Nothing else can be read until it has ended.
      if (backups.ok && backups.value.isRestoring) return "restoring";
      const [club, events, progress] = await Promise.all([
        desk.run(desk.client.owner.getClub()),
        desk.run(desk.client.tournaments.list({ limit: TOURNAMENT_LIMITS.perPage })),
        readProgress(desk),
      ]);
      if (club.ok) this.saved = club.value;
      const backup = backups.ok && backups.value.lastTakenAt !== null;
      return { ...progress, backup, events: events.ok ? events.value.tournaments : [] };
    },
  });

  override get unsavedWork(): string | undefined {
    return this.changes && this.words.club.unsaved;
  }

  protected override render(): unknown {
    const { saved, desk } = this;
    const progress = this.#progress.value;
    if (progress === "restoring")
      return html`<p role="alert"><a href="#backup">${this.words.backup.unfinished}</a></p>`;
    if (!saved || !progress) return nothing;
    const words = this.words.club;
    const club = { ...saved, ...this.changes };
    const languages = LOCALES.map((code): Option => [code, LANGUAGES[code].name]);
    const done = {
      ...progress,
      club: saved.name !== null,
      tournaments: progress.events.length > 0,
    };
    return html`${firstStepsView(desk, done, () => this.querySelector("input")?.focus())}
      <h2 class="title">${words.page}</h2>
      <p class="muted">${words.pageHint}</p>
      <form class="stack" @input=${this.#edit} @submit=${onSubmit(() => this.#save())}>
        ${textField("name", words.name, { value: saved.name ?? "", maxlength: LIMITS.nameCharacters })}
          ${selectField("language", words.language, [["", words.anyLanguage], ...languages], club.language ?? "")}
          <label><span class="caption">${words.color}</span>
            <input class="input" type="color" name="color" .value=${club.color ?? USUAL_COLOR} /></label>
        ${this.#logoField(club.logo)} ${this.#textArea("about", saved)}
        ${this.#eventsField(progress.events, club.events)}
        ${this.#textArea("legalNotice", saved)} ${this.#textArea("privacy", saved)}
        <button class="primary" part="button">${this.words.save}</button>
        <p class="error" role="status">${this.unsavedWork}</p>
      </form>
      ${saved.name ? html`<p><a href="/" target="_blank">${words.open}</a></p>` : nothing}
      <p class="muted">${fill(words.version, { version })}</p>`;
  }

  #textArea(field: "about" | "legalNotice" | "privacy", saved: Club): TemplateResult {
    const most = CLUB_LIMITS[field];
    return html`<label><span class="caption">${this.words.club[field]}</span>
      <textarea class="input" name=${field} rows="4" dir="auto" data-maxlength=${most} .value=${saved[field]}></textarea></label>`;
  }

  #logoField(logo: string | null): TemplateResult {
    const words = this.words.club;
    return html`<div><span class="caption">${words.logo}</span><div class="wrap">
      ${logo ? html`<img src=${logo} alt=${words.logo} width="48" height="48" />` : nothing}
      <input type="file" accept="image/png,image/jpeg,image/webp,image/gif" hidden @change=${this.#takeLogo} />
      <button type="button" part="button" @click=${() => this.querySelector<HTMLElement>('[type="file"]')?.click()}>${words.chooseLogo}</button>
      ${logo ? html`<button type="button" part="button" @click=${() => this.#change({ logo: null })}>${words.removeLogo}</button>` : nothing}
    </div></div>`;
  }

  #eventsField(events: readonly TournamentSummary[], shown: readonly string[]): unknown {
    if (events.length === 0) return nothing;
    const words = this.words.club;
    // One that has been deleted, or is too old to be listed here, stays as it is.
    const toggle = (id: string): void =>
      this.#change({
        events: shown.includes(id)
          ? shown.filter((each) => each !== id)
          : [id, ...shown].slice(0, CLUB_LIMITS.events),
      });
    return html`<fieldset><legend class="caption">${words.events}</legend>
      <p class="muted">${words.eventsHint({ most: CLUB_LIMITS.events })}</p>
      <div class="choice-list">${events.map(
        ({ id, name }) => html`<label class="check">
          <input type="checkbox" .checked=${shown.includes(id)} @change=${() => toggle(id)} /><bdi>${name}</bdi></label>`,
      )}</div>
    </fieldset>`;
  }

  #change(changes: Partial<Club>): void {
    this.changes = { ...this.changes, ...changes };
  }

  #edit({ target }: Event): void {
    const { name, value } = target as HTMLInputElement;
    if (name) this.#change({ [name]: OPTIONAL.includes(name) ? value.trim() || null : value });
  }

  async #takeLogo({ target }: Event): Promise<void> {
    const input = target as HTMLInputElement;
    const [file] = input.files ?? [];
    input.value = "";
    const logo = file && (await logoFrom(file));
    if (logo) this.#change({ logo });
    else if (file)
      this.desk.say(this.words.club.notAPicture({ megabytes: LARGEST_PICTURE_MEGABYTES }));
  }

  async #save(): Promise<void> {
    const { desk, changes } = this;
    const club = await desk.run(desk.client.owner.setClub(changes ?? {}));
    if (!club.ok) return;
    // What she has typed while this was under way stays in the form.
    if (this.changes === changes) [this.saved, this.changes] = [club.value, undefined];
    changeClub(club.value);
    desk.say(this.words.done);
  }
}

export const CLUB: Section = { id: "club", title: (words) => words.club.title, panel: ClubPanel };
