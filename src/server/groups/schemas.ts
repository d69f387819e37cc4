import * as z from "zod";
import { ROLES } from "../../protocol/groups.ts";
import { memberSchema } from "../members/schemas.ts";
import { jsonAnswer } from "../platform/schemas.ts";

export const GROUP_TAGS = ["Groups"];

export const groupParams = z.object({ id: z.string().meta({ description: "The group's id" }) });

export const groupSchema = z.object({ id: z.string(), name: z.string() }).meta({ id: "Group" });

export const groupAnswer = jsonAnswer(
  "The group, with its members in the order in which they joined the club",
  z.object({
    ...groupSchema.shape,
    members: z.array(z.object({ member: memberSchema, role: z.enum(ROLES) })),
  }),
);
