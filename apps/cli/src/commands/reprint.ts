import { readReprintCode } from "@gridwright/generator/internal";
import { type Define, examples } from "../command.ts";
import { addOutputFlags, jobsFlag } from "../flags.ts";
import { FORMATS } from "../formats/format.ts";
import { type MakeFlags, makeBoards } from "../make-boards.ts";

export const define: Define = (command) => {
  command
    .description("make the boards of a printed sheet again")
    .argument("<code>", "the reprint code at the foot of the sheet")
    .addOption(jobsFlag());
  addOutputFlags(command, FORMATS)
    .addHelpText("after", examples("gridwright reprint g1-queens-8-medium-6-k3x9 --out again.pdf"))
    .action((code: string, flags: MakeFlags) => makeBoards(readReprintCode(code), flags));
};
