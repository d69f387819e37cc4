// Unlisted imports and events' games are shown to strangers only under a label that the owner opens.
import { nothing } from "lit";
import type { Answer } from "../../client/index.ts";
import { ok } from "../../protocol/result.ts";
import { cleanName } from "../../text/names.ts";
import { checkField } from "../base/fields.ts";
import type { Desk, Field } from "./desk.ts";

/** The question, for a form in which this label has been typed. */
export function openLabelField({ words }: Desk, label: string | undefined): unknown {
  return label ? checkField("openLabel", words.doors.openLabel) : nothing;
}

/** Opens the form's label if she has said so. Who may add games to it stays as it is. */
export async function openLabelIn({ client }: Desk, field: Field): Answer<unknown> {
  if (!field("openLabel")) return ok(undefined);
  const listed = await client.owner.listLabelDoors();
  if (!listed.ok) return listed;
  const label = cleanName(field("label"));
  const { addGames = "anyone" } = listed.value.labels.find((each) => each.label === label) ?? {};
  return await client.owner.setLabelDoors({
    label,
    addGames,
    listUnlisted: "anyone",
    listImports: true,
  });
}
