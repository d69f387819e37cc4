// The owner's desk, on a phone.
import { expect } from "vitest";
import { accessibilityFaults, visit } from "./browser.ts";
import { PHONE } from "./browser-games.ts";

export async function openDesk({ url, ownerKey }, query = "") {
  const desk = await visit(`${url}/desk${query}`, PHONE);
  desk.on("dialog", (dialog) => dialog.accept());
  await desk.locator('[name="key"]').fill(ownerKey);
  await desk.keyboard.press("Enter");
  await desk.locator("nav").waitFor();
  return desk;
}

/** The page has no fault of accessibility, and does not scroll sideways. */
export async function check(page, name: string) {
  expect(await accessibilityFaults(page), name).toEqual([]);
  const overflow = await page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
  expect(overflow, name).toBeLessThanOrEqual(0);
}

export function pressIn(page, text: string, name: string) {
  const entry = page.locator("li.entry:visible", { hasText: text });
  return entry.getByRole("button", { name, exact: true }).click();
}

export async function answer(page) {
  await page.locator("dialog .primary").click();
  await page.locator("dialog").waitFor({ state: "detached" });
}

export function linkOf(desk, name: string) {
  // By its heading, since a random token can hold a short name.
  const card = desk.locator(".links li:visible", { has: desk.locator("b", { hasText: name }) });
  return card.locator("code").textContent();
}
