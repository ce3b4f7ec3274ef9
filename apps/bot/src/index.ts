export { OperatorError } from "./errors.ts";
export { backUpDatabase, copyDatabase } from "./maintenance.ts";
export { type Checkup, checkInstallation } from "./monitoring/doctor.ts";
export { environment, runBot } from "./run.ts";
export { readSettings, type Settings } from "./settings.ts";
export { type BotOptions, type RunningBot, startBot } from "./start.ts";
