import { expect, test } from "vitest";
import {
  asOwner,
  expectText,
  hostPage,
  press,
  recordEvents,
  SERVER,
  visit,
} from "../support/browser.ts";
import { ERROR } from "../support/browser-games.ts";

const RESULT = '[part="result"]';

async function enter(page, label, text) {
  await page.getByLabel(label, { exact: true }).fill(text);
  await page.keyboard.press("Enter");
}

test("the nickname widget gives the nickname and the move message", async () => {
  const page = await visit(hostPage("<rookery-nickname></rookery-nickname>"));
  await enter(page, "First name", "John");
  await expectText(page, ERROR).toBe("Enter a first name and a last name.");
  await enter(page, "Last name", "Doe");
  await expectText(page, RESULT).toBe("JOOE");
  await enter(page, "Square (optional)", "a۱");
  await expectText(page, RESULT).toBe("JOOE JOOE moved to A1");
  await enter(page, "Square (optional)", "Z9");
  await expectText(page, RESULT).toBe(
    "JOOE JOOE attempted to move to Z9, but that is not a valid square",
  );
});

test("the slot machine adds up the digits that its reels stop on", async () => {
  const page = await visit(hostPage('<rookery-slots reels="4,1"></rookery-slots>'), {
    reducedMotion: "no-preference",
  });
  const spins = await recordEvents(page, "rookery-spin");
  await press(page, "Spin");
  await expect.poll(spins).toHaveLength(1);
  const [{ a, b, sum }] = await spins();
  expect([a.length, b.length, sum]).toEqual([4, 1, Number(a.join("")) + b[0]]);
  await expectText(page, RESULT).toBe(`${a.join("")} + ${b[0]} = ${sum}`);
  const inWindows = await page.locator('[part="reel"]').evaluateAll((reels) =>
    reels.map((reel) => {
      const { x, y, width, height } = reel.getBoundingClientRect();
      return Number(reel.getRootNode().elementFromPoint(x + width / 2, y + height / 2).textContent);
    }),
  );
  expect(inWindows).toEqual([...a, ...b]);
});

test("the palindrome widget reads any digits, and says when the server is out of reach", async () => {
  const page = await visit(hostPage("<rookery-palindrome></rookery-palindrome>"));
  await enter(page, "Number", "123");
  await expectText(page, RESULT).toBe("123 is not a palindrome");
  await enter(page, "Number", "12x");
  await expectText(page, ERROR).toBe("Enter a whole number, in digits.");
  await enter(page, "Number", "0۱٤41");
  await expectText(page, RESULT).toBe("1441 is a palindrome");

  await page.evaluate(() => document.documentElement.setAttribute("lang", "fa"));
  await expectText(page, RESULT).toBe("۱۴۴۱ متقارن است");
  await page.route(/palindrome\?/, (route) => route.abort());
  await enter(page, "عدد", "7");
  await expectText(page, ERROR).toContain("سرور در دسترس نیست");
});

test("the number field takes part in its form, with no call to the server", async () => {
  const page = await visit(
    hostPage(
      '<form><rookery-number name="n" label="Tickets"></rookery-number><button>Send</button><button type="reset">Clear</button></form>',
    ),
  );
  const calls = [];
  page.on("request", (request) => request.url().includes("/v1/") && calls.push(request.url()));
  await page.getByLabel("Tickets").waitFor();
  await page.evaluate(() => {
    window.sent = [];
    document.forms[0].addEventListener("submit", (event) => {
      event.preventDefault();
      window.sent.push(new FormData(event.target).get("n"));
    });
  });
  await expectText(page, ERROR).toBe("");
  await press(page, "Send");
  await expectText(page, ERROR).toBe("Required field");
  await enter(page, "Tickets", "0.9");
  await expectText(page, ERROR).toBe("Must be a whole number larger than 0");
  await enter(page, "Tickets", "۱۲");
  await expect.poll(() => page.evaluate("sent")).toEqual(["12"]);

  await press(page, "Clear");
  await expect.poll(() => page.getByLabel("Tickets").inputValue()).toBe("");
  expect(await page.evaluate("document.forms[0].checkValidity()")).toBe(false);
  await page.evaluate("document.forms[0].elements.n.disabled = true");
  await expect.poll(() => page.getByLabel("Tickets").isDisabled()).toBe(true);
  expect(await page.evaluate("document.forms[0].checkValidity()")).toBe(true);
  expect(calls).toEqual([]);
});

