import { LIMITS } from "@gridwright/core";
import { type PrintedBoard, type PrintOptions, printPages } from "@gridwright/render/internal";
import { renderPdf } from "@gridwright/runtime";
import { UsageError } from "../exit.ts";
import { openDestination } from "../io/destination.ts";
import { refuseTerminal, type Writer } from "./writers.ts";

export interface SheetFlags extends Omit<PrintOptions, "perPage" | "example"> {
  readonly perPage?: string;
  readonly answers?: boolean;
  readonly workedExample?: boolean;
}

export function sheetWriter(
  out: string | undefined,
  { paper, perPage, title, code, answers, workedExample }: SheetFlags,
): Writer {
  refuseTerminal(out, "pdf");
  const destination = openDestination(out);
  const boards: PrintedBoard[] = [];
  return {
    async add(bodies) {
      for (const board of bodies as PrintedBoard[])
        boards.push(answers === false ? { ...board, solution: undefined } : board);
      if (boards.length > LIMITS.printedBoards)
        throw new UsageError(`A PDF holds at most ${LIMITS.printedBoards} boards.`);
    },
    async finish() {
      if (boards.length === 0) return destination.discard();
      const pages = printPages(boards, {
        paper,
        title,
        code,
        example: workedExample,
        perPage: perPage ? Number(perPage) : undefined,
      });
      await destination.write(await renderPdf(pages));
      await destination.commit();
    },
    abandon: () => destination.discard(),
  };
}
