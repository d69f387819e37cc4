import { toAsciiDigits } from "../text/digits.ts";
import type { Member } from "./members.ts";
import { HOUR } from "./time.ts";

/** Crockford's base 32, which leaves out I, L, O and U. Twelve of these are 60 bits. */
export const CODE_ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
export const CODE_LENGTH = 12;

/** How long the owner stays signed in at the desk, in milliseconds. */
export const OWNER_SESSION_LIFE: number = 12 * HOUR;

/** A code as it is printed, from one that was typed in any case and with any spacing. */
export function parseCode(typed: string): string | null {
  const symbols = toAsciiDigits(typed.normalize("NFKC"))
    .toUpperCase()
    .replace(/[^\p{L}\p{N}]/gu, "")
    .replace(/O/g, "0")
    .replace(/[IL]/g, "1");
  const isCode = new RegExp(`^[${CODE_ALPHABET}]{${CODE_LENGTH}}$`).test(symbols);
  return isCode ? symbols.replace(/.{4}(?!$)/g, "$&-") : null;
}

export type SignInRequest = ({ code: string } | { token: string }) & {
  /** Whether one of the server's own pages keeps the sign-in in a cookie. By default it does. */
  remember?: boolean;
};

export interface SignedIn {
  member: Member;
  token: string;
}

/** The cookie that tells the server's own pages who is signed in. It has her id, and no secret. */
export const MEMBER_ID_COOKIE = "rookery-member";

/**
 * A page cannot read the token in its HttpOnly cookie, so it sends a stand-in: the same token with
 * zeros for its secret. The server then takes the token from the cookie.
 */
export const STAND_IN_SECRET: string = "0".repeat(48);

export const OWNER_STAND_IN: string = `owner_${STAND_IN_SECRET}`;
