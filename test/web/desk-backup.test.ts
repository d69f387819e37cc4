import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { MemberClient } from "../../src/client/members.ts";
import { OwnerClient } from "../../src/client/owner.ts";
import { accessibilityFaults, expectText, press, visit } from "../support/browser.ts";
import { PHONE } from "../support/browser-games.ts";
import { scratchFolder } from "../support/server.ts";
import { serverForTest } from "../support/test-server.ts";

const PANEL = "rookery-desk-backup";

async function openBackups({ url, ownerKey }) {
  const desk = await visit(`${url}/desk#backup`, PHONE);
  await desk.locator('[name="key"]').fill(ownerKey);
  await desk.keyboard.press("Enter");
  await expectText(desk, PANEL).toContain("No backup has been taken yet.");
  return desk;
}

test("a club is backed up at one desk, and restored at another", async () => {
  const [source, target] = [await serverForTest(), await serverForTest()];
  const [{ token }] = (
    await new MemberClient(source.url, source.ownerKey).addMany([{ name: "Ada" }])
  ).value.members;
  await new OwnerClient(source.url, source.ownerKey).setClub({ name: "Rooks" });
  const [file, cut] = ["club", "cut"].map((name) => join(scratchFolder(), `${name}.rookery`));

  const first = await openBackups(source);
  await first.locator(`${PANEL} [name="key"]`).first().fill("a wrong key");
  await press(first, "Download backup");
  await expectText(first, PANEL).toContain("That is not this server's owner key.");
  await first.locator(`${PANEL} [name="key"]`).first().fill(source.ownerKey);
  const [download] = await Promise.all([
    first.waitForEvent("download"),
    first.keyboard.press("Enter"),
  ]);
  await download.saveAs(file);
  await expectText(first, PANEL).toContain("The last backup was taken on");
  expect(await accessibilityFaults(first)).toEqual([]);

  const second = await openBackups(target);
  writeFileSync(cut, readFileSync(file).subarray(0, -20));
  const restore = async (path, outcome) => {
    await second.getByLabel("Backup file").setInputFiles(path);
    await second.locator(`${PANEL} [name="key"]`).last().fill(target.ownerKey);
    await second.keyboard.press("Enter");
    await expectText(second, PANEL).toContain(outcome);
  };
  await restore(cut, "cut short or damaged");

  // The connection goes in the middle, and she comes back to the desk later.
  await second.route("**/parts/1", (route) => route.abort());
  await restore(file, "Restore the same file again to go on where this stopped.");
  await second.unroute("**/parts/1");
  await second.goto(`${target.url}/desk`);
  await second.getByRole("link", { name: "A restore is unfinished" }).click();
  await restore(file, "The club is restored.");
  await expectText(second, "header .brand").toBe("Rooks");
  await restore(file, "already has games");
  expect((await new MemberClient(target.url, token).me()).value.member.name).toBe("Ada");
});
