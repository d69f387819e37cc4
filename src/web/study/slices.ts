/** In milliseconds: half of a frame. */
const SLICE = 8;

/** Lets the page draw and answer. Unlike a timer, a message is not slowed in a background tab. */
function yieldToPage(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resume) => {
    port1.onmessage = resume;
    port2.postMessage(null);
  }).finally(() => port1.close());
}

/** Runs long work on the main thread without holding up the page. It throws if it is aborted. */
export async function inSlices<Step, Value>(
  work: Iterator<Step, Value, void>,
  signal: AbortSignal,
  onStep?: (step: Step) => void,
): Promise<Value> {
  for (;;) {
    await yieldToPage();
    signal.throwIfAborted();
    const end = performance.now() + SLICE;
    do {
      const step = work.next();
      if (step.done) return step.value;
      onStep?.(step.value);
    } while (performance.now() < end);
  }
}
