import { type Choice, type Puzzle, PuzzleError, restoredDraft, withGivens } from "@gridwright/core";
import { useCallback, useLayoutEffect, useState } from "preact/hooks";
import { type OpenedBoard, readBoard } from "../open/read-board.ts";
import { hasBoard, openSource, type Route, relabel } from "../route.ts";
import { useJob } from "../work/use-job.ts";
import type { Drafting } from "./use-draft.ts";

interface Choices {
  readonly choices: readonly Choice[];
  readonly chosen?: Choice;
}

const FIRST_READING: Choice = { label: "it was at first", options: {} };

interface Imported extends OpenedBoard {
  /** Why the reader did not accept it. */
  readonly doubt?: string;
}

/** A board that was refused, such as one with a region too many, may be opened and mended. */
function halfMade(error: unknown): Imported {
  if (error instanceof PuzzleError && error.draft)
    return { puzzle: error.draft as Puzzle, doubt: error.message };
  throw error;
}

/** Reads into the editor whatever the route holds: a link's board, a paste or a file. */
export function useImport(route: Route, { draft, open }: Drafting) {
  const job = useJob();
  const { start, dismiss } = job;
  const [reading, setReading] = useState<Imported>();
  /** Every reading on offer, which the reader lists only until one is chosen, and the one in force. */
  const [{ choices, chosen }, setChoices] = useState<Choices>({ choices: [] });
  const read = useCallback(
    (choice?: Choice) =>
      start(async (signal) => {
        setChoices((known) => ({ choices: choice ? known.choices : [], chosen: choice }));
        const opened = await readBoard(route, signal, choice?.options).catch((error) => {
          if (error instanceof PuzzleError && error.choices.length > 0)
            setChoices({ choices: error.choices });
          return halfMade(error);
        });
        if (opened.puzzle.kind === "colouring")
          return openSource("watch", JSON.stringify(opened.puzzle));
        if (opened.alternatives && !choice)
          setChoices({ choices: [FIRST_READING, ...opened.alternatives], chosen: FIRST_READING });
        const puzzle = restoredDraft(opened.puzzle);
        setReading({ ...opened, puzzle });
        open(puzzle, opened.position && withGivens(puzzle, opened.position));
      }),
    [route, start, open],
  );
  useLayoutEffect(() => {
    if (!hasBoard(route)) return;
    read();
    // A reload must bring back the edits, not the board as it came.
    relabel("#create");
  }, [route, read]);
  // Once the board has changed, a paste that failed is old news.
  useLayoutEffect(dismiss, [draft]);

  return {
    job,
    /** How the board in hand was read, until it is edited. */
    reading: reading?.puzzle === draft.puzzle ? reading : undefined,
    choices: choices.filter((choice) => choice !== chosen),
    choose: read,
  };
}

export type Import = ReturnType<typeof useImport>;
