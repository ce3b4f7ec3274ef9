import workerAddress from "virtual:worker-address";
import { taskRunner } from "@gridwright/browser";
import type { Tasks } from "./worker.ts";

export type ResultOf<Name extends keyof Tasks> = Awaited<ReturnType<Tasks[Name]>>;

export const run = taskRunner<Tasks>(workerAddress);
