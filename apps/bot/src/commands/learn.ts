import { type Edit, type Lesson, lessons, listOf, type Practice } from "@gridwright/core";
import { GENERATOR_VERSION, type RecipeName } from "@gridwright/generator";
import { LRUCache } from "lru-cache";
import type { Bot } from "../bot.ts";
import { KIND_NAMES, kindNamed, titleOf } from "../daily/kinds.ts";
import type { Actions, Call, Command } from "../discord/handler.ts";
import { Refusal } from "../errors.ts";
import { showBoard } from "../play/open.ts";
import { withAction } from "../play/play.ts";
import { changeSession, openPractice } from "../play/sessions.ts";
import { lessonList, lessonMessage } from "../views/lesson.ts";
import { playerCommand } from "./builders.ts";

/** Everyone gets the same series of positions, and one for a rare technique takes a while to find. */
const POSITIONS = new LRUCache<string, Practice>({ max: 200 });

/** By its name or its title, in any case. */
function lessonNamed(kind: RecipeName, wanted: string): Lesson {
  const known = lessons(kind);
  const isNamed = (name: string) => name.toLowerCase() === wanted.trim().toLowerCase();
  const lesson = known.find(({ name, title }) => isNamed(name) || isNamed(title));
  if (lesson) return lesson;
  const titles = listOf(known.map(({ title }) => title));
  throw new Refusal(`I know no such technique. For ${titleOf(kind)}, I can teach ${titles}.`);
}

/** Position 0 is the lesson's own, which the studio shows too. */
async function positionFor(
  { workers }: Bot,
  kind: RecipeName,
  { name: technique }: Lesson,
  index: number,
) {
  const key = `${kind}/${technique}/${index}`;
  const request = { kind, technique, seed: "lesson", index };
  const practice = POSITIONS.get(key) ?? (await workers.slow.run("generatePractice", [request]));
  POSITIONS.set(key, practice);
  return practice;
}

async function teach(
  { bot, reply }: Call,
  [name, technique, index = "0", told = "0"]: readonly string[],
) {
  const kind = kindNamed(name);
  if (!technique) return reply.send(lessonList(kind, lessons(kind)));
  const lesson = lessonNamed(kind, technique);
  const practice = await positionFor(bot, kind, lesson, Number(index));
  await reply.send(
    await lessonMessage(bot, { kind, lesson, practice, index: Number(index), told: Number(told) }),
  );
}

/** A practice game that begins at the position, with what is known there pencilled in. */
async function gameFrom(call: Call, [name, technique, index]: readonly string[]) {
  const { bot, player, serverId, interaction } = call;
  const kind = kindNamed(name);
  const lesson = lessonNamed(kind, technique);
  const practice = await positionFor(bot, kind, lesson, Number(index));
  const { puzzle, position, ruledOut, candidates } = practice;
  const diagnosis = await bot.workers.quick.run("diagnose", [puzzle]);
  if (diagnosis.status !== "unique") throw new Error("A lesson's board has no single solution.");
  const { difficulty } = await bot.workers.quick.run("explain", [puzzle]);
  const board = {
    kind,
    number: null,
    puzzle,
    solution: diagnosis.solution,
    difficulty: difficulty ?? lesson.grade,
    generator: GENERATOR_VERSION,
  };
  const { id: gameId } = await openPractice(bot, interaction.id, player, board);
  const edits: Edit[] = [
    ...ruledOut.map(({ cell, value }) => ({ cell, ruledOut: value, on: true })),
    ...candidates.flatMap(({ cell, values }) => values.map((note) => ({ cell, note, on: true }))),
  ];
  return changeSession(bot, { gameId, serverId }, (game) => {
    const placed = withAction(puzzle, game.play, { type: "position", position });
    return { ...game, play: withAction(puzzle, placed, { type: "turn", edits }) };
  });
}

export const learn: Command = {
  weight: "search",
  data: playerCommand("learn", "A short lesson on a solving technique, with positions to practise")
    .addStringOption((option) =>
      option
        .setName("kind")
        .setDescription("Which puzzle")
        .addChoices(KIND_NAMES.map((value) => ({ name: titleOf(value), value })))
        .setRequired(true),
    )
    .addStringOption((option) =>
      option
        .setName("technique")
        .setDescription("By default, a list of them")
        .setAutocomplete(true),
    )
    .toJSON(),

  suggest({ options }) {
    const kind = KIND_NAMES.find((known) => known === options.getString("kind"));
    const typed = options.getFocused().toLowerCase();
    const titles = kind ? lessons(kind).map(({ title }) => title) : [];
    return titles.filter((title) => title.toLowerCase().includes(typed));
  },

  run(call) {
    const { options } = call.interaction;
    return teach(call, [options.getString("kind", true), options.getString("technique") ?? ""]);
  },
};

export const LEARN_ACTIONS: Actions = {
  learn: { answer: "private", weight: "search", run: teach },
  lesson: {
    answer: "update",
    weight: "search",
    run(call, details) {
      const { interaction } = call;
      return teach(
        call,
        interaction.isStringSelectMenu() ? [details[0], interaction.values[0]] : details,
      );
    },
  },
  "lesson-play": {
    answer: "private",
    weight: "search",
    run: (call, details) => showBoard(call, () => gameFrom(call, details)),
  },
};
