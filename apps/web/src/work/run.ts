import workerAddress from "virtual:worker-address";
import { PuzzleError } from "@gridwright/core";
import type { Tasks } from "./tasks.ts";
import type { Order, Reply } from "./worker.ts";

export type ResultOf<Name extends keyof Tasks> = Awaited<ReturnType<Tasks[Name]>>;

const idle: Worker[] = [];

/** Runs a task in a worker of its own. A search cannot be asked to stop, so cancelling ends the worker. */
export function run<Name extends keyof Tasks>(
  name: Name,
  inputs: Parameters<Tasks[Name]>,
  signal: AbortSignal,
  onNews?: (news: unknown) => void,
): Promise<ResultOf<Name>> {
  return new Promise((resolve, reject) => {
    signal.throwIfAborted();
    const worker = idle.pop() ?? new Worker(workerAddress, { type: "module" });
    const end = (reason: unknown) => {
      worker.terminate();
      reject(reason);
    };
    const cancel = () => end(signal.reason);
    signal.addEventListener("abort", cancel);
    worker.onerror = () =>
      end(new Error("The solver could not be started. Try reloading the page."));
    worker.onmessage = ({ data }: MessageEvent<Reply>) => {
      if (data.type === "news") return onNews?.(data.news);
      if (data.type === "failed") return end(new Error(`Something went wrong: ${data.message}`));
      signal.removeEventListener("abort", cancel);
      idle.push(worker);
      if (data.type === "done") resolve(data.result as ResultOf<Name>);
      else reject(new PuzzleError(data.code, data.message, data.place, data.choices));
    };
    worker.postMessage({ name, inputs } satisfies Order);
  });
}
