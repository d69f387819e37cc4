import type { Locale } from "../../text/locale.ts";
import type { Area } from "../../text/messages.ts";
import { importAfterFailure } from "./import-again.ts";

/** Downloads words in one language. If that fails it calls `failed`, and tries until it works. */
export type Texts<Words> = (locale: Locale, failed?: () => void) => Promise<Words>;

/** An area's words, and other areas' under the names given: `textsOf(listArea, { game: gameArea })`. */
export function textsOf<Words, Others = unknown>(
  area: Area<Words>,
  others?: { readonly [Name in keyof Others]: Area<Others[Name]> },
): Texts<Words & Others> {
  return async (locale, failed) => {
    const load = async <Loaded>(each: Area<Loaded>): Promise<Loaded> => {
      const module = await each[locale]().catch((error) => {
        failed?.();
        return importAfterFailure(error, each[locale]);
      });
      return module.default;
    };
    const named = Object.entries<Area<unknown>>(others ?? {});
    const [words, ...entries] = await Promise.all([
      load(area),
      ...named.map(async ([name, each]) => [name, await load(each)]),
    ]);
    return { ...words, ...Object.fromEntries(entries) };
  };
}
