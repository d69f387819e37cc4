import type { Page } from "playwright-core";
import { inject } from "vitest";
import { RookeryClient } from "../../src/client/index.ts";
import { press, SERVER, visit } from "./browser.ts";
import { PHONE } from "./browser-games.ts";

export const NOTICE = 'p[part="notice"]';

/** A Swiss of "Player 1", "Player 2" and so on, made through the API. */
export async function createTournament(count: number, settings = {}) {
  const client = new RookeryClient(SERVER, { ownerKey: inject("server").ownerKey });
  const players = Array.from({ length: count }, (_, index) => ({ name: `Player ${index + 1}` }));
  const request = {
    name: "Club night",
    system: "swiss",
    firstColor: "white",
    players,
    ...settings,
  };
  const made = await client.tournaments.create(request);
  if (!made.ok) throw new Error(made.error.detail);
  const { id } = made.value.tournament;
  return { ...made.value, id, client, run: client.tournaments.organise(id) };
}

/** The text of each row of the table that is shown. */
export async function rowsOf(page: Page) {
  const rows = await page.locator("tbody tr").allInnerTexts();
  return rows.map((row) => row.replace(/\s+/g, " ").trim());
}

/** The owner, signed in at the desk's tournaments. */
export async function openDesk(options = {}) {
  const page = await visit(`${SERVER}/desk#tournaments`, options);
  await page.getByLabel("Owner key").fill(inject("server").ownerKey);
  await press(page, "Sign in");
  return page;
}

/** The organiser on her phone, with the questions that she is asked. */
export async function openOrganiser(event, { agrees = true } = {}) {
  const page = await visit(event.organiser.url, PHONE);
  const questions: string[] = [];
  page.on("dialog", (dialog) => {
    questions.push(dialog.message());
    return agrees ? dialog.accept() : dialog.dismiss();
  });
  return { page, questions };
}
