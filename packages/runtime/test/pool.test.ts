import { PuzzleError, solve } from "@gridwright/core";
import { afterAll, expect, test } from "vitest";
import { BusyError, createPool } from "../src/index.ts";

const board = { kind: "queens", size: 4, regions: ["AABB", "ACBB", "CCDB", "CDDD"] };
const blank = { kind: "sudoku", size: 9, grid: ".".repeat(81) };
const ENDLESS = { limit: Number.POSITIVE_INFINITY, maxSteps: Number.MAX_SAFE_INTEGER };

const pool = createPool({ threads: 1, maxQueue: 1 });
afterAll(() => pool.close());

test("a worker gives what the function gives", async () => {
  expect(await pool.run("solve", [board])).toEqual(solve(board));
});

test("a refusal keeps its class, code and place", async () => {
  const error = await pool.run("solve", [{ ...board, size: 5 }]).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(PuzzleError);
  expect(error).toMatchObject({ code: "invalid-puzzle", place: { field: "size" } });
});

test("a refusal keeps its draft", async () => {
  const error = await pool
    .run("readAndColour", ["AABB/ACBB/CCDB/EDDD", {}])
    .catch((thrown) => thrown);
  expect(error.draft).toMatchObject({ kind: "queens", size: 4 });
});

test("a full queue says busy, and cancelling a search frees its thread", async () => {
  const cancel = new AbortController();
  const endless = pool.run("solve", [blank, ENDLESS], { signal: cancel.signal });
  const waiting = pool.run("solve", [board]);
  await expect(pool.run("solve", [board])).rejects.toBeInstanceOf(BusyError);
  cancel.abort();
  await expect(endless).rejects.toMatchObject({ name: "AbortError" });
  expect((await waiting).count).toBe(1);
  expect(pool.pending).toBe(0);
});
