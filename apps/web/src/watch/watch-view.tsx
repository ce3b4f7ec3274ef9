import { type AnyPuzzle, AUSTRALIA } from "@gridwright/core";
import { STRATEGIES, validated } from "@gridwright/core/internal";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Route } from "../route.ts";
import { loadDraft } from "../storage/draft.ts";
import { savedGames } from "../storage/games.ts";
import { attempt } from "../storage/store.ts";
import { Chips, Select, Switch } from "../ui/fields.tsx";
import { Card, Layout } from "../ui/layout.tsx";
import { Announcements, Progress } from "../ui/notice.tsx";
import { boardName } from "../ui/words.ts";
import { run } from "../work/run.ts";
import { useJob } from "../work/use-job.ts";
import { Comparison } from "./comparison.tsx";
import { type Film, Player } from "./player.tsx";
import { MAX_NODES, type Subject, type Switches } from "./subject.ts";

const INFERENCES: Record<Switches["inference"], string> = {
  none: "None",
  "forward-checking": "Forward checking",
  arc: "Arc consistency",
};

const between = (first: number, last: number) =>
  Array.from({ length: last - first + 1 }, (_, index) => first + index);

function subjectOf(puzzle: AnyPuzzle): Subject {
  if (puzzle.kind !== "colouring") return { type: "board", puzzle };
  if (puzzle.nodes > MAX_NODES)
    throw new Error(`A map to watch has at most ${MAX_NODES} nodes; this one has ${puzzle.nodes}.`);
  return { type: "map", graph: puzzle, colours: 4 };
}

/** The classics, and the boards that are open in Play and Create. */
function subjectsAtHand(): Record<string, Subject> {
  const [game] = savedGames();
  const draft = loadDraft();
  const drawn = draft && attempt(() => validated(draft));
  return {
    Australia: { type: "australia", graph: AUSTRALIA, colours: 3 },
    "N-Queens": { type: "chess", size: 8 },
    ...(game && { "Your game": subjectOf(game.puzzle) }),
    ...(drawn && { "Your drawing": subjectOf(drawn) }),
  };
}

function titleOf(subject: Subject): string {
  if (subject.type === "board") return boardName(subject.puzzle);
  if (subject.type === "chess") return `${subject.size} queens`;
  return `${subject.type === "map" ? "A map" : "Australia"} in ${subject.colours} colours`;
}

function Sizing({ subject, onChange }: { subject: Subject; onChange(subject: Subject): void }) {
  if (subject.type === "board") return null;
  if (subject.type === "chess") {
    return (
      <Select
        label="Queens"
        options={between(2, 32)}
        value={subject.size}
        onChange={(size) => onChange({ ...subject, size })}
      />
    );
  }
  const options = between(2, subject.type === "map" ? 8 : 4);
  return (
    <Select
      label="Colours"
      options={options}
      value={subject.colours}
      onChange={(colours) => onChange({ ...subject, colours })}
    />
  );
}

function Heuristics({
  switches,
  onChange,
}: {
  switches: Switches;
  onChange(switches: Switches): void;
}) {
  const option = (name: Exclude<keyof Switches, "inference">, label: string) => (
    <Switch
      label={label}
      on={switches[name]}
      onChange={(on) => onChange({ ...switches, [name]: on })}
    />
  );
  return (
    <Card title="Heuristics">
      <div>
        {option("fewestValues", "Fewest values first (MRV)")}
        {option("degree", "Most constraints first (degree)")}
        {option("leastConstraining", "Least constraining value (LCV)")}
      </div>
      <Select
        label="Inference"
        options={Object.keys(INFERENCES) as Switches["inference"][]}
        value={switches.inference}
        nameOf={(inference) => INFERENCES[inference]}
        onChange={(inference) => onChange({ ...switches, inference })}
      />
    </Card>
  );
}

export function WatchView({ route }: { route: Route }) {
  const [{ subjects, chosen }, setMenu] = useState(() => ({
    subjects: subjectsAtHand(),
    chosen: route.puzzle === undefined ? "Australia" : "",
  }));
  const [switches, setSwitches] = useState<Switches>(STRATEGIES["forward-checking"]);
  const [film, setFilm] = useState<Film | null>(null);
  const subject: Subject | undefined = subjects[chosen];
  const [reading, recording] = [useJob(), useJob()];

  useLayoutEffect(() => {
    const { puzzle: text } = route;
    if (text === undefined) return;
    reading.start(async (signal) => {
      const linked = subjectOf((await run("read", [text], signal)).puzzle);
      setMenu({ subjects: { ...subjectsAtHand(), "This link": linked }, chosen: "This link" });
    });
  }, [route, reading.start]);
  useLayoutEffect(() => {
    if (subject)
      recording.start(async (signal) =>
        setFilm({ subject, recording: await run("record", [subject, switches], signal) }),
      );
  }, [subject, switches, recording.start]);

  return (
    <Layout
      title={film ? titleOf(film.subject) : "Watch"}
      stage={film ? <Player film={film} /> : <div class="board vacant" />}
    >
      <Card title="Problem">
        <Chips
          label="Problem"
          options={Object.keys(subjects)}
          value={chosen}
          onChange={(name) => setMenu({ subjects, chosen: name })}
        />
        {subject && (
          <Sizing
            subject={subject}
            onChange={(changed) =>
              setMenu({ subjects: { ...subjects, [chosen]: changed }, chosen })
            }
          />
        )}
      </Card>
      <Heuristics switches={switches} onChange={setSwitches} />
      <Announcements label="Messages">
        <Progress job={reading} doing="Reading the link" />
        <Progress job={recording} doing="Searching" />
      </Announcements>
      {subject && <Comparison subject={subject} switches={switches} onChoose={setSwitches} />}
    </Layout>
  );
}
