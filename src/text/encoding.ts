/** Whether `TextDecoder` knows an encoding by this name. */
export function isEncoding(name: string): boolean {
  try {
    return new TextDecoder(name).encoding !== "";
  } catch {
    return false;
  }
}

/** Throws if the name is unknown, or if it is `fatal` and the bytes do not fit. */
export function decodeAs(bytes: Uint8Array, encoding: string, fatal = false): string {
  const decoder = new TextDecoder(encoding, { fatal, ignoreBOM: false });
  // Unless it is streaming, Node 20 reads Windows-1252 as Latin-1.
  return decoder.decode(bytes, { stream: true }) + decoder.decode();
}

/** A few words of a file, as one encoding gives them. */
export interface EncodingReading {
  readonly encoding: string;
  readonly sample: string;
}

/** A file could be in more than one code page, and only a person can tell which. */
export class AmbiguousEncodingError extends Error {
  override readonly name = "AmbiguousEncodingError";
  /** The likeliest, then Windows-1252's, and then the rest. */
  readonly readings: readonly EncodingReading[];

  constructor(readings: readonly EncodingReading[]) {
    const [one, other] = readings.map(({ encoding, sample }) => `"${sample}" in ${encoding}`);
    super(`The encoding is unclear: the file reads ${one}, and ${other}.`);
    this.readings = readings;
  }
}

/** Those that a form offers for a file. */
export const ENCODINGS = [
  "UTF-8",
  "Windows-1250",
  "Windows-1251",
  "Windows-1252",
  "Windows-1253",
  "Windows-1254",
  "Windows-1255",
  "Windows-1256",
  "KOI8-R",
  "GB18030",
];
