import { controlsOf, puzzleInfo } from "@gridwright/core";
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

/** Makes moves with the board's own buttons, in whichever layout it has. Gives every answer's text. */
export async function tapOut(club, person, game, moves = movesOf(game)) {
  const { message, puzzle } = game;
  const { columns } = puzzleInfo(puzzle);
  const { brushes, keys } = controlsOf(puzzle).buttons;
  const texts = [];
  const tap = async (label) => {
    club.pass(100);
    texts.push((await person.press(message, label)).text);
  };
  const tapKey = async (among, value) => {
    const key = among.find((each) => each.value === value);
    if (key) await tap(key.name);
  };
  for (const { cell, value } of moves) {
    const row = Math.floor(cell / columns);
    const isDirect = !labelsOf(message).includes("c1");
    await tapKey(brushes, value);
    if (selectsOf(message).length > 0) await person.select(message, String(row));
    else if (!isDirect) await tap(`r${row + 1}`);
    await tap(isDirect ? buttonsOf(message)[cell] : `c${(cell % columns) + 1}`);
    await tapKey(keys, value);
  }
  return texts;
}
