import { serveTasks } from "@gridwright/runtime";
import { runChunk } from "./jobs.ts";

export default serveTasks({ runChunk });