test("the quiz counts tries and guesses, across a reload", async () => {
  const { month } = await (
    await fetch(`${SERVER}/v1/lucky/quiz`, { headers: { "X-Visitor": "v".repeat(16) } })
  ).json();
  await asOwner("PUT", `/v1/lucky/quiz/${month}`, '{"pattern": "primes", "tries": 2}');
  const page = await visit(hostPage("<rookery-quiz></rookery-quiz>"));
  await enter(page, "Number", "۷");
  await expectText(page, 'p[role="status"]').toBe("7 is lucky · Tries left: 1");
  await enter(page, "Number", "8");
  await expectText(page, 'p[role="status"]').toBe("8 is not lucky · Tries left: 0");
  await page.getByLabel("Palindromes").check();
  await press(page, "Guess");
  await expectText(page, RESULT).toBe("No, it is not that one.");

  await page.reload();
  await page.getByText("Guesses left: 2").waitFor();
  await expectText(page, "li [aria-hidden]").toBe("✓ 7 ✗ 8");
  expect(await page.getByLabel("Number", { exact: true }).isDisabled()).toBe(true);
  expect(await page.getByLabel("Palindromes").isDisabled()).toBe(true);
  await page.getByLabel("Prime numbers").check();
  await press(page, "Guess");
  await expectText(page, RESULT).toBe("You found it: Prime numbers");
});

/** Where each character of an element's text is drawn, as the text read from left to right. */
function drawnOrder(locator) {
  return locator.evaluate((element) => {
    const text = [...element.childNodes].find((node) => node.nodeType === Node.TEXT_NODE);
    const leftOf = (index) => {
      const range = new Range();
      range.setStart(text, index);
      range.setEnd(text, index + 1);
      return range.getBoundingClientRect().left;
    };
    const drawn = [...text.data].map((character, index) => [leftOf(index), character]);
    return drawn
      .sort(([a], [b]) => a - b)
      .map(([, character]) => character)
      .join("");
  });
}

test("in Arabic, a shortened number and a negative one run left to right", async () => {
  const page = await visit(hostPage('<rookery-palindrome lang="ar"></rookery-palindrome>'));
  await enter(page, "العدد", "1".repeat(15) + "2".repeat(15));
  expect(await drawnOrder(page.locator("bdo"))).toBe(`${"١".repeat(12)}…${"٢".repeat(12)}`);
  expect(await page.locator("input").evaluate((input) => getComputedStyle(input).direction)).toBe(
    "ltr",
  );
});

test("direction marks in pasted text are ignored", async () => {
  const page = await visit(
    hostPage("<rookery-nickname></rookery-nickname><rookery-number></rookery-number>"),
  );
  await page.getByLabel("First name").fill("\u200fJohn");
  await page.getByLabel("Last name").fill("\u202bDoe\u202c\u200e");
  await enter(page, "Square (optional)", "\u2066e4\u2069\u061c");
  await expectText(page, RESULT).toBe("JOOE JOOE moved to E4");
  await enter(page, "Number", "\u200f۱۲\u200e");
  const field = page.locator("rookery-number");
  expect(await field.evaluate((it) => [it.value, it.validity.valid])).toEqual(["12", true]);
});

test("the field takes only whole numbers above 0, also on a page that still says strict", async () => {
  const page = await visit(
    hostPage("<rookery-number strict></rookery-number><rookery-number></rookery-number>"),
  );
  await expect.poll(() => page.locator("input").count()).toBe(2);
  const texts = ["12", " ۱۲ ", "1,000", "12abc", "1.5", "1e3", "0", "-3", ""];
  const accepted = await page
    .locator("rookery-number")
    .evaluateAll(
      (fields, values) =>
        fields.map((field) =>
          values.filter((value) => Object.assign(field, { value }).checkValidity()),
        ),
      texts,
    );
  expect(accepted).toEqual([texts.slice(0, 2), texts.slice(0, 2)]);
});

test("on a slow connection the quiz loses no try, no digit and no win", async () => {
  const month = new Date().toISOString().slice(0, 7);
  await asOwner("PUT", `/v1/lucky/quiz/${month}`, '{"pattern": "squares"}');
  const page = await visit(hostPage("<rookery-quiz></rookery-quiz>"));
  await page.getByText("A number times itself: 4, 9, 16").waitFor();
  const { promise: slow, resolve: answer } = Promise.withResolvers();
  await page.route("**/quiz/*", (route) => slow.then(() => route.continue()));
  await page.route("**/quiz", (route) => route.abort());
  await enter(page, "Number", "4");
  await enter(page, "Number", "5");
  await enter(page, "Number", "6x");
  await expectText(page, `form.row + ${ERROR}`).toBe("Enter a whole number, in digits.");
  await expectText(page, "li").toBe("… 4 … 5");
  answer();
  await expectText(page, "li [aria-hidden]").toBe("✓ 4 ✗ 5");
  expect(await page.getByLabel("Number", { exact: true }).inputValue()).toBe("6x");
  await page.getByLabel("Square numbers").check();
  await press(page, "Guess");
  await expectText(page, RESULT).toBe("You found it: Square numbers");
});
