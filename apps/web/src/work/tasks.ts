// All that may take a while. It runs in a worker, so what goes in and comes out is plain data.
import {
  diagnose,
  explain,
  grade,
  hint,
  type Position,
  type Puzzle,
  positionOf,
  type Reading,
  type ReadOptions,
  readPosition,
  readPuzzle,
  solve,
} from "@gridwright/core";
import { validated } from "@gridwright/core/internal";
import {
  type BatchRequest,
  type GenerateRequest,
  generate,
  generateBatch,
} from "@gridwright/generator";
import type { PrintedBoard } from "@gridwright/render/internal";
import type { Subject, Switches } from "../watch/subject.ts";

/** `tell` sends a result that is worth showing before the task has ended. */
export const tasksOf = (tell: (news: unknown) => void) => ({
  explain,
  hint: (puzzle: Puzzle, position: Position) => hint(puzzle, position),

  generate(request: GenerateRequest) {
    const board = generate(request);
    return { puzzle: validated<Puzzle>(board), difficulty: board.difficulty };
  },

  worksheet(request: BatchRequest) {
    const boards: PrintedBoard[] = [];
    for (const board of generateBatch(request)) {
      const solution = board.solution ? positionOf<Puzzle>(board, board.solution) : undefined;
      tell(
        boards.push({
          puzzle: validated<Puzzle>(board),
          solution,
          label: board.difficulty ?? undefined,
        }),
      );
    }
    return boards;
  },

  solve(puzzle: Puzzle) {
    const startedAt = performance.now();
    const { count, solutions, gaveUp } = solve(puzzle);
    const tookMs = performance.now() - startedAt;
    return { count, gaveUp, tookMs, solution: count > 0 ? positionOf(puzzle, solutions[0]) : null };
  },

  assess(puzzle: Puzzle) {
    const diagnosis = diagnose(puzzle);
    return { diagnosis, difficulty: diagnosis.status === "unique" ? grade(puzzle) : null };
  },

  read(text: string, options?: ReadOptions, progress?: string): Reading {
    const reading = readPuzzle(text, options);
    if (!progress || reading.puzzle.kind === "colouring") return reading;
    return { ...reading, position: readPosition(reading.puzzle, progress) };
  },

  async readPicture(picture: Blob) {
    return (await import("@gridwright/browser")).readPicture(picture);
  },

  async record(subject: Subject, switches: Switches) {
    return (await import("../watch/recording.ts")).record(subject, switches);
  },

  async measure(subject: Subject, switches: Switches) {
    return (await import("../watch/recording.ts")).measure(subject, switches);
  },
});

export type Tasks = ReturnType<typeof tasksOf>;
