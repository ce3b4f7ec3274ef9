import type { Actions, Command, MessageCommand } from "../discord/handler.ts";
import { TAP_ACTIONS } from "../play/taps.ts";
import { TYPING_ACTIONS } from "../play/typing.ts";
import { SOLVE_ACTIONS } from "../solve/actions.ts";
import { DAILY_ACTIONS, daily, today } from "./daily.ts";
import { DATA_ACTIONS, myData, serverData } from "./data.ts";
import { help } from "./help.ts";
import { LEADERBOARD_ACTIONS, leaderboard } from "./leaderboard.ts";
import { LEARN_ACTIONS, learn } from "./learn.ts";
import { PRACTICE_ACTIONS, play } from "./play.ts";
import { RACE_ACTIONS, race } from "./race.ts";
import { REMIND_ACTIONS, remind } from "./remind.ts";
import { SCHEDULE_ACTIONS, schedule } from "./schedule.ts";
import { setup } from "./setup.ts";
import { solve, solveMessage } from "./solve.ts";
import { stats } from "./stats.ts";

export const COMMANDS: readonly Command[] = [
  daily,
  today,
  play,
  race,
  solve,
  learn,
  stats,
  leaderboard,
  remind,
  help,
  myData,
  setup,
  schedule,
  serverData,
];

export const MESSAGE_COMMANDS: readonly MessageCommand[] = [solveMessage];

/** By the first part of a `custom_id`. */
export const ACTIONS: Actions = {
  ...DAILY_ACTIONS,
  ...PRACTICE_ACTIONS,
  ...TAP_ACTIONS,
  ...TYPING_ACTIONS,
  ...SOLVE_ACTIONS,
  ...LEARN_ACTIONS,
  ...LEADERBOARD_ACTIONS,
  ...RACE_ACTIONS,
  ...REMIND_ACTIONS,
  ...SCHEDULE_ACTIONS,
  ...DATA_ACTIONS,
};
