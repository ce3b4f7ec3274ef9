import { capitalised, readBoardParameter } from "@gridwright/browser";
import { type Lesson, lessons, type Practice, type Puzzle, validated } from "@gridwright/core";
import { OFFERS, type RecipeName, randomSeed } from "@gridwright/generator";
import { useCallback, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { RulesCard } from "../play/cards.tsx";
import { choiceLike, KINDS } from "../play/choice.ts";
import { go, type Route } from "../route.ts";
import { latestGame } from "../storage/games.ts";
import { attempt } from "../storage/store.ts";
import { Button, LinkButton } from "../ui/buttons.tsx";
import { Chips } from "../ui/fields.tsx";
import { Card, Layout } from "../ui/layout.tsx";
import { Announcements, Progress } from "../ui/notice.tsx";
import { run } from "../work/run.ts";
import { useJob } from "../work/use-job.ts";
import { PracticeBoard } from "./practice.tsx";

const EXAMPLE_SEED = "lesson";

const addressOfList = (kind: RecipeName) => `#learn&kind=${kind}`;

function LessonList({ kind }: { kind: RecipeName }) {
  return (
    <section class="card learn" aria-label="Learn">
      <div class="heading">
        <h1>Learn</h1>
        <span class="aside">Each technique has a lesson and endless practice.</span>
      </div>
      <Chips
        label="Kind"
        options={KINDS}
        value={kind}
        nameOf={(name) => OFFERS[name].title}
        onChange={(name) => go(addressOfList(name))}
      />
      <ul class="lessons">
        {lessons(kind).map(({ name, title, grade, text }) => (
          <li key={name}>
            <a href={`${addressOfList(kind)}&technique=${name}`}>
              <strong>{capitalised(title)}</strong>
              <span class="badge">{grade}</span>
              <span class="aside">{text}</span>
            </a>
          </li>
        ))}
      </ul>
    </section>
  );
}

interface LessonProps {
  readonly lesson: Lesson;
  /** It was opened from a hint or an explanation, which Back returns to. */
  readonly isAside: boolean;
}

function LessonView({ lesson, isAside }: LessonProps) {
  const kind = lesson.kind as RecipeName;
  const [shown, setShown] = useState<{ seed: string; practice: Practice }>();
  const job = useJob();
  const { start } = job;
  const technique = lesson.name;
  const open = useCallback(
    (seed: string) =>
      start(async (signal) => {
        const practice = await run("generatePractice", [{ kind, technique, seed }], signal);
        setShown({ seed, practice });
      }),
    [start, kind, technique],
  );
  useLayoutEffect(() => open(EXAMPLE_SEED), [open]);
  const practise = () => open(randomSeed(Math.random));

  const news = <Progress job={job} doing="Finding a position" />;
  const card = (
    <Card title={`${OFFERS[kind].title}: ${lesson.title}`}>
      {shown?.seed !== EXAMPLE_SEED && <p>{lesson.text}</p>}
      <div class="actions grid">
        <Button icon="next" onClick={practise}>
          New position
        </Button>
        <LinkButton icon="bulb" href={addressOfList(kind)}>
          All lessons
        </LinkButton>
      </div>
    </Card>
  );
  if (!shown) {
    return (
      <Layout title={lesson.title} stage={<div class="board vacant" />}>
        <Announcements label="Messages">{news}</Announcements>
        {card}
      </Layout>
    );
  }
  const back = () => (isAside ? history.back() : go(addressOfList(kind)));
  return (
    <PracticeBoard
      key={shown.seed}
      lesson={lesson}
      practice={shown.practice}
      isExample={shown.seed === EXAMPLE_SEED}
      leading={<Button look="quiet" icon="previous" label="Leave the lesson" onClick={back} />}
      news={news}
      onNext={practise}
    >
      {card}
      <RulesCard puzzle={shown.practice.puzzle} />
    </PracticeBoard>
  );
}

export function LearnView({ route }: { route: Route }) {
  const { request, board, technique } = route;
  const [kind, lesson] = useMemo(() => {
    const puzzle = attempt(() => validated(readBoardParameter(board ?? "").puzzle as Puzzle));
    const named = KINDS.find((name) => name === request?.kind);
    const { kind } = named ? { kind: named } : choiceLike(puzzle ? { puzzle } : latestGame());
    return [kind, lessons(puzzle ?? kind).find(({ name }) => name === technique)] as const;
  }, [request, board, technique]);
  if (!lesson) return <LessonList kind={kind} />;
  return (
    <LessonView key={lesson.kind + lesson.name} lesson={lesson} isAside={board !== undefined} />
  );
}
