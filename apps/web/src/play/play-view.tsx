import { playPosition } from "@gridwright/core/internal";
import type { GenerateRequest } from "@gridwright/generator";
import { seedFrom } from "@gridwright/generator/internal";
import { useLayoutEffect, useState } from "preact/hooks";
import { addressOf, type Route, relabel } from "../route.ts";
import { gameOn, type SavedGame, savedGames } from "../storage/games.ts";
import { choiceLike } from "../ui/board-choice.tsx";
import { Layout } from "../ui/layout.tsx";
import { Announcements, Progress } from "../ui/notice.tsx";
import { run } from "../work/run.ts";
import { useJob } from "../work/use-job.ts";
import { FreeGame, NewGameCard } from "./free-game.tsx";

async function generated(
  request: Omit<GenerateRequest, "seed"> & { seed?: string },
  signal: AbortSignal,
): Promise<SavedGame> {
  const { seed = seedFrom(Math.random), index } = request;
  const { puzzle, difficulty } = await run("generate", [{ ...request, seed }], signal);
  return { ...gameOn(puzzle), difficulty: difficulty ?? undefined, seed: index ? undefined : seed };
}

/** The game that an address leads to; none, if it holds a map, which is for watching. */
async function gameAt(route: Route, signal: AbortSignal): Promise<SavedGame | undefined> {
  if (route.request) return generated(route.request, signal);
  if (route.puzzle === undefined) return savedGames()[0] ?? generated(choiceLike(), signal);
  const { puzzle, position } = await run("read", [route.puzzle, {}, route.position], signal);
  if (puzzle.kind === "colouring") return void location.replace(addressOf("watch", puzzle));
  const saved = gameOn(puzzle);
  // A link's position is one more turn, so Undo brings back one's own.
  return position ? { ...saved, game: playPosition(puzzle, saved.game, position) } : saved;
}

export function PlayView({ route }: { route: Route }) {
  const [table, setTable] = useState<{ opened?: SavedGame; visit: number }>({ visit: 0 });
  const job = useJob();
  const { start } = job;
  useLayoutEffect(() => {
    start(async (signal) => {
      const opened = await gameAt(route, signal);
      if (!opened) return;

      relabel(addressOf("play", opened.puzzle));
      setTable(({ visit }) => ({ opened, visit: visit + 1 }));
    });
  }, [route, start]);

  const news = (
    <Progress
      job={job}
      doing={route.puzzle === undefined ? "Making a board" : "Reading the link"}
    />
  );
  if (table.opened) return <FreeGame key={table.visit} opened={table.opened} news={news} />;
  return (
    <Layout title="Play" stage={job.busy ? <div class="board vacant" /> : <p>No board is open.</p>}>
      <Announcements label="Messages">{news}</Announcements>
      {!job.busy && <NewGameCard />}
    </Layout>
  );
}
