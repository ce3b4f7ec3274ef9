import type { PuzzleError } from "@gridwright/core";

export interface Request {
  readonly task: string;
  readonly args: readonly unknown[];
}

/** Cloning an error between threads drops its class and fields, so a refusal travels as data. */
export type Reply =
  | { readonly value: unknown }
  | { readonly refusal: Pick<PuzzleError, "code" | "message" | "place" | "choices" | "draft"> };

/** Any table of functions whose arguments and results are plain data. */
export type TaskTable = Record<string, (...args: never[]) => unknown>;
