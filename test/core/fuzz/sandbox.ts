// Runs a reader in a thread that can be stopped, under a cap on time and memory.
import { once } from "node:events";
import { isMainThread, parentPort, Worker, workerData } from "node:worker_threads";
import { READERS } from "./readers.ts";

/** All that a Cloudflare Worker has. */
const MEGABYTES = 128;
/** For one input. It only catches a hang, and it is CPU time, which other programs do not use up. */
const SECONDS = 10;

function cpuSeconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

export class Sandbox {
  #thread: Worker | undefined;
  readonly #reader: string;

  constructor(reader: string) {
    this.#reader = reader;
  }

  /** Gives whether the reader accepted the text. Rejects if it threw, or passed a cap. */
  async read(text: string): Promise<boolean> {
    this.#thread ??= new Worker(new URL(import.meta.url), {
      workerData: this.#reader,
      execArgv: [],
      resourceLimits: { maxOldGenerationSizeMb: MEGABYTES, stackSizeMb: 1 },
    });
    const [deadline, overdue] = [cpuSeconds() + SECONDS, new AbortController()];
    const watch = setInterval(() => {
      if (cpuSeconds() > deadline) overdue.abort(new Error(`It took over ${SECONDS} s`));
    }, 100);
    try {
      this.#thread.postMessage(text);
      return (await once(this.#thread, "message", { signal: overdue.signal }))[0];
    } catch (error) {
      await this[Symbol.asyncDispose]();
      throw error;
    } finally {
      clearInterval(watch);
    }
  }

  async [Symbol.asyncDispose](): Promise<void> {
    await this.#thread?.terminate();
    this.#thread = undefined;
  }
}

if (!isMainThread) {
  parentPort.on("message", async (text) => {
    parentPort.postMessage(await READERS[workerData].check(text));
  });
}
