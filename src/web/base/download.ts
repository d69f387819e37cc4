import { MINUTE } from "../../protocol/time.ts";

/** Hands the visitor a file that the page has made. */
export function saveFile(name: string, text: string | Blob, type: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), MINUTE);
}

export function savePgn(name: string, text: string | Blob): void {
  saveFile(name, text, "application/x-chess-pgn");
}
