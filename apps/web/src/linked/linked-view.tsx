import type { Position } from "@gridwright/core";
import { counted, playPosition, validated } from "@gridwright/core/internal";
import { useCallback, useEffect, useMemo, useState } from "preact/hooks";
import { OptionsCard, RulesCard } from "../play/cards.tsx";
import { GameScreen } from "../play/game-screen.tsx";
import { useGame } from "../play/use-game.ts";
import { loadGame, newGame, type SavedGame, sameBoard } from "../storage/games.ts";
import { Button } from "../ui/buttons.tsx";
import { Card, Layout } from "../ui/layout.tsx";
import { Announcements, Notice } from "../ui/notice.tsx";
import { type Job, useJob } from "../work/use-job.ts";
import { type LinkedGame, type Referee, type Ruling, refereeFor } from "./referee.ts";

interface Visit {
  readonly linked: LinkedGame;
  readonly opened: SavedGame;
  /** When the server's clock read zero, by this device's. */
  readonly startedAt: number;
}

const HINT_WARNING =
  "Hints are counted, and your result will no longer be unaided. Press Hint again to take one.";

/** This device's moves stand, unless the game has gone on in Discord since they were made. */
function resumed(token: string, linked: LinkedGame): SavedGame {
  const puzzle = validated(linked.puzzle);
  // Every link to one game begins alike, and that part alone opens nothing.
  const [id] = token.split(".");
  const kept = loadGame(`linked.${id}`);
  const saved = kept && sameBoard(kept.puzzle, puzzle) ? kept : newGame(puzzle, "linked", id);
  const reported = JSON.stringify(linked.position);
  const game =
    saved.reported === reported ? saved.game : playPosition(puzzle, saved.game, linked.position);
  return { ...saved, game, reported, hints: linked.hints };
}

function Exchange({ job, doing, retry }: { job: Job; doing: string; retry(): void }) {
  if (job.busy) return <Notice tone="busy">{doing}…</Notice>;
  if (!job.problem) return null;
  return (
    <Notice tone="bad" actions={<Button onClick={retry}>Try again</Button>}>
      {job.problem.message}
    </Notice>
  );
}

function useNow(running: boolean): number {
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const timer = running ? setInterval(() => setNow(Date.now()), 1000) : undefined;
    return () => clearInterval(timer);
  }, [running]);
  return now;
}

function LinkedGameScreen({
  referee,
  visit: { linked, opened, startedAt },
}: {
  referee: Referee;
  visit: Visit;
}) {
  const session = useGame(opened);
  const { table, solved, saved, update } = session;
  const [ruling, setRuling] = useState<Ruling | null>(null);
  const now = useNow(!solved);
  const job = useJob();
  const { start } = job;
  const submit = useCallback(
    () => start(async () => setRuling(await referee.answer(table.position))),
    [start, referee, table.position],
  );
  useEffect(() => (solved ? submit() : undefined), [solved, submit]);

  const count = async (position: Position) => {
    const { hints } = await referee.hint(position);
    update({ reported: JSON.stringify(position) });
    return hints;
  };
  const hints = ruling?.hints ?? saved.hints;
  const news = ruling ? (
    <Notice tone={ruling.status === "solved" ? "good" : "bad"} title={ruling.message} />
  ) : (
    <Exchange job={job} doing="Sending your answer" retry={submit} />
  );
  const elapsedMs = ruling?.elapsedMs ?? Math.max(now - startedAt, linked.elapsedMs);
  return (
    <GameScreen
      session={session}
      title={linked.title}
      elapsedMs={elapsedMs}
      hintKeeper={{ warning: HINT_WARNING, count }}
      news={news}
    >
      <Card title="From Discord">
        <p>
          The bot keeps the clock, which runs even while you are away, and counts your hints:{" "}
          {hints > 0 ? counted(hints, "hint") : "none"} so far.
        </p>
      </Card>
      <RulesCard puzzle={saved.puzzle} />
      <OptionsCard puzzle={saved.puzzle} />
    </GameScreen>
  );
}

/** A game that the bot has linked to. Nothing here leads to its solution. */
export function LinkedView({ token }: { token: string }) {
  const referee = useMemo(() => refereeFor(token), [token]);
  const [visit, setVisit] = useState<Visit | null>(null);
  const job = useJob();
  const { start } = job;
  const open = useCallback(() => {
    start(async () => {
      const linked = await referee.game();
      setVisit({
        linked,
        opened: resumed(token, linked),
        startedAt: Date.now() - linked.elapsedMs,
      });
    });
  }, [start, referee, token]);
  useEffect(open, [open]);

  if (visit) return <LinkedGameScreen referee={referee} visit={visit} />;
  const stage = (
    <Announcements label="Messages">
      <Exchange job={job} doing="Fetching your board" retry={open} />
    </Announcements>
  );
  return (
    <Layout title="From Discord" stage={stage}>
      {job.problem && (
        <a class="button" href="#play">
          Play another board
        </a>
      )}
    </Layout>
  );
}
