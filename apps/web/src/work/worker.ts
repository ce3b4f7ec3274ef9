import { PuzzleError } from "@gridwright/core";
import { type Tasks, tasksOf } from "./tasks.ts";

export interface Order {
  readonly name: keyof Tasks;
  readonly inputs: readonly unknown[];
}

export type Reply =
  | { readonly type: "news"; readonly news: unknown }
  | { readonly type: "done"; readonly result: unknown }
  | ({ readonly type: "refused" } & Pick<PuzzleError, "code" | "message" | "place" | "choices">)
  | { readonly type: "failed"; readonly message: string };

const reply = (message: Reply) => postMessage(message);
const tasks = tasksOf((news) => reply({ type: "news", news }));

function replyTo(error: unknown): Reply {
  if (!(error instanceof PuzzleError)) return { type: "failed", message: String(error) };
  const { code, message, place, choices } = error;
  return { type: "refused", code, message, place, choices };
}

addEventListener("message", async ({ data: { name, inputs } }: MessageEvent<Order>) => {
  try {
    reply({ type: "done", result: await Reflect.apply(tasks[name], undefined, inputs) });
  } catch (error) {
    reply(replyTo(error));
  }
});
