import { DIFFICULTIES, type Difficulty, listOf } from "@gridwright/core";
import { OFFERS, type RecipeName } from "@gridwright/generator";
import { gradeNamed, KIND_NAMES, kindNamed } from "../daily/kinds.ts";
import type { Actions, Call, Command } from "../discord/handler.ts";
import { Refusal } from "../errors.ts";
import { showBoard } from "../play/open.ts";
import { openFreshBoard, sizesWith } from "../play/practice.ts";
import { playerCommand } from "./builders.ts";

function definition() {
  const command = playerCommand("play", "A fresh practice board, unranked");
  for (const kind of KIND_NAMES) {
    const grades = DIFFICULTIES.filter((grade) => sizesWith(kind, grade).length > 0);
    command.addSubcommand((subcommand) =>
      subcommand
        .setName(kind)
        .setDescription(`Practise ${OFFERS[kind].title}`)
        .addStringOption((option) =>
          option
            .setName("difficulty")
            .setDescription("How hard")
            .addChoices(grades.map((value) => ({ name: value, value }))),
        )
        .addIntegerOption((option) =>
          option
            .setName("size")
            .setDescription("How large")
            .addChoices(sizesWith(kind).map((value) => ({ name: `${value}×${value}`, value }))),
        ),
    );
  }
  return command.toJSON();
}

function practise(call: Call, kind: RecipeName, difficulty?: Difficulty, size?: number) {
  const { bot, player, interaction } = call;
  return showBoard(call, () =>
    openFreshBoard(bot, interaction.id, player, { kind, difficulty, size }),
  );
}

export const play: Command = {
  data: definition(),
  run(call) {
    const { options } = call.interaction;
    const kind = kindNamed(options.getSubcommand());
    const difficulty = gradeNamed(options.getString("difficulty"));
    const size = options.getInteger("size") ?? undefined;
    const sizes = sizesWith(kind, difficulty);
    if (size === undefined || sizes.includes(size)) return practise(call, kind, difficulty, size);
    const name = [difficulty, OFFERS[kind].title].filter(Boolean).join(" ");
    throw new Refusal(`For ${name}, choose size ${listOf(sizes, "or")}.`);
  },
};

export const PRACTICE_ACTIONS: Actions = {
  practice: {
    answer: "private",
    run: (call, [kind, grade, size]) =>
      practise(call, kindNamed(kind), gradeNamed(grade), Number(size)),
  },
};
