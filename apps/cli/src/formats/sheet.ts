import { type PrintedBoard, type PrintOptions, printPages } from "@gridwright/render/internal";
import { renderPdf } from "@gridwright/runtime";
import { openDestination } from "../io/destination.ts";
import { refuseTerminal, refuseTooMany, type Writer } from "./writers.ts";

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
      for (const board of bodies as (PrintedBoard | undefined)[]) {
        if (board) boards.push(answers === false ? { ...board, solution: undefined } : board);
      }
      refuseTooMany(out, "pdf", boards.length);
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
