// A place in a viewer's file, as a link gives it and as the tab stores it for a reload.
// A link ends in `#pgn=VIEWER,GAME,PLY`, and then any moves off the main line.
import type { Path } from "../../core/study/tree.ts";
import { readStorage, writeStorage } from "../base/storage.ts";

export interface Place extends Path {
  /** Which of the file's games, from 0. */
  readonly game: number;
}

/** Its id, or else its number among the page's viewers, from 1. */
function nameOf(viewer: Element): string {
  const viewers = [...document.getElementsByTagName(viewer.localName)];
  return encodeURIComponent(viewer.id || viewers.indexOf(viewer) + 1);
}

/** The start of the names under which the tab stores something for this viewer. */
export function storageKeyOf(viewer: Element): string {
  return `viewer:${location.pathname}:${nameOf(viewer)}`;
}

export function linkTo(viewer: Element, { game, ply, moves }: Place): string {
  return new URL(`#pgn=${[nameOf(viewer), game + 1, ply, ...moves]}`, location.href).href;
}

/** Where the page's address points in this viewer, if it does. */
export function linkedPlace(viewer: Element): Place | undefined {
  const [name, game, ply, ...moves] = location.hash.split(",");
  if (name !== `#pgn=${nameOf(viewer)}`) return undefined;
  return { game: Number(game) - 1, ply: Number(ply), moves };
}

export function storePlace(viewer: Element, fingerprint: string, place: Place): void {
  writeStorage("tab", `${storageKeyOf(viewer)}:${fingerprint}`, place);
}

/** Where the reader was before a reload or Back. A new visit starts where the page or its link says. */
export function storedPlace(viewer: Element, fingerprint: string): Place | null {
  const [visit] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  return visit?.type === "navigate"
    ? null
    : readStorage("tab", `${storageKeyOf(viewer)}:${fingerprint}`);
}
