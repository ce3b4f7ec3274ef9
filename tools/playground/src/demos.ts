import type { RunningBot } from "@gridwright/bot";
import { connect, databaseLocation } from "@gridwright/bot/internal";
import { type Position, type Puzzle, writePosition } from "@gridwright/core";
import { buttonsOf, type Message, type Person, type StandIn } from "@gridwright/stand-in";
import { InteractionResponseType, MessageFlags } from "discord-api-types/v10";
import type { Members } from "./members.ts";

// Other members play through the same buttons as anyone else. They only look their answers up.

interface Stage {
  readonly discord: StandIn;
  readonly bot: RunningBot;
  readonly members: Members;
  readonly clock: { skippedMs: number };
  readonly databaseUrl: string;
  show(message: Message): void;
}

const SECOND = 1000;
const DAY = 86_400 * SECOND;
const FRIDAY = 5;
const CAST = ["Amara", "Bo", "Chen", "Dara"];

async function pass({ clock, bot }: Stage, milliseconds: number): Promise<void> {
  clock.skippedMs += milliseconds;
  await bot.tick();
}

/** The member's private button board, whether or not Play launches the Activity first. */
async function play(person: Person, source: Message): Promise<Message> {
  const pressed = await person.press(source, buttonsOf(source)[0]);
  if (pressed.callback !== InteractionResponseType.LaunchActivity) return pressed.message;
  await pressed.until(({ followUps }) => followUps.length > 0);
  return (await person.press(pressed.message, "Play with buttons")).message;
}

async function latestBoard(
  { databaseUrl }: Stage,
  { user }: Person,
): Promise<{ puzzle: Puzzle; solution: Position }> {
  const db = connect(databaseLocation(databaseUrl));
  try {
    const games = db.selectFrom("games").selectAll().where("userId", "=", user.id);
    const { kind, number, board } = await games
      .orderBy("startedAt", "desc")
      .executeTakeFirstOrThrow();
    if (number === null) return JSON.parse(board ?? "");
    const boards = db
      .selectFrom("boards")
      .selectAll()
      .where((row) => row.and({ kind, number }));
    const { puzzle, solution } = await boards.executeTakeFirstOrThrow();
    return { puzzle: JSON.parse(puzzle), solution: JSON.parse(solution) };
  } finally {
    await db.destroy();
  }
}

/** Types in the answer, or its first part. */
async function answer(stage: Stage, person: Person, board: Message, share = 1): Promise<void> {
  const { puzzle, solution } = await latestBoard(stage, person);
  const position = solution.map((value, cell) => (cell < share * solution.length ? value : null));
  await person.submit(await person.press(board, "Type"), writePosition(puzzle, position));
}

function latestPost({ discord, members }: Stage): Message {
  const messages = discord.messagesIn(members.guild.channelId);
  return messages.filter(({ flags }) => !(flags & MessageFlags.Ephemeral)).slice(-1)[0];
}

/** Four members play from Friday to Sunday, and Monday's post crowns one of them. */
async function week(stage: Stage): Promise<void> {
  const { discord, members, show } = stage;
  const cast = CAST.map((name) => members.named(name));
  const now = new Date(discord.world.now());
  const daysToFriday = ((FRIDAY - now.getUTCDay() + 6) % 7) + 1;
  await cast[0].command("setup", { time: "09:00", zone: "UTC", thread: true });
  await pass(stage, daysToFriday * DAY - (now.getTime() % DAY) + DAY / 2);
  for (let day = 0; day < 3; day++) {
    const post = latestPost(stage);
    for (const [index, person] of cast.entries()) {
      const board = await play(person, post);
      await pass(stage, (70 + 23 * ((3 - index + day * day) % 4) + 11 * day) * SECOND);
      await answer(stage, person, board);
    }
    await pass(stage, 60 * SECOND);
    if (day === 2) {
      console.log("Sunday's post, which the bot edited as members finished, and its thread:");
      for (const message of [post, ...discord.messagesIn(post.id)]) show(message);
    }
    await pass(stage, DAY);
  }
  console.log("Monday's post:");
  show(latestPost(stage));
}

/** Three members race, and the one message is shown at each stage. */
async function race(stage: Stage): Promise<void> {
  const { members, show } = stage;
  const racers = CAST.slice(0, 3).map((name) => members.named(name));
  const { message } = await racers[0].command("race queens");
  for (const racer of racers.slice(1)) await racer.press(message, "Join");
  show(message);
  await racers[0].press(message, "Start");
  show(message);
  await stage.bot.tick();
  await pass(stage, 10 * SECOND);
  const boards = [];
  for (const [index, racer] of racers.entries()) {
    boards.push(await play(racer, message));
    await answer(stage, racer, boards[index], (index + 1) / 4);
  }
  await pass(stage, 25 * SECOND);
  show(message);
  for (const index of [2, 0, 1]) {
    await answer(stage, racers[index], boards[index]);
    await pass(stage, 12 * SECOND);
  }
  show(message);
}

export async function runDemo(name: string, stage: Stage): Promise<void> {
  if (name === "week") return week(stage);
  if (name === "race") return race(stage);
  throw new Error("Say which: demo week, or demo race.");
}
