import { renderPng } from "@gridwright/runtime";
import { expect, test } from "vitest";
import { folderWith, gridwright, QUEENS, TWO_SOLUTIONS } from "./gridwright.ts";

function pictureOf(text, position) {
  return renderPng({ kind: "queens", size: 4, regions: text.trim().split("\n") }, { position });
}

test("solves a screenshot", async () => {
  const cwd = folderWith({ "shot.png": await pictureOf(QUEENS) });
  const { stdout, stderr, status } = gridwright("solve shot.png --format text", { cwd });
  expect(stderr).toContain("the picture shows AABB/ACBB/CCDB/CDDD");
  expect(stdout).toContain("2 4 1 3");
  expect(status).toBe(0);
});

test("starts from the marks in a picture on standard input", async () => {
  const input = await pictureOf(QUEENS, [null, 1, ...Array(14).fill(null)]);
  expect(gridwright("check -", { input }).stdout).toMatch(/3 moves to go/);
});

test("hints at a misplaced crown", async () => {
  const cwd = folderWith({ "shot.png": await pictureOf(QUEENS, [1, ...Array(15).fill(null)]) });
  expect(gridwright("hint shot.png", { cwd }).stdout).toMatch(/mistake.*r1c1/is);
});

test("reads a board that has two solutions, and says so", async () => {
  const cwd = folderWith({ "shot.png": await pictureOf(TWO_SOLUTIONS) });
  const { stdout } = gridwright("solve shot.png --format json", { cwd });
  expect(JSON.parse(stdout).solutions).toBe(2);
});

test("names a file that is cut short", async () => {
  const cwd = folderWith({ "shot.png": (await pictureOf(QUEENS)).subarray(0, 900) });
  const { stderr, status } = gridwright("hint shot.png", { cwd });
  expect(stderr).toMatch(/shot\.png.*cut short/);
  expect(status).toBe(2);
});
