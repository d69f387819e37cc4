/** Where a spreadsheet would see a formula begin. In many countries it also splits at semicolons. */
const FORMULA = /(^|;)(?=[\s"]*[=+\-@＝＋－＠])/g;

/** Users' text for a cell, which a spreadsheet then shows and does not run. */
export function withoutFormulas(text: string): string {
  return text.replace(FORMULA, "$1'");
}

/** Names and links, with tabs so that a spreadsheet takes them as two columns. */
export function linkLines(links: readonly { name: string; url: string }[]): string {
  return links.map(({ name, url }) => `${withoutFormulas(name)}\t${url}`).join("\n");
}
