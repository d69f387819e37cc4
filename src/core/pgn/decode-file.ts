import { decodeAs } from "../../text/encoding.ts";

/** As `decodePgn`, but its detector, which is large, is loaded only for a file that is not UTF-8. */
export async function decodeFile(bytes: Uint8Array, encoding?: string): Promise<string> {
  if (encoding) return decodeAs(bytes, encoding, true);
  const text = decodeAs(bytes, "utf-8");
  // UTF-16 leaves zeros, and a code page leaves replacement characters.
  if (!/[\0\ufffd]/.test(text)) return text;
  return (await import("./decode.ts")).decodePgn(bytes);
}
