import { html, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { button } from "../base/forms.ts";
import type { Desk } from "../desk/desk.ts";
import { Work } from "./work.ts";

/** A set as a pupil would get it. Nothing is stored. */
export function trialView(
  { server, words }: Desk,
  puzzles: string,
  stop: () => void,
): TemplateResult {
  const { trial } = words.homework;
  return html`<div class="entry"><p class="grow">${trial.hint}</p>${button(trial.stop, stop, "primary")}</div>
    <rookery-puzzle server=${server} .progress=${guard([puzzles], () => new Work({ puzzles }))}>${puzzles}</rookery-puzzle>`;
}
