// Where a study widget's text comes from, and what can go wrong on the way.
import { html } from "lit";
import type { StudyWords } from "#texts/study";
import { decodeFile } from "../../core/pgn/decode-file.ts";
import type { Theme } from "../../core/study/themes.ts";
import { fail, ok, type Result } from "../../protocol/result.ts";
import { AmbiguousEncodingError, type EncodingReading } from "../../text/encoding.ts";
import { button } from "../base/forms.ts";

const MAX_MEGABYTES = 5;

export interface Fault {
  /** With none, the fault is in the text itself. */
  readonly reason?: keyof StudyWords["faults"];
  readonly line?: number;
  readonly status?: number;
  /** In English, for the page's author. */
  readonly detail?: string;
  /** If the encoding is unclear: how the file reads in each that it might be. */
  readonly readings?: readonly EncodingReading[];
}

/** `choose` is given the encoding that the reader picks, if it is unclear. */
export function explainFault(
  fault: Fault,
  words: StudyWords,
  choose?: (encoding: string) => void,
): unknown {
  const { reason = "unreadable", line = 1, status = 0, detail, readings = [] } = fault;
  const message = words.faults[reason];
  return html`<p class="error" part="error" role="alert">
    ${typeof message === "string" ? message : message({ line, status, limit: MAX_MEGABYTES })} <bdi lang="en">${detail}</bdi>
  </p>
  ${readings.map(({ encoding, sample }) => button(html`<bdi>${sample}</bdi>`, () => choose?.(encoding)))}`;
}

/** The text inside an element. A blog's editor turns its line ends into `<br>` and `<p>`. */
export function textInside(node: Node): string {
  if (node instanceof Text) return node.data;
  const text = Array.from(node.childNodes, textInside).join("");
  return /^(BR|P|DIV)$/.test(node.nodeName) ? `${text}\n` : text;
}

export function libraryUrl(server: string, theme: Theme): string {
  return `${server}/library/${theme}.pgn`;
}

/** Without an `encoding`, it is detected. */
export async function fetchText(
  url: string,
  encoding: string | undefined,
  signal: AbortSignal,
): Promise<Result<string, Fault>> {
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
  return await readFile(new Blob(chunks), encoding);
}

/** A file that the reader has chosen, or a text that she has pasted. */
export async function readFile(
  contents: Blob | string,
  encoding?: string,
): Promise<Result<string, Fault>> {
  const file = new Blob([contents]);
  if (file.size > MAX_MEGABYTES * 2 ** 20) return fail({ reason: "large" });
  if (typeof contents === "string") return ok(contents);
  try {
    return ok(await decodeFile(new Uint8Array(await file.arrayBuffer()), encoding));
  } catch (error) {
    const isUnclear = error instanceof AmbiguousEncodingError;
    return fail(
      isUnclear ? { reason: "unclear", readings: error.readings } : { reason: "encoding" },
    );
  }
}

/** A short name for a text, under which a browser can remember something about it. */
export function fingerprint(text: string): string {
  let hash = 0;
  for (const sign of text) hash = (Math.imul(hash, 31) + sign.charCodeAt(0)) >>> 0;
  return hash.toString(36);
}
