// Both ends of a web worker that runs named tasks. Their inputs and results are plain data.
import { PuzzleError } from "@gridwright/core";

type Tasks = Readonly<Record<string, (...inputs: never[]) => unknown>>;

interface TaskRequest {
  readonly name: string;
  readonly inputs: readonly unknown[];
}

type Reply =
  | { readonly type: "progress"; readonly done: number }
  | { readonly type: "result"; readonly result: unknown }
  | { readonly type: "refused"; readonly error: Omit<PuzzleError, "describe"> }
  | { readonly type: "failed"; readonly message: string };

const reply = (message: Reply) => postMessage(message);

/** For a task to say how many of its parts are done. */
export function reportProgress(done: number): void {
  reply({ type: "progress", done });
}

/** Call this in the worker. */
export function serveTasks(tasks: Tasks): void {
  addEventListener("message", async ({ data: { name, inputs } }: MessageEvent<TaskRequest>) => {
    try {
      reply({ type: "result", result: await Reflect.apply(tasks[name], undefined, inputs) });
    } catch (error) {
      // An error loses its own fields when it is posted, so they are copied to a plain object.
      if (error instanceof PuzzleError)
        reply({ type: "refused", error: { ...error, message: error.message } });
      else reply({ type: "failed", message: String(error) });
    }
  });
}

/**
 * Call this in the page. The function that it returns runs each task in an idle worker. A search
 * cannot be asked to stop, so aborting the signal ends the worker.
 */
export function taskRunner<Served extends Tasks>(address: string) {
  const idle: Worker[] = [];
  return <Name extends keyof Served & string>(
    name: Name,
    inputs: Parameters<Served[Name]>,
    signal?: AbortSignal,
    onProgress?: (done: number) => void,
  ) =>
    new Promise<Awaited<ReturnType<Served[Name]>>>((resolve, reject) => {
      signal?.throwIfAborted();
      const worker = idle.pop() ?? new Worker(address, { type: "module" });
      const end = (reason: unknown) => {
        worker.terminate();
        reject(reason);
      };
      const cancel = () => end(signal?.reason);
      signal?.addEventListener("abort", cancel);
      worker.onerror = () =>
        end(new Error("The solver could not be started. Try reloading the page."));
      worker.onmessage = ({ data }: MessageEvent<Reply>) => {
        if (data.type === "progress") return onProgress?.(data.done);
        if (data.type === "failed") return end(new Error(`Something went wrong: ${data.message}`));
        signal?.removeEventListener("abort", cancel);
        idle.push(worker);
        if (data.type === "result") return resolve(data.result as never);
        reject(Object.assign(new PuzzleError(data.error.code, data.error.message), data.error));
      };
      worker.postMessage({ name, inputs } satisfies TaskRequest);
    });
}
