import { runDurableObjectAlarm, runInDurableObject } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { advance } from "./games.ts";
import { TestSocket } from "./socket.ts";

export const inboxOf = ({ id }) => env.INBOXES.getByName(id);

/** A member's open home. `now` gives the latest that it has been sent. */
export async function openHome({ id, token }, headers = {}) {
  const socket = await TestSocket.open({ path: `/v1/members/${id}` }, headers);
  const answer = socket.hear(({ type }) => type === "home" || type === "error");
  socket.raw.send(JSON.stringify({ type: "hello", token }));
  const homes = () => socket.messages.filter(({ type }) => type === "home");
  const now = async () => {
    await socket.drain();
    return homes().at(-1).home;
  };
  return { socket, homes, now, answer: await answer };
}

/** Lets time pass for her inbox, ringing each alarm that falls in it. */
export async function waitAtInbox(member, milliseconds) {
  const end = Date.now() + milliseconds;
  const alarm = () => runInDurableObject(inboxOf(member), (_, { storage }) => storage.getAlarm());
  for (let at = await alarm(); at !== null && at <= end; at = await alarm()) {
    advance(Math.max(0, at - Date.now()));
    await runDurableObjectAlarm(inboxOf(member));
  }
  advance(end - Date.now());
}
