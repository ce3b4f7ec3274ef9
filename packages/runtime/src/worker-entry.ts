import { serveTasks } from "./serve.ts";
import { TASKS } from "./tasks.ts";

export default serveTasks(TASKS);
