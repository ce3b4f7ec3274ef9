import {
  type PrintedBoard,
  type PrintOptions,
  printPages,
  type ThemeName,
} from "@gridwright/render";
import { renderPdf } from "@gridwright/runtime";
import { openDestination } from "../io/destination.ts";
import { refuseTerminal, refuseTooMany, type Writer } from "./writers.ts";

export interface SheetFlags extends Omit<PrintOptions, "perPage" | "example" | "theme"> {
  readonly theme?: ThemeName;
  readonly perPage?: string;
  readonly answers?: boolean;
  readonly workedExample?: boolean;
}

export function sheetWriter(out: string | undefined, flags: SheetFlags): Writer {
  const { paper, perPage, title, code, answers, theme, firstNumber, book } = flags;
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
        firstNumber,
        book,
        example: flags.workedExample,
        theme: theme === "dark" ? "light" : theme,
        // Unless they are turned off, these follow the layout.
        nameLine: flags.nameLine ? undefined : flags.nameLine,
        permission: flags.permission ? undefined : flags.permission,
        perPage: perPage ? Number(perPage) : undefined,
      });
      await destination.write(await renderPdf(pages));
      await destination.commit();
    },
    abandon: () => destination.discard(),
  };
}
