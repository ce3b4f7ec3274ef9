import { setTimeout as sleep } from "node:timers/promises";
import { numberAt } from "../daily/calendar.ts";
import { postKinds, unposted } from "../daily/line-up.ts";
import type { Actions, Call, Command } from "../discord/handler.ts";
import { Refusal } from "../errors.ts";
import { type Post, queuePosts, stopPosts } from "../storage/posts.ts";
import { findRows } from "../storage/rows.ts";
import { findSchedule, type Schedule, updateSchedule } from "../storage/schedules.ts";
import { postLink, postName, statusMessage } from "../views/status.ts";
import { lines } from "../views/text.ts";
import { adminCommand, managedServerOf, withSubcommands } from "./builders.ts";

const LOOKS = 20;
const LOOK_EVERY_MS = 200;

/** Ahead of every post that waits for its turn. */
const AT_ONCE = 0;

function outcomeOf(post: Post, wasSent: boolean): string {
  if (wasSent) return `${postLink(post)} was already posted, and there is only one a day.`;
  if (post.state === "sent") return `✅ Posted ${postLink(post)}.`;
  return post.state === "due"
    ? `⏳ ${postName(post)} is on its way.`
    : `❌ ${postName(post)} failed.`;
}

/** The scheduler sends these like any other post, so that there is still only one. */
async function postNow({ bot: { db, now } }: Call, schedule: Schedule): Promise<string> {
  const number = numberAt(schedule, now());
  const todays = () => findRows(db, "posts", { serverId: schedule.serverId, number });
  const earlier = (await todays()).filter(({ state }) => state === "sent").map(({ kind }) => kind);
  const kinds = postKinds(schedule, number);
  if (unposted(schedule, await todays(), number).length > 0) {
    await queuePosts(db, [{ serverId: schedule.serverId, kinds, number, dueAt: AT_ONCE }]);
  }
  let posts = await todays();
  for (let look = 0; look < LOOKS && posts.some(({ state }) => state === "due"); look++) {
    await sleep(LOOK_EVERY_MS);
    posts = await todays();
  }
  const wanted = posts.filter(({ kind, state }) => state === "sent" || kinds.includes(kind));
  return lines(...wanted.map((post) => outcomeOf(post, earlier.includes(post.kind))));
}

async function pause({ bot: { db } }: Call, { serverId }: Schedule): Promise<string> {
  await updateSchedule(db, serverId, { nextPostAt: null });
  await stopPosts(db, serverId);
  return "Paused. `/daily` still works.";
}

async function resume({ bot: { db, now } }: Call, { serverId, nextPostAt }: Schedule) {
  if (nextPostAt !== null) return "It was not paused.";
  await updateSchedule(db, serverId, { nextPostAt: now() });
  return "Resumed. Today's puzzle goes out now, unless it already has.";
}

const OPERATIONS = new Map([
  ["post-now", postNow],
  ["pause", pause],
  ["resume", resume],
]);

async function scheduleOf(call: Call): Promise<Schedule> {
  const found = await findSchedule(call.bot.db, managedServerOf(call));
  if (found) return found;
  throw new Refusal("There is no daily post here yet. Start one with `/setup`.");
}

/** Every operation ends by showing the status. */
async function operate(call: Call, name: string): Promise<void> {
  const before = await scheduleOf(call);
  const content = await OPERATIONS.get(name)?.(call, before);
  await call.reply.send({ ...(await statusMessage(call, await scheduleOf(call))), content });
}

export const schedule: Command = {
  data: withSubcommands(adminCommand("schedule", "Look after the daily post"), {
    status: "The next post, the last post, and the last failure",
    pause: "Stop posting for now",
    resume: "Start posting again",
    "post-now": "Post today's puzzle now, if it has not been posted",
  }),
  run: (call) => operate(call, call.interaction.options.getSubcommand()),
};

export const SCHEDULE_ACTIONS: Actions = {
  schedule: { answer: "update", run: (call, [name]) => operate(call, name) },
};
