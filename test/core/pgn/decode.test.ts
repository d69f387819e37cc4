import { expect, test } from "vitest";
import { decodePgn, decodePgnChunks } from "../../../src/core/pgn/decode.ts";

const gameOf = (name) => `[White "${name}"]\n\n1. e4 e5 *\n`;

function encode(text, encoding) {
  const everyByte = Uint8Array.from({ length: 256 }, (_, byte) => byte);
  const signs = new TextDecoder(encoding).decode(everyByte, { stream: true });
  return Uint8Array.from(text, (sign) => signs.indexOf(sign));
}

const AMONG_OTHERS = gameOf("Smith, John").repeat(900);
const placesOf = (name) => [gameOf(name), `1. e4 {${name}} *`, AMONG_OTHERS + gameOf(name)];

function readingsOf(bytes) {
  try {
    return [decodePgn(bytes)];
  } catch ({ readings }) {
    return readings;
  }
}

test.each([
  ...["Zoë", "O’Kelly", "Ólafsson, Friðrik", "Muñoz", "Café – “Open”", "Åberg", "Šulc"],
  ...["Größe", "Óscar", "Ünal", "Çelik, A.", "MÜLLER", "Öö, É.", "“É”", "Lefèvre, François"],
])("a file in Windows-1252 keeps the name %s", (name) => {
  for (const text of [gameOf(name), AMONG_OTHERS + gameOf(name)]) {
    expect(decodePgn(encode(text, "windows-1252")).slice(-80)).toBe(text.slice(-80));
  }
});

test.each(["Peña", "Núñez", "Nº 3", "½-½", "Forlì", "1º", "Muñoz", "Zoë", "Öö, É."])(
  "%s in Windows-1252 is read rightly, or is the second of the readings offered",
  (name) => {
    for (const text of placesOf(name)) {
      const [first, second] = readingsOf(encode(text, "windows-1252"));
      if (second) expect(second).toEqual({ encoding: "windows-1252", sample: name });
      else expect(first.slice(-80)).toBe(text.slice(-80));
    }
  },
);

test.each([
  ["windows-1250", "Wójcik, Łucja"],
  ["windows-1250", "Dvořák"],
  ["windows-1250", "Erdős, Győző"],
  ["windows-1251", "GM Орлова Анна"],
  ["windows-1251", "Таль"],
  ["windows-1254", "Kılıç, Emre"],
  ["windows-1254", "Yılmaz, Barış"],
  ["windows-1256", "نقلة جيدة تسيطر على الوسط"],
  ["windows-1256", "پگاه"],
])("in %s, %s is never taken for Western text, however much comes before it", (encoding, name) => {
  for (const text of placesOf(name)) {
    expect(readingsOf(encode(text, encoding))).toContainEqual({ encoding, sample: name });
  }
});

test("a Polish name is noticed chunks after a German one", async () => {
  const chunks = [gameOf("Müller"), gameOf("Wójcik, Łucja")].map((text) =>
    encode(text, "windows-1250"),
  );
  const text = decodePgnChunks(chunks);
  expect((await text.next()).value).toBe(gameOf("Müller"));
  await expect(text.next()).rejects.toThrow('"Wójcik, Łucja" in windows-1250, and "Wójcik, £ucja"');
});

test("UTF-16 with few Latin letters is read in either byte order", () => {
  const text = gameOf("سارا".repeat(200));
  const bytes = Buffer.from(`\ufeff${text}`, "utf16le");
  expect(decodePgn(bytes)).toBe(text);
  expect(decodePgn(bytes.swap16())).toBe(text);
});

test.each(["utf8", "latin1"])(
  "the only accent of a long file in %s may be its last",
  (encoding) => {
    const text = gameOf("Smith").repeat(20_000) + gameOf("Müller");
    expect(decodePgn(Buffer.from(text, encoding)).slice(-40)).toBe(text.slice(-40));
  },
);

test("a named encoding wins", () => {
  expect(decodePgn(encode("Dvořák", "windows-1250"), "windows-1250")).toBe("Dvořák");
  expect(decodePgn(Buffer.from("é"), "windows-1252")).toBe("Ã©");
  expect(decodePgn(encode("پگاه", "windows-1256"), "windows-1256")).toBe("پگاه");
  expect(decodePgn(encode("Таль", "windows-1251"), "windows-1251")).toBe("Таль");
  expect(() => decodePgn(encode("Zoë ", "windows-1252"), "utf-8")).toThrow();
});
