import { writePuzzle } from "@gridwright/core";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { usePreferences } from "../preferences.ts";
import { addressOf, type Route, relabel } from "../route.ts";
import { Button, CopyButton, LinkButton } from "../ui/buttons.tsx";
import { Card, Layout } from "../ui/layout.tsx";
import { Announcements, Notice, Progress } from "../ui/notice.tsx";
import { Stepper } from "../ui/stepper.tsx";
import { undoShortcuts, useShortcuts } from "../ui/use-shortcuts.ts";
import { boardName } from "../ui/words.ts";
import { Status, useAssessment } from "./assessment.tsx";
import { EditorBoard } from "./editor-board.tsx";
import { ImportCard, ImportNews } from "./import-card.tsx";
import { LessonText, lessonView } from "./lesson.tsx";
import { ShapeCard } from "./shape-card.tsx";
import { type Draft, useDraft } from "./use-draft.ts";
import { useImport } from "./use-import.ts";
import { useShowing } from "./use-showing.ts";

function UseCard({ draft: { puzzle, position } }: { draft: Draft }) {
  return (
    <Card title="Use this board">
      <div class="actions grid">
        <LinkButton icon="play" href={addressOf("play", puzzle, position)}>
          Play it
        </LinkButton>
        <CopyButton text={() => writePuzzle(puzzle)}>Copy text</CopyButton>
        <LinkButton icon="eye" href={addressOf("watch", puzzle)}>
          Watch it
        </LinkButton>
        <LinkButton icon="print" href={addressOf("print", puzzle)}>
          Print it
        </LinkButton>
      </div>
    </Card>
  );
}

export function CreateView({ route }: { route: Route }) {
  const { theme } = usePreferences();
  const drafting = useDraft();
  const { draft, change, undo, redo } = drafting;
  const { puzzle, position } = draft;
  const importing = useImport(change);
  const assessment = useAssessment(puzzle);
  const { job, showing, show, solve, explain, reset, clear } = useShowing(drafting);
  const lesson = showing?.lesson;
  useShortcuts({ ...undoShortcuts(undo, redo), escape: () => show({}) });

  const { open } = importing;
  useLayoutEffect(() => {
    if (route.puzzle === undefined) return;
    open(location.hash);
    // A reload must bring back the edits, not the board as it came.
    relabel("#create");
  }, [route, open]);

  const { errors, flaw } = assessment;
  const view = useMemo(
    () => ({
      theme,
      steady: true,
      ...(lesson ? lessonView(puzzle, lesson) : { position, errors, ...showing?.view }),
    }),
    [theme, puzzle, position, errors, lesson, showing],
  );
  const stage = (
    <>
      <EditorBoard
        key={boardName(puzzle)}
        drafting={drafting}
        view={view}
        resting={Boolean(lesson)}
      />
      {lesson && (
        <Stepper
          noun="step"
          index={lesson.at}
          count={lesson.steps.length + 1}
          onChange={(at) => show({ lesson: { ...lesson, at } })}
        />
      )}
      <div class="tools">
        <Button look="tool" icon="undo" disabled={!drafting.canUndo} onClick={undo}>
          Undo
        </Button>
        <Button look="tool" icon="redo" disabled={!drafting.canRedo} onClick={redo}>
          Redo
        </Button>
        <Button look="tool" icon="bin" onClick={clear}>
          Clear
        </Button>
        <Button look="tool" icon="reset" onClick={reset}>
          Reset
        </Button>
        <Button
          look="tool"
          icon="bulb"
          disabled={Boolean(flaw)}
          pressed={Boolean(lesson)}
          onClick={lesson ? () => show({}) : explain}
        >
          Explain
        </Button>
        <Button look="tool primary" icon="tick" disabled={Boolean(flaw)} onClick={solve}>
          Solve
        </Button>
      </div>
    </>
  );
  return (
    <Layout title={boardName(puzzle)} detail="editing" stage={stage}>
      <Announcements label="Messages">
        {lesson && <LessonText puzzle={puzzle} lesson={lesson} />}
        <Progress job={job} doing="Solving" />
        {showing?.message && !job.busy && (
          <Notice key={showing.message} askedFor>
            {showing.message}
          </Notice>
        )}
        <ImportNews
          importing={importing}
          isCurrent={importing.reading?.puzzle === puzzle && !showing}
        />
      </Announcements>
      <Announcements label="Status" look="steady">
        <Status
          assessment={assessment}
          onShow={(shown, message) => show({ view: shown, message })}
          onRepair={(repaired) => change({ puzzle: repaired })}
        />
      </Announcements>
      <ShapeCard puzzle={puzzle} onChange={(changed) => change({ puzzle: changed })} />
      <ImportCard open={open} />
      {!flaw && <UseCard draft={draft} />}
    </Layout>
  );
}
