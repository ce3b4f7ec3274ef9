import { DIFFICULTIES, type Difficulty, listOf } from "@gridwright/core";
import { OFFERS, type RecipeName } from "@gridwright/generator";
import { KIND_NAMES, kindNamed } from "../daily/kinds.ts";
import type { Actions, Call, Command } from "../discord/handler.ts";
import { Refusal } from "../errors.ts";
import { showBoard } from "../play/open.ts";
import { openFreshBoard } from "../play/sessions.ts";
import { playerCommand } from "./builders.ts";

function sizesWith(kind: RecipeName, grade?: Difficulty): number[] {
  const { practiceSizes, grades } = OFFERS[kind];
  return practiceSizes.filter((size) => !grade || grades[size].includes(grade));
}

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

/** Without a size: that of the daily of this grade, or else the smallest that has the grade. */
function chooseSize(kind: RecipeName, difficulty: Difficulty | undefined, wanted: number | null) {
  const { title, daily } = OFFERS[kind];
  const sizes = sizesWith(kind, difficulty);
  const usual = daily[difficulty ?? "medium"].size;
  const size = wanted ?? (sizes.includes(usual) ? usual : sizes[0]);
  if (sizes.includes(size)) return size;
  const name = [difficulty, title].filter(Boolean).join(" ");
  throw new Refusal(`For ${name}, choose size ${listOf(sizes, "or")}.`);
}

async function practise(call: Call, kindName: string, grade: string | null, wanted: number | null) {
  const { bot, player, interaction } = call;
  const kind = kindNamed(kindName);
  const difficulty = DIFFICULTIES.find((known) => known === grade);
  const size = chooseSize(kind, difficulty, wanted);
  await showBoard(call, () =>
    openFreshBoard(bot, interaction.id, player, { kind, size, difficulty }),
  );
}

export const play: Command = {
  data: definition(),
  run(call) {
    const { options } = call.interaction;
    const [grade, size] = [options.getString("difficulty"), options.getInteger("size")];
    return practise(call, options.getSubcommand(), grade, size);
  },
};

export const PRACTICE_ACTIONS: Actions = {
  practice: {
    answer: "private",
    run: (call, [kind, grade, size]) => practise(call, kind, grade, Number(size)),
  },
};
