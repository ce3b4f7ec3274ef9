import {
  backToCheckpoint,
  clockTime,
  type Game,
  redo,
  setCheckpoint,
  undo,
} from "@gridwright/core/internal";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { usePreferences } from "../preferences.ts";
import { isSaved } from "../storage/store.ts";
import { Button } from "../ui/buttons.tsx";
import { Icon } from "../ui/icon.tsx";
import { Layout } from "../ui/layout.tsx";
import { Announcements, Notice } from "../ui/notice.tsx";
import { undoShortcuts, useShortcuts } from "../ui/use-shortcuts.ts";
import { Advice } from "./advice.tsx";
import { GameBoard } from "./game-board.tsx";
import { Snake } from "./snake.tsx";
import { useCongratulation } from "./use-congratulation.ts";
import { useFaults } from "./use-faults.ts";
import type { Session } from "./use-game.ts";
import { type HintKeeper, useHints } from "./use-hints.ts";

interface GameScreenProps {
  readonly session: Session;
  readonly title: string;
  readonly detail?: string;
  readonly elapsedMs: number;
  readonly hintKeeper: HintKeeper;
  /** What there is to say besides hints and broken rules: the result, above all. */
  readonly news: ComponentChildren;
  readonly children: ComponentChildren;
}

/** All of a game that is the same whether or not it came from Discord. */
export function GameScreen({
  session,
  title,
  detail,
  elapsedMs,
  hintKeeper,
  news,
  children,
}: GameScreenProps) {
  const { saved, verdict, solved, update } = session;
  const { game } = saved;
  const { settings } = usePreferences();
  const [pencil, setPencil] = useState(false);
  const [congratulating, endCongratulation] = useCongratulation(session);
  const hints = useHints(session, hintKeeper);
  const faults = useFaults(verdict.violations, settings.errorMarks);

  // A board that the player has solved stays solved.
  const isOver = solved && !saved.revealed;
  const act = (action: (game: Game) => Game) => () => isOver || update({ game: action(game) });
  const dismiss = () => {
    hints.dismiss();
    endCongratulation();
  };
  useShortcuts({
    ...undoShortcuts(act(undo), act(redo)),
    u: act(undo),
    r: act(redo),
    k: act(setCheckpoint),
    j: act(backToCheckpoint),
    n: () => setPencil(!pencil),
    h: hints.advance,
    escape: dismiss,
  });

  const atCheckpoint = game.checkpoint === game.played;
  const stage = (
    <>
      <GameBoard session={session} pencil={pencil} faults={faults} stage={hints.stage}>
        {congratulating && <Snake onEnd={endCongratulation} />}
      </GameBoard>
      <div class="tools" hidden={isOver}>
        <Button look="tool" icon="undo" disabled={game.played === 0} onClick={act(undo)}>
          Undo
        </Button>
        <Button
          look="tool"
          icon="redo"
          disabled={game.played === game.turns.length}
          onClick={act(redo)}
        >
          Redo
        </Button>
        <Button look="tool" icon="pencil" pressed={pencil} onClick={() => setPencil(!pencil)}>
          Notes
        </Button>
        <Button look="tool" icon="flag" pressed={atCheckpoint} onClick={act(setCheckpoint)}>
          Checkpoint
        </Button>
        <Button
          look="tool"
          icon="rewind"
          disabled={game.checkpoint === null || atCheckpoint}
          onClick={act(backToCheckpoint)}
        >
          Go back
        </Button>
        <Button look="tool primary" icon="bulb" disabled={solved} onClick={hints.advance}>
          {hints.invitation}
        </Button>
      </div>
    </>
  );
  const clock = settings.clock && (
    <span class="clock" role="timer">
      <Icon name="clock" />
      {clockTime(elapsedMs)}
    </span>
  );
  return (
    <Layout title={title} detail={detail} corner={clock} stage={stage}>
      <Announcements label="Messages">
        {news}
        <Advice session={session} hints={hints} faults={faults} />
        {!isSaved(saved.key) && (
          <Notice>
            This browser is not storing progress, so it will be lost when the page closes.
          </Notice>
        )}
      </Announcements>
      {children}
    </Layout>
  );
}
