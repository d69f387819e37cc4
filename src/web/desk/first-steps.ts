// What a new owner does first, each step leading to its tab.
import { html, nothing } from "lit";
import { readStorage, writeStorage } from "../base/storage.ts";
import type { Desk } from "./desk.ts";

/** Each step, and the tab where it is done. */
const STEPS = {
  club: "club",
  members: "members",
  cards: "members",
  tournaments: "tournaments",
  backup: "backup",
};

type Step = keyof typeof STEPS;

/** The server cannot know that cards were printed or links sent, so this browser remembers it. */
export function noteCardsGiven(): void {
  writeStorage("browser", "cards-given", true);
}

export async function readProgress(desk: Desk): Promise<Record<"members" | "cards", boolean>> {
  const members = await desk.members.list({ limit: 1 });
  const hasMembers = members.ok && members.value.members.length > 0;
  return {
    members: hasMembers,
    cards: hasMembers && readStorage("browser", "cards-given") === true,
  };
}

/** It goes once every step is done. `nameClub` leads to the field on the same tab. */
export function firstStepsView(
  desk: Desk,
  done: Record<Step, boolean>,
  nameClub: () => void,
): unknown {
  const steps = Object.keys(STEPS) as Step[];
  if (steps.every((step) => done[step])) return nothing;
  const words = desk.words.club;
  const stayHere = (click: Event): void => {
    click.preventDefault();
    nameClub();
  };
  const item = (step: Step): unknown => html`<li class=${done[step] ? "done" : ""}>
    <a href="#${STEPS[step]}" @click=${step === "club" ? stayHere : nothing}>${words.steps[step]}</a>
    ${done[step] ? html`<span role="img" aria-label=${desk.words.done}>✓</span>` : nothing}
  </li>`;
  return html`<div class="box stack">
    <h2 class="title">${words.firstSteps}</h2>
    <ol class="first-steps">${steps.map(item)}</ol>
  </div>`;
}
