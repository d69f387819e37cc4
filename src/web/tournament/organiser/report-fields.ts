// What FIDE's report file says of a player and of the event.
import { html, nothing, type TemplateResult } from "lit";
import { LIMITS } from "../../../protocol/limits.ts";
import {
  FIDE_TITLES,
  type PlayerDetails,
  TOURNAMENT_LIMITS,
} from "../../../protocol/tournament.ts";
import { toAsciiDigits } from "../../../text/digits.ts";
import { numberField, numberIn, type Option, selectField, textField } from "../../base/fields.ts";
import { onSubmit } from "../../base/forms.ts";
import type { Control } from "./control.ts";

const DIGIT = "[0-9۰-۹٠-٩]";

function federationField({ words }: Control, value?: string | null): TemplateResult {
  return textField("federation", words.organiser.report.federation, {
    value: value ?? "",
    pattern: " *[A-Za-z]{3} *",
  });
}

export function playerDetailsFields(control: Control, player: PlayerDetails): TemplateResult {
  const words = control.words.organiser.report;
  const titles = ["", ...FIDE_TITLES].map((title): Option => [title, title]);
  const pattern = ` *${DIGIT}{4}(-${DIGIT}{2}-${DIGIT}{2})? *`;
  return html`<details><summary>${words.title}</summary><div class="tiles">
    ${numberField("fideId", words.fideId, { value: player.fideId ?? "", min: 1, max: TOURNAMENT_LIMITS.fideId })}
    ${selectField("title", words.playerTitle, titles, player.title ?? "")}
    ${federationField(control, player.federation)}
    ${textField("birthDate", words.birthDate, { value: player.birthDate ?? "", pattern })}
    ${selectField("sex", words.sex, [["", ""], ...Object.entries(words.sexes)], player.sex ?? "")}
  </div><p class="muted">${words.private}</p></details>`;
}

export function playerDetailsIn(read: (name: string) => string): PlayerDetails {
  return {
    fideId: numberIn(read("fideId")) ?? null,
    title: FIDE_TITLES.find((title) => title === read("title")) ?? null,
    federation: read("federation").toUpperCase() || null,
    birthDate: toAsciiDigits(read("birthDate")) || null,
    sex: (read("sex") || null) as PlayerDetails["sex"],
  };
}

export function eventDetailsView(control: Control): TemplateResult {
  const {
    tournament,
    words: { organiser, round },
  } = control;
  const words = organiser.report;
  const rounds = Array.from({ length: tournament.roundCount }, (_, index) => index);
  const text = (name: "city" | "chiefArbiter"): TemplateResult =>
    textField(name, words[name], {
      value: tournament[name] ?? "",
      maxlength: LIMITS.nameCharacters,
    });
  const date = (
    index: number,
  ): TemplateResult => html`<label><span class="caption">${round({ round: index + 1 })}</span>
    <input class="input" part="input" type="date" name="date ${index}" .value=${tournament.roundDates?.[index] ?? ""} /></label>`;
  const save = onSubmit((read) => {
    const details = {
      city: read("city") || null,
      federation: read("federation").toUpperCase() || null,
      chiefArbiter: read("chiefArbiter") || null,
      roundDates: rounds.map((index) => read(`date ${index}`) || null),
    };
    control.run((client) => client.change(details), organiser.saved);
  });
  return html`<details><summary>${words.title}</summary><form class="stack" @submit=${save}>
    <p class="muted">${words.hint}</p>
    <div class="tiles">${text("city")} ${federationField(control, tournament.federation)} ${text("chiefArbiter")}</div>
    ${rounds.length > 0 ? html`<p class="muted">${words.dates}</p><div class="tiles">${rounds.map(date)}</div>` : nothing}
    <div><button part="button">${words.save}</button></div>
  </form></details>`;
}
