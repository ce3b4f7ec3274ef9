import { boardName } from "@gridwright/browser";
import {
  applyAction,
  clockTime,
  counted,
  type Game,
  type GameAction,
  gameState,
  viewGame,
} from "@gridwright/core";
import type { ComponentChildren } from "preact";
import { useMemo, useState } from "preact/hooks";
import { usePreferences } from "../preferences.tsx";
import { addressOf, addressOfLesson, go, linkTo } from "../route.ts";
import { type Result, restarted, type SavedGame } from "../storage/games.ts";
import { isSaved } from "../storage/store.ts";
import { Button, CopyButton, LinkButton } from "../ui/buttons.tsx";
import { Card } from "../ui/layout.tsx";
import { Announcements, Notice, Progress, revealBoard } from "../ui/notice.tsx";
import { run } from "../work/run.ts";
import { useJob } from "../work/use-job.ts";
import { OptionsCard, RulesCard } from "./cards.tsx";
import { GameScreen } from "./game-screen.tsx";
import { type Session, useSavedGame } from "./use-saved-game.ts";

const helpIn = ({ hints }: Result) => (hints > 0 ? counted(hints, "hint") : "no hints");
const sharedLink = ({ puzzle, difficulty }: SavedGame) => linkTo({ puzzle, difficulty });

async function playAnother(saved: SavedGame): Promise<void> {
  const { addressOfNewGame, choiceLike } = await import("./choice.ts");
  go(addressOfNewGame(choiceLike(saved)));
}

function play({ saved: { puzzle, game }, update }: Session, action: GameAction): void {
  update({ game: applyAction(puzzle, game, action) });
}

function Outcome({ session }: { session: Session }) {
  const { saved } = session;
  const { puzzle, elapsedMs, revealed, headStart, firstResult, daily } = saved;
  const next = (
    <Button key="next" look="primary" onClick={() => (daily ? go("#home") : playAnother(saved))}>
      {daily ? "Today's boards" : "Next board"}
    </Button>
  );
  if (revealed) {
    const back = <Button onClick={() => play(session, { type: "undo" })}>Undo</Button>;
    return <Notice title="Solved, with the solution shown" askedFor actions={[next, back]} />;
  }
  if (headStart) {
    return (
      <Notice tone="good" title="Solved" actions={next}>
        You finished it from the marks that it came with.
      </Notice>
    );
  }
  const best = firstResult ?? saved;
  const shareText = () =>
    `${boardName(puzzle)} in ${clockTime(best.elapsedMs)}, with ${helpIn(best)}. ${sharedLink(saved)}`;
  return (
    <Notice
      tone="good"
      title={`Solved in ${clockTime(elapsedMs)}`}
      actions={[
        next,
        <CopyButton key="share" text={shareText}>
          Share result
        </CopyButton>,
      ]}
    >
      With {helpIn(saved)}.
    </Notice>
  );
}

function BoardCard({ session }: { session: Session }) {
  const { saved, solved, update } = session;
  const { puzzle, game, seed, firstResult } = saved;
  const job = useJob();
  // The question goes away if the player makes a move instead of answering.
  const [askedAt, setAskedAt] = useState<Game | null>(null);
  const reveal = () => {
    setAskedAt(null);
    job.start(async (signal) => {
      const { solution, gaveUp } = await run("solve", [puzzle], signal);
      if (!solution)
        throw new Error(
          gaveUp ? "Gave up: the search is too long." : "This puzzle has no solution.",
        );
      update({ revealed: true });
      play(session, { type: "position", position: solution });
    });
  };
  const restart = () => {
    if (solved) update(restarted(saved));
    else play(session, { type: "restart" });
    revealBoard();
  };
  const address = useMemo(() => addressOf("play", { puzzle }).slice(1), [puzzle]);
  const inCreate = () =>
    addressOf("create", { puzzle, position: gameState(puzzle, game).position });
  const explain = () => {
    if (!solved) update({ hints: saved.hints + 1 });
    go(solved ? `#create&${address}&hint` : `${inCreate()}&hint`);
  };
  const answers = (
    <>
      <Button onClick={reveal}>Show the solution</Button>
      <Button onClick={() => setAskedAt(null)}>Keep playing</Button>
    </>
  );
  return (
    <Card title="This board">
      <div class="actions grid">
        <Button icon="next" onClick={() => playAnother(saved)}>
          New board
        </Button>
        <Button icon="reset" onClick={restart}>
          {solved ? "Play again" : "Restart"}
        </Button>
        <Button icon="bulb" onClick={explain}>
          Explain
        </Button>
        <Button icon="tick" disabled={solved} onClick={() => setAskedAt(game)}>
          Solve
        </Button>
        <CopyButton icon="link" text={() => sharedLink(saved)}>
          Copy link
        </CopyButton>
        <Button icon="pencil" onClick={() => go(inCreate())}>
          Edit
        </Button>
        <LinkButton icon="eye" href={`#watch&${address}`}>
          Watch
        </LinkButton>
        <LinkButton icon="print" href={`#print&${address}`}>
          Print
        </LinkButton>
      </div>
      <Announcements label="Solving">
        {askedAt === game && (
          <Notice tone="hint" title="Show the solution?" askedFor="alone" actions={answers}>
            This game will then have no time to share.
          </Notice>
        )}
        <Progress job={job} doing="Solving" />
      </Announcements>
      {firstResult && (
        <p class="aside">
          First solved in {clockTime(firstResult.elapsedMs)}, with {helpIn(firstResult)}.
        </p>
      )}
      {seed && <p class="aside">Seed {seed}</p>}
    </Card>
  );
}

interface StudioGameProps {
  readonly opened: SavedGame;
  readonly opensWithHint?: boolean;
  readonly news: ComponentChildren;
  /** About how the board was opened. It shows until the first move. */
  readonly note: ComponentChildren;
  onMove(): void;
}

/** A game that is kept on this device. */
export function StudioGame({ opened, opensWithHint, news, note, onMove }: StudioGameProps) {
  const session = useSavedGame(opened);
  const { saved, update } = session;
  const { puzzle, difficulty } = saved;
  const { automaticCrosses, errorMarks } = usePreferences().settings;
  const askHint = async (game: Game, signal: AbortSignal) => {
    const { state, verdict } = viewGame(puzzle, game, { automaticCrosses });
    const hint = await run("nextHint", [puzzle, state], signal);
    // Pointing at a rule that the board already shows as broken gives nothing away.
    const isFree = errorMarks && verdict.status === "wrong";
    if (hint.run !== null && !isFree && !saved.hintRuns.includes(hint.run))
      update({ hints: saved.hints + 1, hintRuns: [...saved.hintRuns, hint.run] });
    return hint;
  };
  const unsaved = !isSaved(saved.key) && (
    <Notice>This browser is not storing progress, so it will be lost when the page closes.</Notice>
  );
  return (
    <GameScreen
      puzzle={puzzle}
      game={saved.game}
      onAction={(_, game) => {
        update({ game });
        onMove();
      }}
      askHint={askHint}
      opensWithHint={opensWithHint}
      onLesson={(technique) => go(addressOfLesson({ puzzle }, technique))}
      leading={<LinkButton look="quiet" icon="previous" label="Home" href="#home" />}
      title={boardName(puzzle)}
      detail={difficulty}
      elapsedMs={saved.elapsedMs}
      result={<Outcome session={session} />}
      news={news}
      note={(saved.game === opened.game && note) || unsaved}
    >
      <RulesCard puzzle={puzzle} />
      <BoardCard session={session} />
      <OptionsCard puzzle={puzzle} />
    </GameScreen>
  );
}
