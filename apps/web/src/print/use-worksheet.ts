import { LIMITS } from "@gridwright/core";
import type { BatchRequest } from "@gridwright/generator";
import { readReprintCode, writeReprintCode } from "@gridwright/generator/internal";
import type { PrintedBoard } from "@gridwright/render/internal";
import { useCallback, useLayoutEffect, useState } from "preact/hooks";
import { type Route, relabel } from "../route.ts";
import { savedGames } from "../storage/games.ts";
import { choiceLike } from "../ui/board-choice.tsx";
import { run } from "../work/run.ts";
import { useJob } from "../work/use-job.ts";
import { freshSet } from "./boards-card.tsx";

interface Worksheet {
  readonly boards: readonly PrintedBoard[];
  /** What they were made from, unless a link brought them. */
  readonly request?: BatchRequest;
  readonly code?: string;
}

async function sheetOfOne(text: string, signal: AbortSignal): Promise<Worksheet> {
  const { puzzle } = await run("read", [text], signal);
  if (puzzle.kind === "colouring") throw new Error("A map cannot be printed as a worksheet.");
  const { diagnosis, difficulty } = await run("assess", [puzzle], signal);
  const solution = diagnosis.status === "unique" ? diagnosis.solution : undefined;
  return { boards: [{ puzzle, solution, label: difficulty ?? undefined }] };
}

/** The boards to print: a set that is asked for, one that a code names, or a link's one board. */
export function useWorksheet(route: Route) {
  const [ordered, setOrdered] = useState(() => freshSet(choiceLike(savedGames()[0])));
  const [sheet, setSheet] = useState<Worksheet>({ boards: [] });
  const [made, setMade] = useState(0);
  const job = useJob();
  const { start } = job;

  const order = useCallback(
    (wish: BatchRequest | string) =>
      start(async (signal) => {
        const wanted =
          typeof wish === "string" ? readReprintCode(wish.replace(/^\s*reprint:/i, "")) : wish;
        if (wanted.count > LIMITS.printedBoards)
          throw new Error(`A print holds at most ${LIMITS.printedBoards} boards.`);
        setOrdered(wanted);
        setMade(0);
        const code = writeReprintCode(wanted);
        const boards = await run("worksheet", [wanted], signal, (count) => setMade(Number(count)));
        setSheet({ boards, request: wanted, code });
        relabel(`#print&code=${encodeURIComponent(code)}`);
      }),
    [start],
  );
  useLayoutEffect(() => {
    const { puzzle, code } = route;
    if (puzzle !== undefined) start(async (signal) => setSheet(await sheetOfOne(puzzle, signal)));
    else order(code ?? freshSet(choiceLike(savedGames()[0])));
  }, [route, start, order]);
  // After a cancelled or failed order the old sheet is what prints, so the choices go back to it.
  const request = job.busy ? ordered : (sheet.request ?? ordered);
  return { request, sheet, made, job, order };
}
