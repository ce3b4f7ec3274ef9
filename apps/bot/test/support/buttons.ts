import {
  applyAction,
  controlsOf,
  gameState,
  interpret,
  NEW_GAME,
  puzzleInfo,
} from "@gridwright/core";
import { buttonsOf, selectsOf } from "@gridwright/stand-in";
import { labelsOf } from "./club.ts";

/** The cells that a player must fill, each with its value. Crosses are left out. */
export function movesOf({ puzzle, solution }) {
  const { givens } = puzzleInfo(puzzle);
  const hasCrosses = controlsOf(puzzle).automaticCrosses;
  return solution.flatMap((value, cell) =>
    givens[cell] !== null || (hasCrosses && value === 0) ? [] : { cell, value },
  );
}

/** The keys that draw a path, whose cells hold their links as bits. */
function keysAlong({ puzzle, solution }, game = NEW_GAME) {
  const state = gameState(puzzle, game);
  for (const { key, name } of controlsOf(puzzle).buttons.keys) {
    const { edits } = interpret(puzzle, state, { type: "press", key });
    const adds = ({ cell, value }) =>
      value > state.position[cell] && (value & solution[cell]) === value;
    if (edits.length === 0 || !edits.every(adds)) continue;
    return [
      name,
      ...keysAlong({ puzzle, solution }, applyAction(puzzle, game, { type: "turn", edits })),
    ];
  }
  return [];
}

/** What to press for these moves: a number is a cell, and a string is a button's label. */
function pressesFor(game, moves) {
  const { buttons, help } = controlsOf(game.puzzle);
  const { solution } = game;
  if (buttons.cells === "none") return keysAlong(game);
  if (help.anchored) {
    return [...new Set(solution)].flatMap((value) => [
      solution.indexOf(value),
      solution.lastIndexOf(value),
    ]);
  }
  const named = (keys, value) => keys.filter((key) => key.value === value).map(({ name }) => name);
  return moves.flatMap(({ cell, value }) => [
    ...named(buttons.brushes, value),
    cell,
    ...named(buttons.keys, value),
  ]);
}

/** Makes moves with the board's own buttons, in whichever layout it has. Gives every answer's text. */
export async function tapOut(club, person, game, moves = movesOf(game)) {
  const { message, puzzle } = game;
  const { columns } = puzzleInfo(puzzle);
  const texts = [];
  const tap = async (label) => {
    club.pass(100);
    texts.push((await person.press(message, label)).text);
  };
  const pick = async (cell) => {
    const row = Math.floor(cell / columns);
    if (!labelsOf(message).includes("c1")) return tap(buttonsOf(message)[cell]);
    if (selectsOf(message).length > 0) await person.select(message, String(row));
    else await tap(`r${row + 1}`);
    await tap(`c${(cell % columns) + 1}`);
  };
  for (const press of pressesFor(game, moves))
    await (typeof press === "number" ? pick : tap)(press);
  return texts;
}
