import { MINUTE } from "../../protocol/time.ts";

/** Hands the visitor a file that the page has made. */
export function savePgn(name: string, text: string | Blob): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: "application/x-chess-pgn" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), MINUTE);
}
