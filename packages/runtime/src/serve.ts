import { PuzzleError } from "@gridwright/core";
import type { Reply, Request, TaskTable } from "./messages.ts";

/** Makes the default export of a worker's entry file. */
export function serveTasks(tasks: TaskTable): (request: Request) => Promise<Reply> {
  return async ({ task, args }) => {
    try {
      return { value: await tasks[task](...(args as never[])) };
    } catch (error) {
      if (!(error instanceof PuzzleError)) throw error;
      const { code, message, place, choices, draft } = error;
      return { refusal: { code, message, place, choices, draft } };
    }
  };
}
