import { addBatchFlags, type BatchFlags, runBatch } from "../batch.ts";
import { type Define, examples } from "../command.ts";
import { FORMATS } from "../formats/format.ts";

interface Flags extends BatchFlags {
  readonly dropMarks?: boolean;
  readonly dropColours?: boolean;
}

export const define: Define = (command) => {
  command
    .description("write puzzles in another notation, or draw them")
    .option("--drop-marks", "leave out the queens and crosses that are on a board")
    .option("--drop-colours", "leave out the colours that came with a Queens board");
  addBatchFlags(command, FORMATS)
    .addHelpText(
      "after",
      examples(
        'gridwright convert "AABB ACBB CCDB CDDD" --format puzzlink',
        "gridwright convert screenshot.png --format json --drop-marks",
        "gridwright convert sudokus.sdm --per-page 6 --out sheets.pdf",
      ),
    )
    .action((files: string[], flags: Flags) =>
      runBatch("convert", files, flags, {
        dropMarks: flags.dropMarks,
        dropColours: flags.dropColours,
      }),
    );
};
