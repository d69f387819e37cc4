import * as fc from "fast-check";
import { expect, test } from "vitest";
import { guessLayout, NAME_KINDS } from "../../../src/core/roster/columns.ts";
import { readRoster, repeatsIn } from "../../../src/core/roster/roster.ts";
import { parseTable, ROSTER_LIMITS } from "../../../src/core/roster/table.ts";

/** As the table is first shown, and then with what the owner changes in it. */
function parseRoster(text: string, { separator, ...choices } = {}) {
  const table = parseTable(text, separator);
  if (!table.ok) return table;
  const guess = guessLayout(table.value, [...NAME_KINDS, "rating"]);
  return readRoster(table.value, { ...guess, ...choices });
}

function read(text: string, choices = {}) {
  const roster = parseRoster(text, choices);
  if (!roster.ok) return `${roster.error.reason} ${roster.error.params?.line ?? ""}`.trim();
  return roster.value.map(({ name, rating }) => (rating ? `${name}=${rating}` : name)).join("/");
}

test.each([
  "Jane Roe\nJohn Doe",
  "\ufeff  Jane\u00a0 Roe \r\n\r\n\u200fJohn Doe\r\n",
  "1. Jane Roe\n2) John Doe",
  "Year 5:\n• Jane Roe,\n- John Doe",
  "Jane Roe, John Doe",
  "Jane Roe <jane@example.org>; John Doe <john@example.org>",
  "Name\nJane Roe\nJohn Doe",
  "Jane\tRoe\nJohn\tDoe",
  "Jane Roe\tStudent\nJohn Doe\tTeacher",
  "1\tJane Roe\t5B\t11\n2\tJohn Doe\t5C\t10",
  "Surname,First name,Email\nRoe,Jane,j@example.org\nDoe,John,",
  "نام\tنام خانوادگي\nJane\tRoe\nJohn\tDoe",
])("reads the names in %j", (text) => {
  expect(read(text)).toBe("Jane Roe/John Doe");
});

test.each([
  "Jane Roe 1650\nJohn Doe",
  "Jane Roe (۱۶۵۰)\nJohn Doe",
  "Jane Roe, 1650\nJohn Doe",
  "1650\tJane Roe\n\tJohn Doe",
  "WFM\tJane Roe\tRiverside\t1650\n\tJohn Doe\tHill\tunrated",
  'Club list\n\nNo.,Player,Born,Elo\n1,Jane Roe,2011,"1,650"\n2,John Doe,2012,0\nTotal,2,,',
  "sep=;\nName;Rating\nJane Roe;1.650\nJohn Doe;-",
  "| Name | FIDE rating |\n| --- | --- |\n| Jane Roe | 1650? |\n| John Doe | |",
])("reads the ratings in %j", (text) => {
  expect(read(text)).toBe("Jane Roe=1650/John Doe");
});

