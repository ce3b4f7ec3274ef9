import { boardName } from "@gridwright/browser";
import { type Difficulty, puzzleInfo, writePuzzle } from "@gridwright/core";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { usePreferences } from "../preferences.tsx";
import { addressOf, linkTo, type Route } from "../route.ts";
import type { Draft } from "../storage/drafts.ts";
import { Button, CopyButton, LinkButton } from "../ui/buttons.tsx";
import { Card, Layout } from "../ui/layout.tsx";
import { Announcements, Notice, Progress } from "../ui/notice.tsx";
import { Stepper } from "../ui/stepper.tsx";
import { undoShortcuts, useShortcuts } from "../ui/use-shortcuts.ts";
import { Status, useAssessment } from "./assessment.tsx";
import { DraftsCard } from "./drafts-card.tsx";
import { EditorBoard } from "./editor-board.tsx";
import { ExplanationText, explanationView } from "./explanation.tsx";
import { ImportCard, ImportNews } from "./import-card.tsx";
import { ShapeCard } from "./shape-card.tsx";
import { type Drafting, useDraft } from "./use-draft.ts";
import { useImport } from "./use-import.ts";
import { useShowing } from "./use-showing.ts";

function UseCard({ draft: { puzzle }, difficulty }: { draft: Draft; difficulty?: Difficulty }) {
  return (
    <Card title="Use this board">
      <div class="actions grid">
        <CopyButton icon="link" text={() => linkTo({ puzzle, difficulty })}>
          Copy link
        </CopyButton>
        <CopyButton text={() => writePuzzle(puzzle)}>Copy text</CopyButton>
        <LinkButton icon="eye" href={addressOf("watch", { puzzle })}>
          Watch it
        </LinkButton>
        <LinkButton icon="print" href={addressOf("print", { puzzle })}>
          Print it
        </LinkButton>
      </div>
    </Card>
  );
}

interface ToolsProps {
  readonly drafting: Drafting;
  readonly actions: ReturnType<typeof useShowing>;
  readonly isPuzzle: boolean;
}

function Tools({ drafting: { canUndo, canRedo, undo, redo }, actions, isPuzzle }: ToolsProps) {
  const { showing, show, clear, reset, explain, solve } = actions;
  const isExplaining = showing?.explanation !== undefined;
  useShortcuts({ ...undoShortcuts(undo, redo), escape: () => show({}) });
  return (
    <div class="tools">
      <Button look="tool" icon="undo" disabled={!canUndo} onClick={undo}>
        Undo
      </Button>
      <Button look="tool" icon="redo" disabled={!canRedo} onClick={redo}>
        Redo
      </Button>
      <Button look="tool" icon="bin" disabled={!clear} onClick={() => clear?.()}>
        Clear
      </Button>
      <Button look="tool" icon="reset" onClick={reset}>
        Reset
      </Button>
      <Button
        look="tool"
        icon="bulb"
        disabled={!isPuzzle}
        pressed={isExplaining}
        onClick={isExplaining ? () => show({}) : explain}
      >
        Explain
      </Button>
      <Button look="tool primary" icon="tick" disabled={!isPuzzle} onClick={solve}>
        Solve
      </Button>
    </div>
  );
}

function hasMarks({ puzzle, position = [] }: Draft): boolean {
  const { givens } = puzzleInfo(puzzle);
  return position.some((value, cell) => value !== null && givens[cell] === null);
}

export function CreateView({ route }: { route: Route }) {
  const { theme } = usePreferences();
  const drafting = useDraft();
  const { draft, change } = drafting;
  const { puzzle, position } = draft;
  const importing = useImport(route, drafting);
  const assessment = useAssessment(draft);
  const { flaw, marks, count, found } = assessment;
  const actions = useShowing(drafting);
  const { job, showing, show } = actions;
  const explanation = showing?.explanation;
  const { reading, doubtful } = importing;
  useLayoutEffect(() => void (reading && route.hint && actions.explain()), [reading]);

  const [removingFrom, setRemovingFrom] = useState<string>();
  const isRemoving = removingFrom === draft.key && hasMarks(draft);
  const view = useMemo(() => {
    const edited = { position, highlight: doubtful, ...marks, ...showing?.view };
    return { theme, steady: true, ...(explanation ? explanationView(explanation) : edited) };
  }, [theme, position, doubtful, marks, explanation, showing]);
  const editingMode = isRemoving ? "removing" : "editing";
  const stage = (
    <>
      <EditorBoard
        key={draft.key}
        drafting={drafting}
        view={view}
        mode={explanation ? "reading" : editingMode}
      />
      {explanation && (
        <Stepper
          noun="step"
          index={explanation.at}
          count={explanation.pages.length}
          onChange={(at) => show({ explanation: { ...explanation, at } })}
        />
      )}
      <Tools drafting={drafting} actions={actions} isPuzzle={!flaw} />
    </>
  );
  const difficulty = found?.difficulty ?? undefined;
  const playAddress = addressOf("play", { puzzle, position, difficulty });
  return (
    <Layout title={boardName(puzzle)} detail={count ?? "editing"} stage={stage}>
      <Announcements label="Messages">
        {explanation && <ExplanationText puzzle={puzzle} explanation={explanation} />}
        <Progress job={job} doing="Solving" />
        {showing?.message && !job.busy && (
          <Notice key={showing.message} askedFor>
            {showing.message}
          </Notice>
        )}
        {(!showing || importing.job.problem) && <ImportNews {...importing} />}
      </Announcements>
      {!flaw && (
        <div class="actions even">
          <LinkButton icon="play" href={playAddress}>
            Play it
          </LinkButton>
          <LinkButton icon="bulb" href={`${playAddress}&hint`}>
            Hint
          </LinkButton>
          {hasMarks(draft) && (
            <Button
              icon="erase"
              pressed={isRemoving}
              onClick={() => setRemovingFrom(isRemoving ? undefined : draft.key)}
            >
              Remove marks
            </Button>
          )}
        </div>
      )}
      <Announcements label="Status" look="steady">
        <Status
          assessment={assessment}
          onShow={(shown, message) => show({ view: shown, message })}
          onRepair={(repaired) => change({ ...draft, puzzle: repaired })}
        />
      </Announcements>
      <ShapeCard drafting={drafting} />
      <ImportCard {...importing} />
      {!flaw && <UseCard draft={draft} difficulty={difficulty} />}
      <DraftsCard current={draft.key} />
    </Layout>
  );
}
