// jschardet is large and slow to load, so index.ts leaves this module out.
import { chardet } from "jschardet";
import { AmbiguousEncodingError, decodeAs } from "../../text/encoding.ts";

const WESTERN = "windows-1252";
const CODE_PAGES = [WESTERN, "windows-1250", "windows-1251", "windows-1254", "windows-1256"];
const DETECTED = ["ascii", "utf-8", "utf-16", "utf-16-le", "utf-16-be", ...CODE_PAGES];
/** How many bytes on each side of a letter the detector is shown, and a person in a sample. */
const CONTEXT = 12;
const SAMPLE_CONTEXT = 30;

/**
 * The text of a file in UTF-8, UTF-16 or Windows-1252. For any other, name the `encoding` as
 * `TextDecoder` does. It throws if that name is unknown or does not fit, and throws an
 * `AmbiguousEncodingError` if the file seems to be in another code page.
 */
export function decodePgn(bytes: Uint8Array, encoding?: string): string {
  return decodeAs(bytes, encoding ?? detectEncoding(bytes), Boolean(encoding));
}

/** The same for a file of any size. Its first chunk that is not ASCII decides between those three. */
export async function* decodePgnChunks(
  chunks: AsyncIterable<Uint8Array>,
  encoding?: string,
): AsyncGenerator<string> {
  const options = { fatal: true, ignoreBOM: false };
  let decoder = encoding ? new TextDecoder(encoding, options) : undefined;
  for await (const bytes of chunks) {
    // A Western file's only Polish name may be in its last chunk.
    if (!decoder || (!encoding && decoder.encoding === WESTERN)) {
      const detected = detectEncoding(bytes);
      if (detected !== "ascii") decoder ??= new TextDecoder(detected, options);
    }
    yield decoder?.decode(bytes, { stream: true }) ?? decodeAs(bytes, "ascii");
  }
  yield decoder?.decode() ?? "";
}

function detectEncoding(bytes: Uint8Array): string {
  const encoding = detect(bytes);
  if (!CODE_PAGES.includes(encoding)) return encoding;

  // PGN is nearly all moves and English tags, among which a few foreign names go unnoticed.
  const likeliest = detect(aroundNonAscii(bytes));
  const [western, other] = [decodeAs(bytes, WESTERN), decodeAs(bytes, likeliest)];
  if (western === other || !CODE_PAGES.includes(likeliest)) return WESTERN;
  const at = bytes.findIndex((_, index) => western[index] !== other[index]);
  const readings = [...new Set([likeliest, ...CODE_PAGES])].map((each) => ({
    encoding: each,
    sample: sampleAt(bytes, at, each),
  }));
  throw new AmbiguousEncodingError(readings);
}

/** jschardet's answer, under `TextDecoder`'s name for it. Binary data has none. */
function detect(bytes: Uint8Array): string {
  const options = { includeEncodings: DETECTED, maxBytes: bytes.length || 1 };
  const name = chardet.detect(bytes, options).encoding?.toLowerCase() ?? "ascii";
  if (name === "utf-16") return bytes[0] === 0xfe ? "utf-16be" : "utf-16le";
  return name.replace("-16-", "-16");
}

function aroundNonAscii(bytes: Uint8Array): Uint8Array {
  const isNear = new Uint8Array(bytes.length);
  bytes.forEach((byte, at) => {
    if (byte > 0x7f) isNear.fill(1, Math.max(at - CONTEXT, 0), at + CONTEXT + 1);
  });
  return bytes.filter((_, at) => isNear[at]);
}

/** The tag's value or the piece of a comment in which a byte stands. */
function sampleAt(bytes: Uint8Array, at: number, encoding: string): string {
  const partsOf = (start: number, end: number): string[] =>
    decodeAs(bytes.subarray(Math.max(start, 0), end), encoding).split(/["{}\r\n]/);
  const before = partsOf(at - SAMPLE_CONTEXT, at).at(-1);
  const [after] = partsOf(at, at + SAMPLE_CONTEXT);
  return `${before}${after}`.replace(/\p{C}/gu, "").trim();
}
