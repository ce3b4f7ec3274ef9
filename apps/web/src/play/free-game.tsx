import { clockTime, counted, kindOf, NEW_GAME, playPosition } from "@gridwright/core/internal";
import { OFFERS } from "@gridwright/generator";
import { seedFrom } from "@gridwright/generator/internal";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { addressOf, addressOfRequest, go } from "../route.ts";
import type { SavedGame } from "../storage/games.ts";
import { BoardChoice, type Choice, choiceLike } from "../ui/board-choice.tsx";
import { Button, CopyButton, LinkButton } from "../ui/buttons.tsx";
import { Card } from "../ui/layout.tsx";
import { Notice, Progress } from "../ui/notice.tsx";
import { revealBoard } from "../ui/reveal.ts";
import { boardName } from "../ui/words.ts";
import { run } from "../work/run.ts";
import { useJob } from "../work/use-job.ts";
import { OptionsCard, RulesCard, UnfinishedCard } from "./cards.tsx";
import { GameScreen } from "./game-screen.tsx";
import { useClock } from "./use-clock.ts";
import { type Session, useGame } from "./use-game.ts";

function deal(choice: Choice): void {
  go(addressOfRequest({ ...choice, seed: seedFrom(Math.random) }));
}

const linkTo = ({ puzzle }: SavedGame) => new URL(addressOf("play", puzzle), location.href).href;

export function NewGameCard({ like }: { like?: SavedGame }) {
  const [choice, setChoice] = useState(() => choiceLike(like));
  return (
    <Card title="New game">
      <BoardChoice choice={choice} onChange={setChoice} />
      <Button look="primary" onClick={() => deal(choice)}>
        New {OFFERS[choice.kind].title} board
      </Button>
    </Card>
  );
}

function Result({ saved }: { saved: SavedGame }) {
  const { puzzle, elapsedMs, hints, revealed } = saved;
  const next = (
    <Button look="primary" onClick={() => deal(choiceLike(saved))}>
      Next board
    </Button>
  );
  if (revealed) return <Notice title="Solved, with the solution shown" askedFor actions={next} />;
  const help = hints > 0 ? counted(hints, "hint") : "no hints";
  const boast = () =>
    `${boardName(puzzle)} in ${clockTime(elapsedMs)}, with ${help}. ${linkTo(saved)}`;
  const actions = [
    next,
    <CopyButton key="share" text={boast}>
      Share result
    </CopyButton>,
  ];
  return (
    <Notice tone="good" title={`Solved in ${clockTime(elapsedMs)}`} actions={actions}>
      With {help}.
    </Notice>
  );
}

function BoardCard({ session: { saved, table, solved, update } }: { session: Session }) {
  const { puzzle, game, seed } = saved;
  const job = useJob();
  const reveal = () =>
    job.start(async (signal) => {
      const { solution, gaveUp } = await run("solve", [puzzle], signal);
      if (!solution)
        throw new Error(
          gaveUp ? "Gave up: the search is too long." : "This puzzle has no solution.",
        );
      update({ game: playPosition(puzzle, game, solution), revealed: true });
    });
  const restart = () => {
    if (solved) update({ game: NEW_GAME, elapsedMs: 0, hints: 0, revealed: false });
    else update({ game: playPosition(puzzle, game, kindOf(puzzle).form.givens(puzzle)) });
    revealBoard();
  };
  return (
    <Card title="This board">
      <div class="actions grid">
        <Button icon="reset" onClick={restart}>
          Restart
        </Button>
        <Button icon="tick" disabled={solved} onClick={reveal}>
          Solve
        </Button>
        <CopyButton icon="link" text={() => linkTo(saved)}>
          Copy link
        </CopyButton>
        <LinkButton icon="pencil" href={addressOf("create", table.puzzle)}>
          Edit
        </LinkButton>
        <LinkButton icon="eye" href={addressOf("watch", puzzle)}>
          Watch
        </LinkButton>
        <LinkButton icon="print" href={addressOf("print", puzzle)}>
          Print
        </LinkButton>
      </div>
      <Progress job={job} doing="Solving" />
      {seed && <p class="aside">Seed {seed}</p>}
    </Card>
  );
}

/** A game that answers to nobody: it has its own clock, and every way out. */
export function FreeGame({ opened, news }: { opened: SavedGame; news: ComponentChildren }) {
  const session = useGame(opened);
  const { saved, solved } = session;
  useClock(session);
  return (
    <GameScreen
      session={session}
      title={boardName(saved.puzzle)}
      detail={saved.difficulty}
      elapsedMs={saved.elapsedMs}
      hintKeeper={{ count: async () => saved.hints + 1 }}
      news={
        <>
          {news}
          {solved && <Result saved={saved} />}
        </>
      }
    >
      <RulesCard puzzle={saved.puzzle} />
      <NewGameCard like={saved} />
      <OptionsCard puzzle={saved.puzzle} />
      <BoardCard session={session} />
      <UnfinishedCard except={saved.key} />
    </GameScreen>
  );
}
