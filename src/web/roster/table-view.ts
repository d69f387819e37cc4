import { html, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { RosterWords } from "#texts/roster";
import type { ColumnKind, Layout } from "../../core/roster/columns.ts";
import type { Row, Table } from "../../core/roster/table.ts";
import { textOf } from "../base/forms.ts";
import { inDigitsOf } from "../base/language.ts";

interface TableContext {
  readonly words: RosterWords;
  readonly table: Table;
  readonly layout: Layout;
  /** What a column can be said to hold. */
  readonly kinds: readonly ColumnKind[];
  change(changes: Partial<Layout>): void;
}

/** The list as it was cut into cells, with a menu over each column and a tick before each row. */
export function tableView({ words, table, layout, kinds, change }: TableContext): TemplateResult {
  const { columns, hasHeader, skipped } = layout;
  const header = hasHeader && table.rows.find(({ line }) => !skipped.includes(line));

  const menu = (chosen: ColumnKind | null, index: number): TemplateResult => {
    const choose = (event: Event): void =>
      change({
        columns: columns.with(index, kinds.find((kind) => kind === textOf(event)) ?? null),
      });
    const option = (kind: ColumnKind | null): TemplateResult =>
      html`<option value=${kind ?? ""} .selected=${live(kind === chosen)}>${kind ? words.kinds[kind] : words.leaveOut}</option>`;
    return html`<td><select part="input" aria-label=${words.column({ number: index + 1 })}
      @change=${choose}>${[...kinds, null].map(option)}</select></td>`;
  };

  const rowView = (row: Row): TemplateResult => {
    const { line, cells } = row;
    const isUsed = !skipped.includes(line);
    const toggle = (): void =>
      change({ skipped: isUsed ? [...skipped, line] : skipped.filter((each) => each !== line) });
    return html`<tr class=${row === header ? "header" : ""}>
      <td><label class="check"><input type="checkbox" aria-label=${words.useLine({ line })}
        .checked=${live(isUsed)} @change=${toggle} />${inDigitsOf(words.locale, line)}</label></td>
      ${columns.map((kind, index) => html`<td class=${isUsed && kind ? "" : "left-out"}><bdi>${cells[index]}</bdi></td>`)}
    </tr>`;
  };

  return html`<p class="muted" id="cells">${words.table}</p>
    <div class="cells" role="group" aria-labelledby="cells">
      <table>
        <thead><tr><td>${words.line}</td>${columns.map(menu)}</tr></thead>
        <tbody>${table.rows.map(rowView)}</tbody>
      </table>
    </div>`;
}
