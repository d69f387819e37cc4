import { env } from "cloudflare:workers";
import { afterAll, expect, test, vi } from "vitest";
import { MEMBER_LIMITS } from "../../../src/protocol/members.ts";
import { DAY, HOUR, MINUTE, SECOND } from "../../../src/protocol/time.ts";
import { expectProblem, useStoppedClock } from "../../support/games.ts";
import { asOwner } from "../../support/history.ts";
import { inboxOf, waitAtInbox } from "../../support/home.ts";
import { captureLog } from "../../support/log.ts";
import { memberGame, newMember } from "../../support/members.ts";
import { newBrowser } from "../../support/push.ts";
import { newTournament } from "../../support/tournaments.ts";

useStoppedClock();

/** Stands in for the network: by endpoint, what takes its messages. */
const services = new Map();
const network = vi
  .spyOn(globalThis, "fetch")
  .mockImplementation((url, { body }) => services.get(url)(body));
afterAll(() => network.mockRestore());

/** A new browser of hers. `statuses` are its push service's answers, before it starts to say 201. */
async function subscribe(member, { lang = "en", statuses = [] } = {}) {
  const { subscription, decrypt } = await newBrowser();
  const heard = [];
  services.set(subscription.endpoint, async (body) => {
    const status = statuses.shift() ?? 201;
    if (status === 201) heard.push(await decrypt(body));
    return new Response(null, { status });
  });
  expect((await member.call("PUT", "/v1/me/push", { ...subscription, lang })).status).toBe(204);
  return { ...subscription, heard };
}

const pair = async () => [await newMember("Ada"), await newMember("Bob")];
const challenge = (from, to) => from.call("POST", "/v1/challenges", { opponent: to.id });
const stored = ({ id }) =>
  env.DB.prepare("SELECT count(*) AS n FROM push_subscriptions WHERE member = ?")
    .bind(id)
    .first("n");

test("she hears of her move once, and again when a quarter of her time is left", async () => {
  const [ada, bob] = await pair();
  const game = await memberGame(ada, bob, { timeControl: { daysPerMove: 2 } });
  const { heard } = await subscribe(bob);
  await game.play("e4", "e5", "d4");
  await game.wait(0);
  await waitAtInbox(bob, 35 * HOUR);
  await inboxOf(bob).hear({ type: "home" });
  await waitAtInbox(bob, MINUTE);
  expect(heard).toMatchObject([{ title: "It is your move", path: `/play/${game.id}` }]);
  await waitAtInbox(bob, HOUR);
  expect(heard.map(({ title }) => title)).toEqual(["It is your move", "Your time is running out"]);

  await game.play("exd4");
  await game.wait(0);
  await waitAtInbox(bob, DAY);
  expect(heard).toHaveLength(2);
});

test.each([
  ["ladder", "It is your move"],
  ["round-robin", "Season"],
])("in a %s she hears of her first move, and again before she forfeits", async (system, first) => {
  const [ada, bob] = await pair();
  const white = system === "ladder" ? bob : ada;
  const { heard } = await subscribe(white);
  const event = await newTournament({
    name: "Season",
    system,
    players: [{ member: ada.id }, { member: bob.id }],
    timeControl: { daysPerMove: 2 },
    graceSeconds: (2 * DAY) / SECOND,
  });
  if (system === "ladder") {
    const { challenges } = await event.do("POST", "/challenges", { from: 2, to: 1 });
    await event.do("POST", `/challenges/${challenges[0].id}/accept`);
  } else await event.start(1);
  await waitAtInbox(white, HOUR);
  expect(heard.map(({ title }) => title)).toEqual([first]);
  await waitAtInbox(white, 36 * HOUR);
  expect(heard.map(({ title }) => title)).toEqual([first, "Your time is running out"]);
});

test("each browser gets it once in its language, though another's service fails or has lost it", async () => {
  captureLog();
  const [ada, bob] = await pair();
  const phone = await subscribe(bob, { lang: "fa-IR" });
  const tablet = await subscribe(bob, { lang: "de-AT" });
  const laptop = await subscribe(bob, { statuses: [503, 429] });
  const sold = await subscribe(bob, { statuses: [410] });
  await challenge(ada, bob);
  await waitAtInbox(bob, HOUR);
  expect(phone.heard).toMatchObject([{ lang: "fa", body: expect.stringContaining("دعوت") }]);
  expect(tablet.heard).toMatchObject([{ lang: "de", body: "Ada fordert dich heraus." }]);
  expect(laptop.heard).toMatchObject([{ body: "Ada challenges you.", path: "/me" }]);
  expect([sold.heard, await stored(bob)]).toEqual([[], 3]);
});

test("it ends when she turns it off, another member takes the browser, or her links are revoked", async () => {
  const [ada, bob] = await pair();
  const browsers = [await subscribe(bob), await subscribe(bob), await subscribe(bob)];
  const [{ endpoint }, { heard: _, ...tablet }] = browsers;
  await ada.call("DELETE", "/v1/me/push", { endpoint });
  expect(await stored(bob)).toBe(3);
  await bob.call("DELETE", "/v1/me/push", { endpoint });
  await ada.call("PUT", "/v1/me/push", tablet);
  expect(await stored(bob)).toBe(1);
  await asOwner("DELETE", `/v1/members/${bob.id}/tokens`);
  await challenge(ada, bob);
  await waitAtInbox(bob, HOUR);
  expect(browsers.flatMap(({ heard }) => heard)).toEqual([]);
});

test("only a known push service is taken, and only her newest browsers", async () => {
  const ada = await newMember();
  const { subscription } = await newBrowser();
  for (const endpoint of [
    "https://push.invalid/send",
    "https://fcm.googleapis.com.invalid/send",
    "https://fcm.googleapis.com@push.invalid/send",
    "https://push.invalid/.push.apple.com/send",
  ]) {
    const answer = await ada.call("PUT", "/v1/me/push", { ...subscription, endpoint });
    expectProblem(answer, 400, "invalid-request");
  }
  for (let count = 0; count <= MEMBER_LIMITS.subscriptions; count++) await subscribe(ada);
  expect(await stored(ada)).toBe(MEMBER_LIMITS.subscriptions);
});
