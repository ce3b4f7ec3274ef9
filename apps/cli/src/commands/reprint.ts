import { readReprintCode } from "@gridwright/generator";
import { type Define, examples } from "../command.ts";
import { addOutputFlags, jobsFlag } from "../flags.ts";
import { FORMATS } from "../formats/format.ts";
import { note } from "../io/terminal.ts";
import { type MakeFlags, makeBoards } from "../make-boards.ts";

export const define: Define = (command) => {
  command
    .description("make the boards of a printed sheet or book again")
    .argument("<code...>", "the reprint code at the foot of the sheet")
    .addOption(jobsFlag());
  addOutputFlags(command, FORMATS)
    .addHelpText(
      "after",
      examples("gridwright reprint gw-queens-8-medium-6-k3x9-3z --out again.pdf"),
    )
    .action((words: string[], flags: MakeFlags) => {
      const { request, caution } = readReprintCode(words.join(" "));
      if (caution) note(caution);
      return makeBoards(request, flags);
    });
};
