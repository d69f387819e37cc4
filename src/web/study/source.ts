// Where a study widget's text comes from, and what can go wrong on the way.
import { html } from "lit";
import type { StudyWords } from "#texts/study";
import { fail, ok, type Result } from "../../protocol/result.ts";
import { isEncoding } from "../../text/encoding.ts";

const MAX_MEGABYTES = 5;

export interface Fault {
  /** With none, the fault is in the text itself. */
  readonly reason?: keyof StudyWords["faults"];
  readonly line?: number;
  readonly status?: number;
  /** In English, for the page's author. */
  readonly detail?: string;
}

export function explainFault(fault: Fault, words: StudyWords): unknown {
  const { reason = "unreadable", line = 1, status = 0, detail } = fault;
  const message = words.faults[reason];
  return html`<p class="error" part="error" role="alert">
    ${typeof message === "string" ? message : message({ line, status, limit: MAX_MEGABYTES })} <bdi lang="en">${detail}</bdi>
  </p>`;
}

/** The text inside an element. A blog's editor turns its line ends into `<br>` and `<p>`. */
export function textInside(node: Node): string {
  if (node instanceof Text) return node.data;
  const text = Array.from(node.childNodes, textInside).join("");
  return /^(BR|P|DIV)$/.test(node.nodeName) ? `${text}\n` : text;
}

export async function fetchText(
  url: string,
  encoding: string,
  signal: AbortSignal,
): Promise<Result<string, Fault>> {
  if (!isEncoding(encoding)) return fail({ reason: "encoding" });
  const chunks: BlobPart[] = [];
  try {
    const response = await fetch(url, { signal });
    if (!response.ok) return fail({ reason: "refused", status: response.status });
    const reader = response.body?.getReader();
    let size = 0;
    for (let read = await reader?.read(); read?.value; read = await reader?.read()) {
      chunks.push(read.value);
      size += read.value.length;
      if (size > MAX_MEGABYTES * 2 ** 20) {
        await reader?.cancel();
        return fail({ reason: "large" });
      }
    }
  } catch {
    return fail({ reason: "unreachable" });
  }
  return decode(await new Blob(chunks).arrayBuffer(), encoding);
}

function decode(bytes: ArrayBuffer, encoding: string): Result<string, Fault> {
  try {
    return ok(new TextDecoder(encoding, { fatal: true }).decode(bytes));
  } catch {
    return fail({ reason: "encoding" });
  }
}

/** A file that the reader has chosen, or a text that she has pasted. */
export async function readOwnPgn(pgn: Blob | string): Promise<Result<string, Fault>> {
  const file = new Blob([pgn]);
  if (file.size > MAX_MEGABYTES * 2 ** 20) return fail({ reason: "large" });
  return decode(await file.arrayBuffer(), "utf-8");
}

/** A short name for a text, under which a browser can remember something about it. */
export function fingerprint(text: string): string {
  let hash = 0;
  for (const sign of text) hash = (Math.imul(hash, 31) + sign.charCodeAt(0)) >>> 0;
  return hash.toString(36);
}
