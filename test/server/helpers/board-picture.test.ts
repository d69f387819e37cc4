import { expect, test } from "vitest";
import { call } from "../../support/api.ts";
import { expectProblem, FOOLS_MATE, newGame } from "../../support/games.ts";

/** The squares of the elements that match, named as if White were at the bottom. */
function placesOf(svg, attribute) {
  const elements = svg.match(/<(?:rect|use) [^>]*>/g).filter((each) => each.includes(attribute));
  const square = (x, y) => "abcdefgh"[x / 100] + (8 - y / 100);
  return elements.map((each) => square(...each.match(/ x="(\d+)" y="(\d+)"/).slice(1))).sort();
}

test("the picture shows any ply from either side, with the last move and check", async () => {
  const game = await newGame({ white: { name: "<script>alert(1)</script>" }, label: "<script>" });
  await game.play(...FOOLS_MATE);
  const picture = (query = "") => call("GET", `${game.path}/board.svg${query}`);

  const { body: now, headers } = await picture();
  expect(headers.get("Content-Type")).toBe("image/svg+xml");
  expect(now).not.toContain("script");
  expect(placesOf(now, "#black-queen")).toEqual(["h4"]);
  expect(placesOf(now, "last-move")).toEqual(["d8", "h4"]);
  expect(placesOf(now, '"check"')).toEqual(["e1"]);

  const { body: turned } = await picture("?ply=1&orientation=black");
  expect(placesOf(turned, "#white-king")).toEqual(["d8"]);
  expect(placesOf(turned, "last-move")).toEqual(["c6", "c7"]);
  expect(placesOf(turned, '"check"')).toEqual([]);

  const { body: start } = await picture("?ply=0");
  expect(placesOf(start, "href")).toHaveLength(32);
  expect(placesOf(start, "last-move")).toEqual([]);

  expectProblem(await picture("?ply=5"), 400, "invalid-request");
  expectProblem(await picture("?orientation=up"), 400, "invalid-request");
});
