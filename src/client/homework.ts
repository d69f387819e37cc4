import type {
  Homework,
  HomeworkAttempt,
  HomeworkMessage,
  HomeworkSummary,
  NewHomework,
  OwnHomework,
  PupilResults,
} from "../protocol/homework.ts";
import { Channel, type ChannelOptions } from "./channel.ts";
import { type Answer, type Call, requestJson, requestText } from "./http.ts";

const pathOf = (id: string): string => `/v1/homework/${encodeURIComponent(id)}`;
const groupPath = (group: string): string => `/v1/groups/${encodeURIComponent(group)}/homework`;

/** Homework, as a pupil or a teacher with her member's token, or as the owner with the key. */
export class HomeworkClient {
  readonly #server: string;
  readonly #token: string;

  constructor(server: string, token: string) {
    this.#server = server;
    this.#token = token;
  }

  set(group: string, json: NewHomework): Answer<HomeworkSummary> {
    return this.#ask({ method: "POST", path: groupPath(group), json, repeatable: false });
  }

  list(group: string): Answer<{ homework: HomeworkSummary[] }> {
    return this.#ask({ path: groupPath(group) });
  }

  listOwn(): Answer<{ homework: OwnHomework[] }> {
    return this.#ask({ path: "/v1/me/homework" });
  }

  get(id: string): Answer<Homework> {
    return this.#ask({ path: pathOf(id) });
  }

  attempt(id: string, json: HomeworkAttempt): Answer<{ solved: boolean }> {
    return this.#ask({ method: "POST", path: `${pathOf(id)}/attempts`, json });
  }

  results(id: string): Answer<{ pupils: PupilResults[] }> {
    return this.#ask({ path: `${pathOf(id)}/results` });
  }

  change(id: string, json: Partial<Omit<NewHomework, "puzzles">>): Answer<HomeworkSummary> {
    return this.#ask({ method: "PUT", path: pathOf(id), json });
  }

  delete(id: string): Answer<unknown> {
    return requestText(this.#server, { method: "DELETE", path: pathOf(id), bearer: this.#token });
  }

  /** Calls `changed` whenever the results are worth reading again. Returns the function that stops it. */
  watch(id: string, changed: () => void, options: ChannelOptions = {}): () => void {
    const url = new URL(`${pathOf(id)}/socket`, this.#server).href.replace(/^http/, "ws");
    const channel: Channel<HomeworkMessage, object> = new Channel(
      url,
      {
        opened: () => channel.send({ type: "hello", token: this.#token }),
        received: (message) => {
          if (message.type === "error" && message.code !== "unavailable") channel.close();
          if (message.type !== "ready") changed();
        },
        lost: () => {},
        ended: changed,
        woke: changed,
      },
      options,
    );
    return () => channel.close();
  }

  #ask<Value>(call: Call): Answer<Value> {
    return requestJson(this.#server, { repeatable: true, ...call, bearer: this.#token });
  }
}
