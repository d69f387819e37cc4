// A command's fields. The routes take its type from the address, and a socket message names it.
import * as z from "zod";

const seq = z
  .int()
  .min(0)
  .optional()
  .meta({ description: "The `seq` that you saw. It makes a retry safe." });

export const commandSchema = z.strictObject({ seq });

export const moveCommandSchema = z.strictObject({
  move: z.string().meta({ description: "SAN, UCI, or most other ways to write it" }),
  seq,
  claim: z.boolean().optional().meta({ description: "Claims a draw if the move allows one" }),
  spent: z.number().min(0).optional().meta({
    description: "The milliseconds for which you saw your clock run. The lag is given back.",
  }),
});
