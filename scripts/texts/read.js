// Reads src/locales/LANG/AREA.json, and checks each language against English.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { parse } from "@messageformat/parser";

/** A language's optional settings. It is the one file in the folder that holds no messages. */
const SETTINGS = "language.json";

function readJson(path) {
  try {
    return JSON.parse(readFileSync(path, "utf8").replace(/^\ufeff/, ""));
  } catch (error) {
    throw new Error(`${path}: ${error.message}`);
  }
}

/** Asked of Intl here, once, since browsers disagree on Arabic's digits and some lack `textInfo`. */
function describe(code, settings) {
  const { numberingSystem } = new Intl.NumberFormat(code, settings).resolvedOptions();
  const locale = new Intl.Locale(code, { numberingSystem });
  const name = new Intl.DisplayNames(code, { type: "language" }).of(code);
  return {
    name: name[0].toLocaleUpperCase(code) + name.slice(1),
    direction: (locale.getTextInfo?.() ?? locale.textInfo).direction,
    intl: `${locale}`,
    digits: new Intl.NumberFormat(locale, { useGrouping: false, minimumIntegerDigits: 10 }).format(
      123456789,
    ),
  };
}

/** English comes first. */
export function readLanguages(folder) {
  const codes = readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map(({ name }) => name);
  return [...new Set(["en", ...codes.sort()])].map((code) => {
    const path = (file) => join(folder, code, file);
    const files = readdirSync(path("")).filter(
      (file) => file.endsWith(".json") && file !== SETTINGS,
    );
    return {
      code,
      about: describe(code, existsSync(path(SETTINGS)) ? readJson(path(SETTINGS)) : {}),
      areas: Object.fromEntries(
        files.sort().map((file) => [basename(file, ".json"), readJson(path(file))]),
      ),
    };
  });
}

/** Each `{name}` in a message, with its `type`: argument, plural, select and so on. */
export function placeholdersOf(message) {
  const within = (tokens) =>
    tokens.flatMap((token) => [
      ...(token.arg ? [token] : []),
      ...(token.cases ?? []).flatMap((each) => within(each.tokens)),
    ]);
  return within(parse(message));
}

/** Each message with its dotted key, such as `errors.unknown`. */
function flatten(group, prefix = "") {
  return Object.entries(group).flatMap(([key, value]) =>
    value && typeof value === "object"
      ? flatten(value, `${prefix}${key}.`)
      : [[prefix + key, value]],
  );
}

function faultsOfMessage(message, english) {
  if (message === undefined) return ["is missing"];
  if (english === undefined) return ["is not in English"];
  if (typeof message !== "string") return ["is not a text"];
  if (english && !message) return ["is empty"];
  try {
    const [own, wanted] = [message, english].map(placeholdersOf);
    const notIn = (others) => (one) => !others.some(({ arg }) => arg === one.arg);
    // A `select` only chooses the wording, and not every language has to choose.
    const shown = wanted.filter(({ type }) => type !== "select");
    return [
      ...shown.filter(notIn(own)).map(({ arg }) => `lacks {${arg}}`),
      ...own.filter(notIn(wanted)).map(({ arg }) => `has {${arg}}, which English lacks`),
    ];
  } catch (error) {
    return [`is not an ICU message: ${error.message}`];
  }
}

/** One line for each missing or stray file, key and placeholder. */
export function faultsOf(languages) {
  const [{ areas: english }] = languages;
  return languages.flatMap(({ code, areas }) =>
    Object.keys({ ...english, ...areas }).flatMap((area) => {
      const file = `src/locales/${code}/${area}.json`;
      if (!areas[area]) return `${file} is missing`;
      if (!english[area]) return `${file} is not in English`;
      const [own, wanted] = [areas, english].map((each) => new Map(flatten(each[area])));
      return [...new Set([...wanted.keys(), ...own.keys()])].flatMap((key) =>
        faultsOfMessage(own.get(key), wanted.get(key)).map((fault) => `${file}: ${key} ${fault}`),
      );
    }),
  );
}
