// Compiles src/locales into generated/texts, which the source imports as:
//
//   #texts/languages   LANGUAGES, and the type Locale
//   #texts/AREA        the area's type, and an import() for each language
//   #texts/LANG/AREA   the area's words in one language, as the default export
import * as fs from "node:fs";
import { dirname, join } from "node:path";
import MessageFormat from "@messageformat/core";
import compileModule from "@messageformat/core/compile-module.js";
import { parse } from "@messageformat/parser";
import { ROOT } from "../project.js";
import { faultsOf, placeholdersOf, readLanguages } from "./read.js";

const OUTPUT = join(ROOT, "generated/texts");
const TYPES = { argument: "string | number", select: "string" };

const quote = JSON.stringify;
const hasPlaceholders = (message) => placeholdersOf(message).length > 0;
const camelCase = (area) => area.replace(/-(.)/g, (_, letter) => letter.toUpperCase());
const typeName = (area) => `${camelCase(`-${area}`)}Words`;

/** The type of a message or a group, from its version in each language. */
function typeOf(versions) {
  const [english] = versions;
  if (typeof english === "object") {
    const member = (key) => `readonly ${quote(key)}: ${typeOf(versions.map((each) => each[key]))};`;
    return `{\n${Object.keys(english).map(member).join("\n")}\n}`;
  }
  const params = new Map();
  for (const { arg, type } of versions.flatMap(placeholdersOf)) {
    if (type !== "argument" || !params.has(arg)) params.set(arg, TYPES[type] ?? "number");
  }
  const members = [...params].map(([name, type]) => `${name}: ${type}`);
  return params.size > 0 ? `Message<{ ${members.join("; ")} }>` : "string";
}

function areaModule(area, languages) {
  const imports = languages.map(
    ({ code }) => `${quote(code)}: () => import("./${code}/${area}.ts"),`,
  );
  return `import type { Area, Message } from "../../src/text/messages.ts";
import type { Locale } from "./languages.ts";
export type ${typeName(area)} = { readonly locale: Locale } & ${typeOf(languages.map(({ areas }) => areas[area]))};
export const ${camelCase(area)}Area: Area<${typeName(area)}> = {\n${imports.join("\n")}\n};
`;
}

/** Keeps plain texts as they are, and takes each message with placeholders from `compiled`. */
function sourceOf(own, english, path) {
  if (typeof english === "object") {
    const member = (key) =>
      `${quote(key)}: ${sourceOf(own[key], english[key], `${path}[${quote(key)}]`)},`;
    return `{\n${Object.keys(english).map(member).join("\n")}\n}`;
  }
  if (hasPlaceholders(english)) return `message(locale, ${path})`;
  return quote(
    parse(own)
      .map(({ value }) => value)
      .join(""),
  );
}

/** Only the messages with placeholders. */
function withPlaceholders(own, english) {
  const entries = Object.entries(english).flatMap(([key, value]) => {
    if (typeof value === "object") return [[key, withPlaceholders(own[key], value)]];
    return hasPlaceholders(value) ? [[key, own[key]]] : [];
  });
  return Object.fromEntries(entries);
}

function wordsModule({ code, about, areas }, area, english) {
  const format = new MessageFormat(about.intl, { returnType: "values" });
  let compiled;
  try {
    compiled = compileModule(format, withPlaceholders(areas[area], english));
  } catch (error) {
    throw new Error(`src/locales/${code}/${area}.json: ${error.message}`);
  }
  return `// @ts-nocheck
import { message } from "../../../src/text/messages.ts";
import type { ${typeName(area)} } from "../${area}.ts";
${compiled.replace("export default", "const compiled =")};
const locale = ${quote(code)};
const words: ${typeName(area)} = { locale, ${sourceOf(areas[area], english, "compiled").slice(1)};
export default words;
`;
}

/** Each generated file's source, by its path. Throws an error that lists the texts' faults. */
export function compileTexts(folder) {
  const languages = readLanguages(folder);
  const faults = faultsOf(languages);
  if (faults.length > 0) throw new Error(faults.join("\n"));
  const about = Object.fromEntries(languages.map(({ code, about }) => [code, about]));
  const files = {
    "languages.ts": `export const LANGUAGES = ${quote(about)} as const;
export type Locale = keyof typeof LANGUAGES;
`,
  };
  for (const area of Object.keys(languages[0].areas)) {
    files[`${area}.ts`] = areaModule(area, languages);
    for (const language of languages) {
      files[join(language.code, `${area}.ts`)] = wordsModule(
        language,
        area,
        languages[0].areas[area],
      );
    }
  }
  return files;
}

/** If the texts have a fault, it says so and ends the process. */
export function writeTexts() {
  let files;
  try {
    files = compileTexts(join(ROOT, "src/locales"));
  } catch (error) {
    console.error(error.message);
    process.exit(1);
  }
  for (const [name, source] of Object.entries(files)) {
    const path = join(OUTPUT, name);
    if (fs.existsSync(path) && fs.readFileSync(path, "utf8") === source) continue;
    fs.mkdirSync(dirname(path), { recursive: true });
    fs.writeFileSync(path, source);
  }
  for (const name of fs.readdirSync(OUTPUT, { recursive: true })) {
    if (name.endsWith(".ts") && !files[name]) fs.rmSync(join(OUTPUT, name), { force: true });
  }
}
