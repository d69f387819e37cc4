import type { HomeworkWords } from "#texts/homework";
import { formatDate } from "../../text/locale.ts";

/** A day without a time is the same day in every time zone. */
export function dueText(due: string | null, words: HomeworkWords): string | null {
  if (!due) return null;
  const form = due.includes("T") ? ({ timeStyle: "short" } as const) : { timeZone: "UTC" };
  return words.due({ date: formatDate(words.locale, due, { dateStyle: "medium", ...form }) });
}
