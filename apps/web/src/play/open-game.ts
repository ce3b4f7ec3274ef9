import { applyAction, check, type Puzzle, PuzzleError, sentence } from "@gridwright/core";
import { type OpenedBoard, readBoard } from "../open/read-board.ts";
import { hasBoard, openSource, type Route } from "../route.ts";
import { gameOn, isSolved, latestGame, restarted, type SavedGame } from "../storage/games.ts";
import { run } from "../work/run.ts";
import { dailyGame } from "./daily.ts";

export interface OpenedGame {
  readonly saved: SavedGame;
  /** What the player should know about how it was read. */
  readonly note?: string;
}

/** A newcomer's board is ready made, so that it shows without waiting for the generator. */
const FIRST_BOARD: Puzzle = {
  kind: "queens",
  size: 6,
  regions: ["AAAAAB", "ACCCCB", "ACDDCB", "ACDDCE", "ACFFCE", "AAAFEE"],
};

const ALREADY_SOLVED = "That board was already solved, so here it is without its marks.";

function gameFrom(puzzle: Puzzle, opened: OpenedBoard): OpenedGame {
  const { position, difficulty, notation, assumptions = [] } = opened;
  const known = gameOn(puzzle);
  const saved = { ...known, difficulty: known.difficulty ?? difficulty };
  const note = notation && [`Read from ${notation}.`, ...assumptions.map(sentence)].join(" ");
  if (!position) return { saved, note };
  if (check(puzzle, position).status === "solved")
    return { saved, note: [note, ALREADY_SOLVED].filter(Boolean).join(" ") };
  const before = isSolved(saved) ? restarted(saved) : saved;
  // The position is one more turn, so Undo brings back the player's own.
  const game = applyAction(puzzle, before.game, { type: "position", position });
  return { saved: { ...before, game, headStart: before.headStart || game !== before.game }, note };
}

async function importedGame(route: Route, signal: AbortSignal): Promise<OpenedGame | undefined> {
  try {
    const opened = await readBoard(route, signal);
    const { puzzle } = opened;
    if (puzzle.kind !== "colouring") return gameFrom(puzzle, opened);
    openSource("watch", JSON.stringify(puzzle));
  } catch (error) {
    // Create can ask which reading is meant, and can open a board that needs mending.
    const isForCreate = error instanceof PuzzleError && (error.choices.length > 0 || error.draft);
    const source = route.source ?? route.puzzle;
    if (!isForCreate || source === undefined) throw error;
    openSource("create", source);
  }
  return undefined;
}

/** The game that a route leads to. There is none if the route is passed on to another view. */
export async function openGame(route: Route, signal: AbortSignal): Promise<OpenedGame | undefined> {
  const { request, day } = route;
  if (request && day) return { saved: await dailyGame(day, request.kind, signal) };
  if (request) {
    const { puzzle, difficulty, seed } = await run("generate", [request], signal);
    const isFirstOfSeed = !request.index && !request.designed;
    return { saved: { ...gameOn(puzzle), difficulty, seed: isFirstOfSeed ? seed : undefined } };
  }
  if (hasBoard(route)) return importedGame(route, signal);
  return { saved: latestGame() ?? { ...gameOn(FIRST_BOARD), difficulty: "easy" } };
}
