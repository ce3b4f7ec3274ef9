import { lessons } from "@gridwright/core";
import { generatePractice, OFFERS } from "@gridwright/generator";
import { selectsOf } from "@gridwright/stand-in";
import { expect, test } from "vitest";
import { positionIn } from "../src/play/play.ts";
import { labelsOf, sharedClub } from "./support/club.ts";

const club = sharedClub();

test.each(Object.keys(OFFERS))(
  "/learn lists every technique of %s, and teaches the first",
  async (kind) => {
    const person = club.server().member();
    const known = lessons(kind);
    const { message } = await person.command("learn", { kind });
    expect(selectsOf(message)[0].options.map(({ value }) => value)).toEqual(
      known.map(({ name }) => name),
    );
    expect((await person.select(message, known[0].name)).text).toContain(known[0].text);
  },
);

test("a lesson shows its step a stage at a time, then other positions, and one can be played", async () => {
  const person = club.server().member();
  const { name: technique, title } = lessons("sudoku").find(({ grade }) => grade === "medium");
  const practice = (index) =>
    generatePractice({ kind: "sudoku", technique, seed: "lesson", index });
  const suggested = await person.autocomplete(
    "learn",
    { kind: "sudoku", technique: title.slice(0, 4) },
    "technique",
  );
  expect(suggested.choices.map(({ value }) => value)).toContain(title);

  const { message, text } = await person.command("learn", {
    kind: "sudoku",
    technique: title.toUpperCase(),
  });
  for (const stage of practice(0).hint.stages) {
    expect(text).not.toContain(stage.text);
    expect((await person.press(message, labelsOf(message)[0])).text).toContain(stage.text);
  }
  expect((await person.press(message, "Another position")).text).toContain("Can you find it?");
  await person.press(message, "Play from here");
  const game = await club.db
    .selectFrom("games")
    .select("play")
    .where("userId", "=", person.user.id)
    .executeTakeFirst();
  const { puzzle, position } = practice(1);
  expect(positionIn(puzzle, JSON.parse(game.play))).toEqual(position);
  expect((await person.command("learn", { kind: "sudoku", technique: "luck" })).text).toContain(
    title,
  );
});
