import * as z from "zod";
import { CLUB_LIMITS, logoBytes } from "../../protocol/club.ts";
import { LOCALES, parseLocale } from "../../text/locale.ts";
import { CREDENTIALS } from "../access/credentials.ts";
import { orUnavailable, withDatabase } from "../platform/outages.ts";
import { problem, problems } from "../platform/problem.ts";
import { route, routeGroup } from "../platform/route.ts";
import { jsonAnswer, jsonBody, nameSchema } from "../platform/schemas.ts";
import { readPublicClub, setClub } from "./store.ts";

const tags = ["Club"];

/** Room for every field at its longest. */
const BODY_BYTES = 320 * 1024;
/** Each type with the first bytes of its files, so that nothing else passes for a picture. */
const PICTURE =
  /^data:image\/(png;base64,iVBORw0KGg|jpeg;base64,\/9j\/|webp;base64,UklGR)[A-Za-z0-9+/]+=?=?$/;

function paragraphs(most: number, description: string): z.ZodString {
  return z
    .string()
    .overwrite((text) => text.replace(/\r\n?/g, "\n").trim())
    .max(most)
    .refine(
      (text) => !/(?![\n\t])[\p{Cc}\p{Cs}]/u.test(text),
      "must not contain control characters",
    )
    .meta({ description });
}

const changesSchema = z
  .strictObject({
    name: nameSchema.nullable().meta({ description: "Once the club has one, `/` is its page." }),
    language: z
      .string()
      .overwrite((tag) => parseLocale(tag) ?? "")
      .refine(Boolean, `must be one of ${LOCALES.join(", ")}`)
      .nullable()
      .meta({ description: "A tag such as `en` or `en-GB`. With null, each visitor's own." }),
    color: z
      .string()
      .refine((color) => /^#[0-9a-f]{6}$/i.test(color), "must be written like #1d6b52")
      .nullable()
      .meta({ description: "As `#rrggbb`. Pages shade it as far as legibility needs." }),
    logo: z
      .string()
      .refine((logo) => logoBytes(logo) <= CLUB_LIMITS.logoBytes, {
        error: `must be a picture of at most ${CLUB_LIMITS.logoBytes} bytes`,
        abort: true,
      })
      .refine(
        (logo) => PICTURE.test(logo) && logo.split(",")[1].length % 4 === 0,
        "must be a PNG, JPEG or WebP picture, as a data: URL in base64",
      )
      .nullable()
      .meta({
        description: `A square PNG, JPEG or WebP of at most ${CLUB_LIMITS.logoBytes} bytes, as a \`data:\` URL.`,
      }),
    about: paragraphs(CLUB_LIMITS.about, "Plain text, for the home page"),
    legalNotice: paragraphs(CLUB_LIMITS.legalNotice, "Plain text, for `/legal`"),
    privacy: paragraphs(CLUB_LIMITS.privacy, "Plain text, for `/legal`"),
    events: z
      .array(z.string().max(64))
      .max(CLUB_LIMITS.events)
      .overwrite((ids) => [...new Set(ids)])
      .meta({
        description:
          "The tournaments that the home page leads to. Anyone can then read their players' names, so none may have pupils.",
      }),
  })
  .partial();

const optionalText = z.string().nullable();
const clubAnswer = jsonAnswer(
  "The club",
  z
    .object({
      name: optionalText,
      language: optionalText,
      color: optionalText,
      logo: optionalText,
      about: z.string(),
      legalNotice: z.string(),
      privacy: z.string(),
      events: z.array(z.string()),
    })
    .meta({ id: "Club" }),
);

export const clubRoutes = routeGroup();

clubRoutes.openapi(
  route({
    method: "get",
    path: "/v1/club",
    credentials: CREDENTIALS.none,
    operationId: "getClub",
    tags,
    summary: "The club's name, look and texts",
    responses: { 200: clubAnswer, ...problems("unavailable") },
  }),
  async (c) => {
    const club = await withDatabase(() => readPublicClub(c.env.DB));
    return club.ok ? c.json(club.value, 200) : problem(club.error);
  },
);

clubRoutes.openapi(
  route({
    method: "put",
    path: "/v1/club",
    credentials: CREDENTIALS.owner,
    operationId: "setClub",
    tags,
    summary: "Name the club, or change its page",
    description: "A field that is left out stays as it is.",
    bodyBytes: BODY_BYTES,
    request: { body: jsonBody(changesSchema, { name: "Riverside Chess Club", language: "en" }) },
    responses: {
      200: clubAnswer,
      ...problems("invalid-request", "unauthorized", "not-allowed", "too-large", "unavailable"),
    },
  }),
  async (c) => {
    const club = await orUnavailable(() => setClub(c.env.DB, c.req.valid("json")));
    return club.ok ? c.json(club.value, 200) : problem(club.error);
  },
);