test.each([
  ["Roe, Jane\nDoe, John", "Roe, Jane/Doe, John"],
  ["Roe, Jane, 1650\nDoe, John, 900", "Roe, Jane=1650/Doe, John=900"],
  ['Name,Rating\n"Roe, Jane",1650', "Roe, Jane=1650"],
  ["Ann Lee\nJohn Doe, Jr.\nCy Po", "Ann Lee/John Doe, Jr./Cy Po"],
  ["Ann, Bob, Cy,\nDee, and Eve", "Ann/Bob/Cy/Dee/Eve"],
  ["سارا، علی‌رضا، مریم", "سارا/علی‌رضا/مریم"],
  ['"Bobby" O\'Neil\nPlayer 2', '"Bobby" O\'Neil/Player 2'],
  ["Sum Ting\nCount Basie", "Sum Ting/Count Basie"],
  ["Garcia Lopez, Ana\nRuiz Soto, Luis\nVega, Eva", "Garcia Lopez, Ana/Ruiz Soto, Luis/Vega, Eva"],
  ["Ann Lee, Bob Roe\nCy Poe, Dee Fox", "Ann Lee/Bob Roe/Cy Poe/Dee Fox"],
  ["Ann, Bob, Cy\nDee, Eve, Flo", "Ann/Bob/Cy/Dee/Eve/Flo"],
  ["ردیف\tنام دانش‌آموز\tکلاس\n۱\tسارا کریمی\tپنجم", "سارا کریمی"],
  ["Sıra\tAdı Soyadı\n1\tAda Kaya\n2\tCan Demir", "Ada Kaya/Can Demir"],
  ["Player First Name,Player Last Name,Rating\nMara,Lindqvist,1240", "Mara Lindqvist=1240"],
  ["Rank\tSNo.\tName\tIRtg\tClub\n1\t2\tRao Meera\t1710\tGoa", "Rao Meera=1710"],
  ["Name\tUSCF\tRating\nTom Baker\t90000022\t987", "Tom Baker=987"],
  [
    "90000011  Novak, Petra   WFM  SLO  2210    0  1990\n90000022  Kos, Jan            SLO  1850    0  2001",
    "Novak, Petra=2210/Kos, Jan=1850",
  ],
  ["Ann Lee  1500\nBartholomew Roe  1400\nCy Poe", "Ann Lee=1500/Bartholomew Roe=1400/Cy Poe"],
  [
    "1\tAFM\tRao, Meera\t90000011\tIND\t1710\n2\t\tShah, Dev\t90000022\tIND\t1650",
    "Rao, Meera=1710/Shah, Dev=1650",
  ],
  [" \n", "roster-empty"],
  ["Name,Rating\n\nJane,good", "roster-rating 3"],
  ["Name,Rating\n,1500", "roster-no-name 2"],
  ['Name,Rating\n"Jane,1500\nJohn,1400', "roster-name 2"],
  ["Jo Li\n".repeat(2001), "roster-too-long"],
])("case %#", (text, expected) => {
  expect(read(text)).toBe(expected);
});

test.each([
  ["Ann, Bob\nCy, Dee", { columns: ["name", "name"] }, "Ann/Bob/Cy/Dee"],
  ["Garcia Lopez, Ana Maria", { separator: "none" }, "Garcia Lopez, Ana Maria"],
  ["Roe\tJane\t2011\t900", { columns: ["lastName", "firstName", null, "rating"] }, "Jane Roe=900"],
  ["Ann,900,Bob,800", { columns: ["name", "rating", "name", "rating"] }, "Ann=900/Bob=800"],
  ["Öğrenci\nAda Kaya", { hasHeader: true }, "Ada Kaya"],
  ["Name,Rating\nJane,good\nJohn,900", { skipped: [2] }, "John=900"],
  ["Total\nCount", { skipped: [] }, "Total/Count"],
])("what the owner says of %j overrules the guess", (text, choices, expected) => {
  expect(read(text, choices)).toBe(expected);
});

test("a name is a repeat in any order of its words", () => {
  const entries = parseRoster("Smith, Jane\nDoe, John\nDOE, JOHN\nSmith, Janet").value;
  const repeats = [...repeatsIn(entries, [{ name: "Jane Smith" }])];
  expect(repeats.map(({ name }) => name)).toEqual(["Smith, Jane", "DOE, JOHN"]);
});

test("any text gives names that can be stored, or a refusal", async () => {
  const unit = fc.constantFrom(...'ab1۲ ,;|\t\n\r"(-.:@\0', "Name", "Rating", "1500");
  await fc.assert(
    fc.property(fc.string({ unit, maxLength: 30 }), (text) => {
      const roster = parseRoster(text);
      if (!roster.ok) expect(roster.error.reason).toMatch(/^roster-/);
      else for (const { name } of roster.value) expect(name).toMatch(/^\P{Cc}{1,100}$/u);
    }),
    { seed: 1, numRuns: 1000 },
  );
});

// A reader that went back over its text would need minutes for these.
test.each([...'(@" ,\t\n1-', "a@", "a  ", "a  b\n", '""', "a,\n", "\u0301\u0316"])(
  "a list of %j, as long as is allowed, does not hang",
  (unit) => {
    for (const opening of ["", "Name,Rating\nJo,"]) {
      const text = `${opening}a${unit.repeat((ROSTER_LIMITS.characters - 20) / unit.length)} z`;
      expect(read(text)).toMatch(/^(roster-|a)/);
    }
  },
);
