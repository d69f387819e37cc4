import { MemberClient } from "../../client/members.ts";
import { parseMemberToken } from "../../protocol/members.ts";
import { keepSignIn, signInAt } from "../base/member-token.ts";

/**
 * A member comes with her token from the club's site. Signing out there cannot reach this origin, so
 * here she is signed in for one visit. A token that does not work displaces nobody.
 * Gives true if the address no longer needs to hold it.
 */
export async function takeMemberToken(token: string): Promise<boolean> {
  const id = parseMemberToken(token)?.id ?? "";
  const present = signInAt(origin);
  const checked = present && (await new MemberClient(origin, token).get(id));
  if (checked?.ok === false) return checked.error.code === "unauthorized";
  return present?.token === token || keepSignIn(origin, token, "tab");
}
