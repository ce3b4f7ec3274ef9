import {
  applyAction,
  clockTime,
  controlsOf,
  type Edit,
  type Game,
  type GameAction,
  interpret,
  type Puzzle,
  puzzleInfo,
  type Technique,
  viewGame,
} from "@gridwright/core";
import type { ComponentChildren } from "preact";
import { useCallback, useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { usePreferences } from "../preferences.tsx";
import { Button } from "../ui/buttons.tsx";
import { Icon } from "../ui/icon.tsx";
import { Announcements } from "../ui/notice.tsx";
import { undoShortcuts, useShortcuts } from "../ui/use-shortcuts.ts";
import { Advice } from "./advice.tsx";
import { GameBoard } from "./game-board.tsx";
import { Snake } from "./snake.tsx";
import { useFaults } from "./use-faults.ts";
import { type HintSource, useHints } from "./use-hints.ts";

interface HeadingProps {
  readonly title: string;
  readonly detail?: string;
  /** Before the title, such as a button that leads back. */
  readonly leading?: ComponentChildren;
  /** Without it there is no clock. */
  readonly elapsedMs?: number;
  /** With it, there is a Pause button. */
  onPause?(paused: true): void;
}

interface GameScreenProps extends HeadingProps, HintSource {
  readonly puzzle: Puzzle;
  readonly game: Game;
  /**
   * Called once for each tap, key, drag or tool that changes the game. `next` is the result. The
   * board keeps the function that it was given with the game, until the game changes.
   */
  onAction(action: GameAction, next: Game): void;
  readonly opensWithHint?: boolean;
  /** The first turns that only set the board up, and cannot be undone. */
  readonly setUpTurns?: number;
  onLesson?(technique: Technique): void;
  /** A strip under the heading. */
  readonly banner?: ComponentChildren;
  /** Takes the place of the tools once the board is solved. */
  readonly result?: ComponentChildren;
  /** Notices that always show, and one that shows only while there is no hint or broken rule. */
  readonly news?: ComponentChildren;
  readonly note?: ComponentChildren;
  /** Cards. */
  readonly children?: ComponentChildren;
}

function Heading({ title, detail, leading, elapsedMs, onPause }: HeadingProps) {
  const { clock } = usePreferences().settings;
  return (
    <div class="heading">
      {leading}
      <div class="name">
        <h1>{title}</h1>
        {detail && <span class="badge">{detail}</span>}
      </div>
      <span class="corner">
        {clock && elapsedMs !== undefined && (
          <span class="clock" role="timer">
            <Icon name="clock" />
            {clockTime(elapsedMs)}
          </span>
        )}
        {onPause && (
          <Button look="quiet" icon="pause" label="Pause" onClick={() => onPause(true)} />
        )}
      </span>
    </div>
  );
}

/** The cards follow a move one frame late, so that the board does not wait for them. */
function Cards({ children }: { children: ComponentChildren }) {
  const [shown, setShown] = useState(children);
  useEffect(() => setShown(children), [children]);
  return useMemo(() => <div class="cards">{shown}</div>, [shown]);
}

/** A game on any kind of board. Whoever shows it keeps the game, the clock and the count of hints. */
export function GameScreen(props: GameScreenProps) {
  const { puzzle, game, setUpTurns = 0, onAction, onPause } = props;
  const { settings, change } = usePreferences();
  const { automaticCrosses } = settings;
  const controls = useMemo(() => controlsOf(puzzle), [puzzle]);
  const seen = useMemo(
    () => viewGame(puzzle, game, { automaticCrosses, errorMarks: false }),
    [puzzle, game, automaticCrosses],
  );
  const { state, verdict } = seen;
  const solved = verdict.status === "solved";
  const faults = useFaults(verdict.violations, settings.errorMarks);
  const [pencil, setPencil] = useState(false);
  const [congratulating, setCongratulating] = useState(false);
  const endCongratulation = useCallback(() => setCongratulating(false), []);
  const lastPlayed = useRef<Game | null>(null);

  const act = (action: GameAction) => {
    const next = applyAction(puzzle, game, action);
    if (solved || next === game || next.played < setUpTurns) return;
    lastPlayed.current = next;
    onAction(action, next);
  };
  // Only the player's own move earns it, and not a solution that was shown.
  useLayoutEffect(() => {
    if (!solved || settings.congratulated || game !== lastPlayed.current) return;
    change({ congratulated: true });
    setCongratulating(true);
  }, [solved]);
  const playTurn = (edits: readonly Edit[]) => act({ type: "turn", edits });
  const board = useMemo(() => JSON.stringify([state.position, state.ruledOut]), [state]);
  const hints = useHints(game, board, props, (stage) =>
    playTurn(interpret(puzzle, state, { type: "hint", stage }, { automaticCrosses }).edits),
  );
  const advanceHint = () => solved || hints.advance();
  useLayoutEffect(() => void (props.opensWithHint && advanceHint()), []);

  const [undo, redo, checkpoint, back] = (["undo", "redo", "checkpoint", "back"] as const).map(
    (type) => () => act({ type }),
  );
  const switchPencil = () => setPencil(controls.notes && !pencil);
  useShortcuts({
    ...undoShortcuts(undo, redo),
    u: undo,
    r: redo,
    k: checkpoint,
    j: back,
    n: switchPencil,
    h: advanceHint,
    escape: () => {
      hints.close();
      endCongratulation();
    },
  });

  const atCheckpoint = game.checkpoint === game.played;
  const tools = (
    <div class="tools">
      <Button look="tool" icon="undo" disabled={game.played <= setUpTurns} onClick={undo}>
        Undo
      </Button>
      <Button look="tool" icon="redo" disabled={game.played === game.turns.length} onClick={redo}>
        Redo
      </Button>
      {controls.notes && (
        <Button look="tool" icon="pencil" pressed={pencil} onClick={switchPencil}>
          Notes
        </Button>
      )}
      <Button look="tool" icon="flag" pressed={atCheckpoint} onClick={checkpoint}>
        Checkpoint
      </Button>
      <Button
        look="tool"
        icon="rewind"
        disabled={game.checkpoint === null || atCheckpoint}
        onClick={back}
      >
        Go back
      </Button>
      <Button look="tool primary" icon="bulb" onClick={advanceHint}>
        {hints.page?.onward ?? "Hint"}
      </Button>
    </div>
  );
  // A tick of the clock, or the bot's receipt for a move, leaves the board alone.
  const gameBoard = useMemo(
    () => (
      <GameBoard
        puzzle={puzzle}
        game={game}
        seen={seen}
        pencil={pencil}
        faults={faults}
        stage={hints.stage}
        onTurn={playTurn}
      >
        {congratulating && solved && <Snake onEnd={endCongratulation} />}
      </GameBoard>
    ),
    [seen, pencil, faults, hints.stage, congratulating],
  );
  const help = (
    <div class="help">
      {game.turns.length === 0 && <p class="goal">{puzzleInfo(puzzle).rules.join(" ")}</p>}
      <p class="aside">{(pencil && controls.help.pencil) || controls.help.pointer}</p>
    </div>
  );
  return (
    <div class="game">
      <div class={solved ? "screen finished" : "screen"}>
        <header>
          <Heading {...props} onPause={solved ? undefined : onPause} />
          {props.banner}
        </header>
        {gameBoard}
        {!solved && tools}
        <Announcements label="Messages">
          {solved && props.result}
          {props.news}
          {!solved && (
            <Advice
              puzzle={puzzle}
              hints={hints}
              verdict={verdict}
              faults={faults}
              onLesson={props.onLesson}
            >
              {props.note || help}
            </Advice>
          )}
        </Announcements>
      </div>
      <Cards>{props.children}</Cards>
    </div>
  );
}
