// No test runs in the oldest browsers that we support, so style sheets are checked against MDN's data.
import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { expect, test } from "vitest";
import { TARGET } from "../../scripts/build/widgets.js";

const { css } = createRequire(import.meta.url)("@mdn/browser-compat-data");

/** A browser that lacks these shows the same page, less a finishing touch. */
const COSMETIC = [
  "scrollbar-width",
  "text-wrap",
  "forced-color-adjust",
  "print-color-adjust",
  "-webkit-tap-highlight-color",
];

function isSupported({ __compat }) {
  return TARGET.every((target) => {
    const [, browser, version] = /(\D+)(.+)/.exec(target);
    // The build adds prefixes.
    return [__compat.support[browser]]
      .flat()
      .some(
        ({ version_added: added }) => added && Number(added.replace("≤", "")) <= Number(version),
      );
  });
}

/** A function's entry can lie under the type that it gives, as `color.light-dark` does. */
function functionsIn(types) {
  return Object.entries(types).flatMap(([name, entry]) =>
    name === "__compat" ? [] : [...functionsIn(entry), [name, entry]],
  );
}
const FUNCTIONS = Object.fromEntries(functionsIn(css.types));

function unsupportedIn(sheet) {
  const text = sheet.replace(/\/\*.*?\*\//gs, "");
  const used = (pattern, entries) =>
    [...text.matchAll(pattern)].map(([, name]) => [name, entries[name]]);
  const values = [...text.matchAll(/([\w-]+): ([\w-]+);/g)].map(([, name, value]) => [
    name,
    css.properties[name]?.[value],
  ]);
  return [
    ...used(/([\w-]+):\s/g, css.properties),
    ...used(/(?<![:\w-])([\w-]+)\(/g, FUNCTIONS),
    ...used(/:([\w-]+)/g, css.selectors),
    ...used(/@([\w-]+)/g, css["at-rules"]),
    ...values,
  ]
    .filter(([name, entry]) => entry?.__compat && !isSupported(entry) && !COSMETIC.includes(name))
    .map(([name]) => name);
}

test("finds a property, a function, a selector and an at-rule that are too new", () => {
  const sheet = `@starting-style { a:popover-open {
    contain-intrinsic-inline-size: 1em; --ink: var(--pen, light-dark(red, blue)); color: red; } }`;
  expect(unsupportedIn(sheet)).toEqual([
    "contain-intrinsic-inline-size",
    "light-dark",
    "popover-open",
    "starting-style",
  ]);
});

test("the style sheets use only what the oldest browsers that we build for have", () => {
  const sheets = readdirSync("src/web", { recursive: true }).filter((path) =>
    path.endsWith(".css"),
  );
  const faults = sheets.flatMap((path) =>
    unsupportedIn(readFileSync(`src/web/${path}`, "utf8")).map((name) => `${path}: ${name}`),
  );
  expect(sheets.length).toBeGreaterThan(10);
  expect(faults).toEqual([]);
});
