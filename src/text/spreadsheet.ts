/** Where a spreadsheet would see a formula begin. In many countries it also splits at semicolons. */
const FORMULA = /(^|;)(?=[\s"]*[=+\-@＝＋－＠])/g;

/** Users' text for a cell, which a spreadsheet then shows and does not run. */
export function withoutFormulas(text: string): string {
  return text.replace(FORMULA, "$1'");
}

/** Users' text as a cell of a CSV file. */
export function textCell(text: string): string {
  const safe = withoutFormulas(text);
  return /[",;]/.test(safe) ? `"${safe.replaceAll('"', '""')}"` : safe;
}

/** It starts with a byte order mark, without which Excel does not read it as UTF-8. */
export function formatCsv(rows: readonly (readonly unknown[])[]): string {
  return `\ufeff${rows.map((row) => `${row.join()}\r\n`).join("")}`;
}

/** Names, links and any codes, with tabs so that a spreadsheet takes them as columns. */
export function linkLines(links: readonly { name: string; url: string; code?: string }[]): string {
  return links
    .map(({ name, url, code }) => `${withoutFormulas(name)}\t${url}${code ? `\t${code}` : ""}`)
    .join("\n");
}
