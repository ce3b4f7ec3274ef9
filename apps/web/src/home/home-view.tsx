import { clockTime, puzzleInfo, viewGame } from "@gridwright/core";
import { OFFERS } from "@gridwright/generator";
import { useEffect, useMemo, useState } from "preact/hooks";
import { addressOfNewGame, choiceLike, KINDS } from "../play/choice.ts";
import { dailyGame, dailyName, dayOf } from "../play/daily.ts";
import { addressOf, go, openSource } from "../route.ts";
import {
  forgetGame,
  isSolved,
  isUnfinished,
  latestGame,
  type SavedGame,
  savedGames,
  saveGame,
} from "../storage/games.ts";
import { BoardChoice } from "../ui/board-choice.tsx";
import { Button, FileButton } from "../ui/buttons.tsx";
import { Card } from "../ui/layout.tsx";
import { Announcements, Progress } from "../ui/notice.tsx";
import { dayName, Tile, TileList } from "../ui/tile.tsx";
import { useJob } from "../work/use-job.ts";

function outcomeOf(saved: SavedGame): string | undefined {
  if (saved.firstResult) return `Solved in ${clockTime(saved.firstResult.elapsedMs)}`;
  if (!isSolved(saved)) return undefined;
  return saved.revealed ? "Solution shown" : `Solved in ${clockTime(saved.elapsedMs)}`;
}

function GameTile(props: { saved: SavedGame; day?: string; onRemove?(): void }) {
  const { saved, day, onRemove } = props;
  const { puzzle, difficulty, game } = saved;
  const { view, progress } = useMemo(() => viewGame(puzzle, game), [puzzle, game]);
  const { title, rows, columns } = puzzleInfo(puzzle);
  const outcome = outcomeOf(saved);
  const isBegun = isUnfinished(saved);
  return (
    <Tile
      href={addressOf("play", { puzzle, difficulty })}
      title={title}
      details={[outcome ?? `${rows}×${columns} ${difficulty ?? ""}`, day]}
      board={{ puzzle, position: view.position }}
      progress={isBegun ? progress : undefined}
      done={!isBegun && outcome !== undefined}
      onRemove={onRemove}
    />
  );
}

/** The date, which moves on while the page is left open overnight. */
function useToday(): string {
  const [today, setToday] = useState(() => dayOf(Date.now()));
  useEffect(() => {
    const update = () => setToday(dayOf(Date.now()));
    const timer = setInterval(update, 10_000);
    return () => clearInterval(timer);
  }, []);
  return today;
}

function NewGameCard() {
  const [choice, setChoice] = useState(() => choiceLike(latestGame()));
  return (
    <Card title="New game">
      <BoardChoice choice={choice} onChange={setChoice} />
      <Button look="primary" onClick={() => go(addressOfNewGame(choice))}>
        New {OFFERS[choice.kind].title} board
      </Button>
    </Card>
  );
}

export function HomeView() {
  const today = useToday();
  const [games, setGames] = useState(savedGames);
  const job = useJob();
  const { start } = job;
  // Making the boards now gives each tile its picture, and lets it open at once.
  useEffect(() => {
    start(async (signal) => {
      for (const kind of KINDS) {
        const saved = await dailyGame(today, kind, signal);
        if (saved.playedAt > 0) continue;
        saveGame(saved);
        setGames(savedGames());
      }
    });
  }, [start, today]);

  const dailies = KINDS.map((kind) => games.find(({ daily }) => daily === dailyName(today, kind)));
  const unfinished = games.filter((saved) => !dailies.includes(saved) && isUnfinished(saved));
  const remove = (saved: SavedGame) => {
    forgetGame(saved);
    setGames(savedGames());
  };
  const date = new Date(`${today}T12:00`).toLocaleDateString("en-GB", {
    weekday: "long",
    day: "numeric",
    month: "long",
  });
  return (
    <div class="layout home">
      <div class="cards">
        <section class="card" aria-label="Today">
          <div class="heading">
            <h1>Today</h1>
            <span class="aside">{date}</span>
          </div>
          <TileList>
            {KINDS.map((kind, index) => {
              const saved = dailies[index];
              return saved ? (
                <GameTile key={kind} saved={saved} />
              ) : (
                <Tile key={kind} href={`#kind=${kind}&day=${today}`} title={OFFERS[kind].title} />
              );
            })}
          </TileList>
          {job.problem && (
            <Announcements label="Messages">
              <Progress job={job} doing="Making today's boards" />
            </Announcements>
          )}
        </section>
        {unfinished.length > 0 && (
          <Card title="Unfinished">
            <TileList shown={8}>
              {unfinished.map((saved) => (
                <GameTile
                  key={saved.key}
                  saved={saved}
                  day={dayName(saved.playedAt)}
                  onRemove={() => remove(saved)}
                />
              ))}
            </TileList>
          </Card>
        )}
      </div>
      <div class="cards">
        <NewGameCard />
        <Card title="Stuck on a board elsewhere?">
          <p class="aside">Paste or drop its text, or a screenshot, anywhere in the studio.</p>
          <FileButton onOpen={(file) => openSource("play", file)} />
        </Card>
      </div>
    </div>
  );
}
