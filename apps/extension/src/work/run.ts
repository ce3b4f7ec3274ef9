import type { Tasks } from "./tasks.ts";
import type { Order, Reply } from "./worker.ts";

type ResultOf<Name extends keyof Tasks> = Awaited<ReturnType<Tasks[Name]>>;

/** It ends with the popup, so closing that cancels any search. */
const worker = new Worker("worker.js", { type: "module" });
const crash = new Promise<Reply>((resolve) => {
  worker.onerror = () => resolve({ failure: "The solver could not be started." });
});

export async function run<Name extends keyof Tasks>(
  name: Name,
  ...inputs: Parameters<Tasks[Name]>
): Promise<ResultOf<Name>> {
  const { port1: ours, port2: theirs } = new MessageChannel();
  const answer = new Promise<Reply>((resolve) => {
    ours.onmessage = ({ data }) => resolve(data);
  });
  worker.postMessage({ name, inputs } satisfies Order, [theirs]);
  const reply = await Promise.race([answer, crash]);
  if ("failure" in reply) throw new Error(reply.failure);
  return reply.result as ResultOf<Name>;
}
