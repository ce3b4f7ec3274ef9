import {
  type Choice,
  type Puzzle,
  PuzzleError,
  restoredDraft,
  type Spot,
  type Target,
  targetLabel,
  withGivens,
} from "@gridwright/core";
import { useCallback, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { type OpenedBoard, readBoard } from "../open/read-board.ts";
import { hasBoard, openSource, type Route, replaceAddress } from "../route.ts";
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
  /** The parts of a picture that may have been misread. */
  readonly doubtful?: Spot;
  /** The key of the draft that it became. */
  readonly key?: string;
}

/** A board that was refused, such as one with a region too many, may be opened and mended. */
function halfMade(error: unknown): Imported {
  if (!(error instanceof PuzzleError && error.draft)) throw error;
  // A picture's message goes on to show the board as text, which the editor does better.
  const [doubt] = error.message.split("\n");
  return { puzzle: error.draft as Puzzle, doubt, doubtful: error.place.spot };
}

/** A doubtful part stays marked until it is changed. */
function stillDoubtful({ puzzle, doubtful }: Imported, edited: Puzzle): Spot | undefined {
  const isSame = (target: Target) =>
    targetLabel(puzzle as Puzzle, target) === targetLabel(edited, target);
  return (
    doubtful && {
      cells: doubtful.cells.filter((cell) => isSame({ type: "cell", cell })),
      sides: doubtful.sides?.filter((cells) => isSame({ type: "side", cells })),
      clues: doubtful.clues?.filter((clue) => isSame({ type: "clue", ...clue })),
    }
  );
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
        const key = open(puzzle, opened.position && withGivens(puzzle, opened.position));
        setReading({ ...opened, puzzle, key });
      }),
    [route, start, open],
  );
  useLayoutEffect(() => {
    if (!hasBoard(route)) return;
    read();
    // A reload must bring back the edits, not the board as it came.
    replaceAddress("#create");
  }, [route, read]);
  // Once the board has changed, a paste that failed no longer matters.
  useLayoutEffect(dismiss, [draft]);
  const doubtful = useMemo(
    () => (reading?.key === draft.key ? stillDoubtful(reading, draft.puzzle) : undefined),
    [reading, draft],
  );

  return {
    job,
    doubtful,
    /** How the board in hand was read, until it is edited. */
    reading: reading?.puzzle === draft.puzzle ? reading : undefined,
    choices: choices.filter((choice) => choice !== chosen),
    choose: read,
  };
}

export type Import = ReturnType<typeof useImport>;
