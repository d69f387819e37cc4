// What the teacher's screens of homework share.
import { html, type TemplateResult } from "lit";
import type { HomeworkClient } from "../../client/homework.ts";
import { formatFen } from "../../core/chess/notation/format-fen.ts";
import type { Position } from "../../core/chess/position.ts";
import { readPuzzles } from "../../core/study/puzzle-file.ts";
import type { Puzzle } from "../../core/study/solving.ts";
import { readStorage, writeStorage } from "../base/storage.ts";
import { type DiagramOptions, fenDiagram } from "../board/diagram.ts";
import { goalsOf } from "../board/position.ts";
import { type Desk, DeskPart } from "../desk/desk.ts";

/** Where the teacher is in the tab. It is kept in the history entry, for Back and a reload. */
export interface Place {
  readonly group?: string;
  /** A set's id, or `new`. */
  readonly set?: string;
}

export class HomeworkScreen extends DeskPart {
  declare desk: Desk;
  declare client: HomeworkClient;

  protected go(place: Place): void {
    this.dispatchEvent(new CustomEvent("go", { detail: place }));
  }
}

/** A set that is being made. The tab keeps it through a reload, until it is set. */
export interface Draft {
  readonly title: string;
  readonly due: string;
  /** Each as PGN. */
  readonly puzzles: readonly string[];
}

export function storedDraft(): Draft {
  return readStorage("tab", "homework-draft") ?? { title: "", due: "", puzzles: [] };
}

export function storeDraft(draft: Draft | null): void {
  writeStorage("tab", "homework-draft", draft);
}

/** For PGN that we wrote, and that therefore has no fault. */
export function puzzlesIn(pgn: string): Puzzle[] {
  return [...readPuzzles(pgn)].flatMap(({ read }) => {
    const puzzle = read();
    return puzzle.ok ? puzzle.value : [];
  });
}

/** Seen from the side to move. */
export function pictureOf(position: Position, options?: DiagramOptions): TemplateResult {
  const goals = goalsOf(position.rules);
  return fenDiagram(formatFen(position), { orientation: position.turn, goals, ...options });
}

/** A puzzle's board, over its solution. */
export function puzzleFigure({ start, moves }: Puzzle): TemplateResult {
  return html`${pictureOf(start)}<bdi class="muted" dir="ltr">${moves.map(({ san }) => san).join(" ")}</bdi>`;
}
