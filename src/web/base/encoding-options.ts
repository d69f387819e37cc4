import { ENCODINGS, type EncodingReading } from "../../text/encoding.ts";
import type { Option } from "./fields.ts";

/** The choices for a file's encoding. Where a file can be read in several ways, it shows each reading. */
export function encodingOptions(
  detect: string,
  readings: readonly EncodingReading[] = [],
): Option[] {
  const others = ENCODINGS.filter((name) =>
    readings.every(({ encoding }) => encoding !== name.toLowerCase()),
  );
  return [
    ["", detect],
    ...readings.map(({ encoding, sample }): Option => [encoding, `${sample} (${encoding})`]),
    ...others.map((name): Option => [name, name]),
  ];
}
