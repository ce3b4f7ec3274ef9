import {
  applyAction,
  type Edit,
  type Game,
  gameState,
  interpret,
  type Lesson,
  type Move,
  NEW_GAME,
  type Practice,
} from "@gridwright/core";
import type { ComponentChildren } from "preact";
import { useMemo, useState } from "preact/hooks";
import { GameScreen } from "../play/game-screen.tsx";
import { Button } from "../ui/buttons.tsx";
import { Notice } from "../ui/notice.tsx";

/** The practice position as a game of one turn, with its candidates as notes. */
function gameAt({ puzzle, position, ruledOut, candidates }: Practice): Game {
  const edits: Edit[] = [
    ...position.map((value, cell) => ({ cell, value })),
    ...ruledOut.map(({ cell, value }) => ({ cell, ruledOut: value, on: true })),
    ...candidates.flatMap(({ cell, values }) => values.map((note) => ({ cell, note, on: true }))),
  ];
  return applyAction(puzzle, NEW_GAME, { type: "turn", edits });
}

/** Whether the player has made one of the step's moves: a value, a cross, or a note taken off. */
function hasMadeStep({ puzzle, hint }: Practice, start: Game, game: Game): boolean {
  const stage = hint.stages[hint.stages.length - 1];
  const [before, now] = [start, game].map((each) => gameState(puzzle, each));
  const { edits } = interpret(puzzle, before, { type: "hint", stage });
  const isWritten = (edit: Edit) =>
    "value" in edit &&
    edit.value !== before.position[edit.cell] &&
    edit.value === now.position[edit.cell];
  const isStruck = ({ cell, value }: Move) =>
    now.position[cell] === null &&
    (now.ruledOut.some((move) => move.cell === cell && move.value === value) ||
      (before.notes[cell].includes(value) && !now.notes[cell].includes(value)));
  return edits.some(isWritten) || stage.rulesOut.some(isStruck);
}

interface PracticeProps {
  readonly lesson: Lesson;
  readonly practice: Practice;
  /** The lesson's own board, which shows the lesson's text. */
  readonly isExample: boolean;
  readonly leading: ComponentChildren;
  readonly news: ComponentChildren;
  readonly children: ComponentChildren;
  onNext(): void;
}

export function PracticeBoard(props: PracticeProps) {
  const { lesson, practice, isExample, onNext } = props;
  const start = useMemo(() => gameAt(practice), [practice]);
  const [game, setGame] = useState(start);
  const isFound = useMemo(() => hasMadeStep(practice, start, game), [practice, start, game]);
  const next = (
    <Button look={isFound ? "primary" : undefined} onClick={onNext}>
      {isExample ? "Practise it" : "Another position"}
    </Button>
  );
  const found = <Notice tone="good" title="That is the step" actions={next} />;
  const hasMoved = game.played > start.played;
  const task = hasMoved
    ? "That is not the step that this position is about. Undo it, or press Hint."
    : "Find the next step, which uses this technique. Press Hint to be shown.";
  const prompt =
    isExample && !hasMoved ? (
      <Notice>{lesson.text} Press Hint to see it on this board.</Notice>
    ) : (
      <Notice actions={next}>{task}</Notice>
    );
  return (
    <div class="practice">
      <GameScreen
        puzzle={practice.puzzle}
        game={game}
        setUpTurns={start.played}
        onAction={(_, played) => setGame(played)}
        askHint={async () => practice.hint}
        leading={props.leading}
        title={lesson.title}
        detail={isExample ? "lesson" : "practice"}
        result={found}
        news={props.news}
        note={isFound ? found : prompt}
      >
        {props.children}
      </GameScreen>
    </div>
  );
}
