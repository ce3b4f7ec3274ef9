import { LIMITS } from "@gridwright/core";
import {
  type BookPlan,
  type PackRequest,
  randomSeed,
  readReprintCode,
  writeReprintCode,
} from "@gridwright/generator";
import type { PrintedBoard } from "@gridwright/render";
import { useCallback, useLayoutEffect, useState } from "preact/hooks";
import { readBoard } from "../open/read-board.ts";
import { type Choice, choiceLike } from "../play/choice.ts";
import { hasBoard, type Route, replaceAddress } from "../route.ts";
import { loadFields, saveFields } from "../storage/fields.ts";
import { latestGame } from "../storage/games.ts";
import { attempt } from "../storage/store.ts";
import { run } from "../work/run.ts";
import { pause, useJob } from "../work/use-job.ts";

type PrintRequest = PackRequest | BookPlan;

interface Boards {
  readonly boards: readonly PrintedBoard[];
  /** What they were made from, unless a link brought them. */
  readonly request?: PrintRequest;
  readonly code?: string;
  /** A doubt about the code that they were made from. */
  readonly caution?: string;
}

/** Lets a count be typed before its boards are made. */
const DEBOUNCE_MS = 150;

/** A set in which no board repeats another. */
export function freshSet(choice: Choice, count = 4): PackRequest {
  return { ...choice, count, distinct: true, designed: true, seed: randomSeed(Math.random) };
}

export function countOf(request: PrintRequest): number {
  const parts = "sections" in request ? request.sections.flatMap(({ parts }) => parts) : [request];
  return parts.reduce((sum, { count }) => sum + count, 0);
}

/** What was printed last, or else boards like the latest game. */
function storedRequest(): PrintRequest {
  const { code } = loadFields("print", { code: "" });
  return attempt(() => readReprintCode(code).request) ?? freshSet(choiceLike(latestGame()));
}

/** The boards to print: those that are asked for, those that a code names, or a link's one board. */
export function useBoards(route: Route) {
  const [wanted, setWanted] = useState(storedRequest);
  const [made, setMade] = useState<Boards>({ boards: [] });
  const [progress, setProgress] = useState(0);
  const job = useJob();
  const { start } = job;

  /** `ask` may throw, as it does for a mistyped code or plan. */
  const make = useCallback(
    (ask: () => { request: PrintRequest; caution?: string }) =>
      start(async (signal) => {
        const { request, caution } = ask();
        if (countOf(request) > LIMITS.printedBoards)
          throw new Error(`A print holds at most ${LIMITS.printedBoards} boards.`);
        setWanted(request);
        setProgress(0);
        const code = writeReprintCode(request);
        await pause(DEBOUNCE_MS, signal);
        const boards = await run("boardsFor", [request], signal, setProgress);
        setMade({ boards, request, code, caution });
        saveFields("print", { code });
        replaceAddress(`#print&code=${encodeURIComponent(code)}`);
      }),
    [start],
  );
  useLayoutEffect(() => {
    const { code } = route;
    if (!hasBoard(route))
      return make(() =>
        code === undefined ? { request: storedRequest() } : readReprintCode(code),
      );
    start(async (signal) => {
      const { puzzle } = await readBoard(route, signal);
      if (puzzle.kind === "colouring") throw new Error("A map cannot be printed as a worksheet.");
      setMade({ boards: [await run("printedAlone", [puzzle], signal)] });
    });
  }, [route, start, make]);
  // After a cancelled or failed request the old boards are what prints, so the choices go back.
  const request = job.busy ? wanted : (made.request ?? wanted);
  return { request, made, progress, job, make };
}
