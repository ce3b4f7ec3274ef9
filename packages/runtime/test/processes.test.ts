import { PuzzleError, solve } from "@gridwright/core";
import { expect, onTestFinished, test, vi } from "vitest";
import { createPool } from "../src/index.ts";

const board = { kind: "queens", size: 4, regions: ["AABB", "ACBB", "CCDB", "CDDD"] };

const ODD_TASKS = `
const tasks = {
  pid: () => process.pid,
  crash: () => process.kill(process.pid, "SIGKILL"),
  fail() { throw new RangeError("Out of range."); },
  hang: () => new Promise(() => {}),
};
export default async ({ task }) => ({ value: await tasks[task]() });`;

function isolatedPool(options) {
  const pool = createPool({ threads: 1, isolated: true, ...options });
  onTestFinished(() => pool.close());
  return pool;
}

const oddPool = () =>
  isolatedPool({ entry: new URL(`data:text/javascript,${encodeURIComponent(ODD_TASKS)}`) });

test("answers, refusals and pictures come back from another process", async () => {
  const pool = isolatedPool();
  expect(await pool.run("solve", [board])).toEqual(solve(board));
  await expect(pool.run("solve", [{ ...board, size: 5 }])).rejects.toBeInstanceOf(PuzzleError);
  const { puzzle } = await pool.run("readImage", [await pool.run("renderPng", [board])]);
  expect(puzzle.regions).toEqual(board.regions);
});

test("an error leaves the process, and a crash fails only its own task", async () => {
  const pool = oddPool();
  const tasks = ["pid", "fail", "pid", "crash", "pid"].map((task) => pool.run(task, []));
  const [first, failed, second, crashed, third] = await Promise.allSettled(tasks);
  expect(failed.reason).toBeInstanceOf(RangeError);
  expect(second.value).toBe(first.value);
  expect(crashed.reason.message).toContain("SIGKILL");
  expect(third.value).toBeTypeOf("number");
  expect(third.value).not.toBe(first.value);
});

test("cancelling frees the place, and closing rejects the rest and ends the process", async () => {
  const pool = oddPool();
  const cancelled = pool.run("hang", [], { signal: AbortSignal.timeout(50) });
  await expect(cancelled).rejects.toMatchObject({ name: "AbortError" });
  const pid = await pool.run("pid", []);
  const rest = Promise.allSettled([pool.run("hang", []), pool.run("pid", [])]);
  await pool.close();
  expect((await rest).map(({ status }) => status)).toEqual(["rejected", "rejected"]);
  await vi.waitFor(() => expect(() => process.kill(pid, 0)).toThrow("ESRCH"));
});
