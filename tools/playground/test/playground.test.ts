import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { readPuzzle, solve } from "@gridwright/core";
import { workspacePath } from "@gridwright/testing";
import { expect, onTestFinished, test, vi } from "vitest";

/** Runs what `npm start` runs, in an empty folder so that no `.env` is found. */
function startPlayground() {
  const folder = mkdtempSync(join(tmpdir(), "gridwright-test-"));
  const program = ["tools/launch/run.mjs", "tools/playground/src/main.ts"].map((path) =>
    workspacePath(path),
  );
  const child = spawn(process.execPath, program, {
    cwd: folder,
    env: { ...process.env, DISCORD_TOKEN: "", TMPDIR: folder },
    stdio: ["pipe", "pipe", "inherit"],
  });
  onTestFinished(() => {
    child.kill();
    rmSync(folder, { recursive: true });
  });
  let screen = "";
  child.stdout.setEncoding("utf8").on("data", (text) => (screen += text));
  return {
    type: (...lines) => child.stdin.write(`${lines.join("\n")}\n`),
    shown: (pattern) => vi.waitUntil(() => screen.match(pattern), { timeout: 120_000 }),
    async end() {
      child.stdin.end();
      expect(await once(child, "close")).toEqual([0, null]);
      return screen;
    },
  };
}

test("says that there is no token, answers piped lines, and exits when they end", async () => {
  const playground = startPlayground();
  playground.type(
    "/solve AABB ACBB CCDB CDDD",
    "press Explain",
    "/solve",
    "AAAA",
    "BBBB",
    "CCCC",
    "DDDD",
  );
  const screen = await playground.end();
  expect(screen).toMatch(/^DISCORD_TOKEN is not set/);
  expect(screen).toMatch(/exactly one solution[\s\S]*step 1 of[\s\S]*form:[\s\S]*several/i);
});

test("shows setup, the post, a whole game and the leaderboard", async () => {
  const playground = startPlayground();
  playground.type("/setup time:09:00 zone:Europe/Paris", "press Post now");
  const [, post] = await playground.shown(/\(in #puzzles\)\n([^└]*)└/);
  const grid = post
    .split("\n")
    .filter((line) => line.includes("\u20e3"))
    .join("\n")
    .replaceAll("│ ", "");
  const [columns] = solve(readPuzzle(grid).puzzle).solutions;
  playground.type(
    "press Play",
    "press Hint",
    "press Take a hint",
    "press Type",
    columns.map((column) => column + 1).join(" "),
    "",
    "/leaderboard",
  );
  expect(await playground.end()).toMatch(
    /opens the Activity[\s\S]*#link=[\s\S]*Look at[\s\S]*solved in[\s\S]*\/leaderboard[\s\S]*🥇 you/,
  );
});

test("serves the Activity at the address that it prints, to any member", async () => {
  const playground = startPlayground();
  const [address] = await playground.shown(/http:\/\/127\.0\.0\.1:\d+\/discord\S*/);
  const frameAt = async (page) => {
    const [, source] = (await (await fetch(page)).text()).match(/<iframe [^>]*src="([^"]+)"/);
    return new URL(source, page);
  };
  const frames = [await frameAt(address), await frameAt(address.replace("=you", "=Bo"))];
  expect(new Set(frames.map(({ searchParams }) => searchParams.get("instance_id"))).size).toBe(1);
  expect(await (await fetch(frames[0])).text()).toContain("<title>Gridwright</title>");
  await playground.end();
});

test("names what it does not understand, and goes on", async () => {
  const playground = startPlayground();
  playground.type("/chess", "press Nothing", "help");
  expect(await playground.end()).toMatch(
    /Choose one of: \/daily[\s\S]*no button "Nothing"[\s\S]*wait 2h/,
  );
});

test("the demos show a week's ending and a race", async () => {
  const playground = startPlayground();
  playground.type("demo week", "demo race");
  const screen = await playground.end();
  expect(screen).toMatch(/4 solved\n│ 🥇[\s\S]*takes the lead[\s\S]*👑 Champion of the week/);
  expect(screen).toMatch(/Racing: Amara, Bo and Chen[\s\S]*█░[\s\S]*Head to head: Chen 1–0 Amara/);
});
