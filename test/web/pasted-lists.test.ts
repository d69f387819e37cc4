import { expect, test } from "vitest";
import { expectText, press, visit } from "../support/browser.ts";
import { check } from "../support/browser-desk.ts";
import { PHONE } from "../support/browser-games.ts";
import { createTournament, openDesk } from "../support/browser-tournaments.ts";

const LISTS = [
  ["Garcia Lopez, Ana\nRuiz Soto, Luis\nVega, Eva", "Garcia Lopez, Ana Ruiz Soto, Luis Vega, Eva"],
  [
    "ردیف\tنام دانش‌آموز\tکلاس\n۱\tسارا کریمی\tپنجم\n۲\tامید فراهانی\tششم",
    "سارا کریمی امید فراهانی",
  ],
  [
    "Player First Name,Player Last Name,Rating\nMara,Lindqvist,1240\nTom,Baker,900",
    "Mara Lindqvist 1240 Tom Baker 900",
  ],
  [
    "Rank\tSNo.\tName\tIRtg\tClub\n1\t2\tRao Meera\t1710\tGoa\n2\t1\tShah Dev\t1650\tGoa",
    "Rao Meera 1710 Shah Dev 1650",
  ],
  [
    "Name\tUSCF\tRating\nMara Lindqvist\t90000011\t1840\nTom Baker\t90000022\t987",
    "Mara Lindqvist 1840 Tom Baker 987",
  ],
  [
    "90000011  Novak, Petra               SLO  2210    0  1990\n90000022  Kos, Jan                   SLO  1850    0  2001",
    "Novak, Petra 2210 Kos, Jan 1850",
  ],
  [
    "1\tAFM\tRao, Meera\t90000011\tIND\t1710\n2\t\tShah, Dev\t90000022\tIND\t1650",
    "Rao, Meera 1710 Shah, Dev 1650",
  ],
  ["Ann Lee, Bob Roe\nCy Poe, Dee Fox", "Ann Lee Bob Roe Cy Poe Dee Fox"],
];

async function newTournament() {
  const page = await openDesk(PHONE);
  await press(page, "New tournament");
  return { page, list: page.getByRole("textbox", { name: "Players" }) };
}

test("lists as people paste them are read with no editing", async () => {
  const { page, list } = await newTournament();
  for (const [text, people] of LISTS) {
    await list.fill(text);
    await expectText(page, ".preview li").toBe(people);
  }
});

test("the owner says what each column is, and sees what is left out", async () => {
  const { page, list } = await newTournament();
  await page.getByLabel("Name", { exact: true }).fill("By columns");
  await list.fill(
    "Soyadı\tAdı\tYıl\tPuan\nKaya\tAda\t2011\t900\nDemir\tCan\t2012\t1100\nÖz\tEce\t2012\t800",
  );
  expect(await page.getByLabel("The first row is a header").isChecked()).toBe(true);
  for (const [index, kind] of ["Last name", "First name", "Leave out", "Rating"].entries()) {
    await page.getByLabel(`Column ${index + 1}`).selectOption(kind);
  }
  await page.getByLabel("Use line 4").uncheck();
  await expectText(page, ".cells .left-out").toBe("Yıl 2011 2012 Öz Ece 2012 800");
  await check(page, "table");
  await press(page, "Create");
  await press(page, "Players");
  await expectText(page, ".players .grow").toBe("Ada Kaya 900 Offline Can Demir 1100 Offline");
});

test("a CSV file is read in the encoding that a spreadsheet saved", async () => {
  const { page } = await newTournament();
  const choose = (buffer) =>
    page.getByLabel("CSV file").setInputFiles({ name: "class.csv", mimeType: "text/csv", buffer });
  await choose(Buffer.from("Name;Elo\r\nInés Muñoz;1.450\r\n", "latin1"));
  await page.getByText("can be read in more than one way").waitFor();
  await page.getByLabel("encoding").selectOption("Inés Muñoz;1.450 (windows-1252)");
  await expectText(page, ".preview li").toBe("Inés Muñoz 1450");
  await choose(Buffer.from("\ufeffName\tFIDE ID\tFed\r\nسارا\t90000011\tIRI\r\n", "utf16le"));
  await expectText(page, ".preview li").toBe("سارا 90000011 · IRI");
  await choose(Buffer.from("\xc8\xe2\xe0\xed \xcf\xe5\xf2\xf0\xee\xe2,1500", "latin1"));
  await page.getByText("can be read in more than one way").waitFor();
  await page.getByLabel("encoding").selectOption("Иван Петров,1500 (windows-1251)");
  await expectText(page, ".preview li").toBe("Иван Петров 1500");
});

test("a late entry is known as a repeat in any order of its words", async () => {
  const players = [{ name: "Jane Smith" }, { name: "John Doe" }];
  const event = await createTournament(2, { players, online: false });
  const page = await visit(event.organiser.url, PHONE);
  const questions = [];
  page.on("dialog", (dialog) => questions.push(dialog.message()) && dialog.dismiss());
  await press(page, "Players");
  await page.getByLabel("Name").fill("Smith, Jane");
  await press(page, "Add player");
  expect(questions).toEqual(["Jane Smith has entered already. Is Smith, Jane another person?"]);
  await press(page, "Paste a list");
  await page.getByLabel("Late entries").fill("Smith, Jane\nRoe, Ann");
  await expectText(page, ".preview li").toBe("Smith, Jane (repeated, so left out) Roe, Ann");
  await press(page, "Add them");
  await expectText(page, ".players bdi").toBe("Jane Smith John Doe Roe, Ann");
});
