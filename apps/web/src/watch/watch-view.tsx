import { boardName } from "@gridwright/browser";
import { type AnyPuzzle, AUSTRALIA, STRATEGIES, validated } from "@gridwright/core";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { readBoard } from "../open/read-board.ts";
import { hasBoard, type Route, replaceAddress } from "../route.ts";
import { savedDrafts } from "../storage/drafts.ts";
import { useFields } from "../storage/fields.ts";
import { latestGame } from "../storage/games.ts";
import { attempt } from "../storage/store.ts";
import { Chips, Select, Switch } from "../ui/fields.tsx";
import { Card, Layout } from "../ui/layout.tsx";
import { Announcements, Progress } from "../ui/notice.tsx";
import { run } from "../work/run.ts";
import { useJob } from "../work/use-job.ts";
import { Comparison } from "./comparison.tsx";
import { Glossary } from "./glossary.tsx";
import { Player, type RecordedSearch } from "./player.tsx";
import type { Subject, Switches } from "./recording.ts";

const INFERENCES: Record<Switches["inference"], string> = {
  none: "None",
  "forward-checking": "Forward checking",
  arc: "Arc consistency",
};

/** Beyond this a map's nodes are too small to follow. */
const MAX_NODES = 200;
const OPENED = "The one you opened";

const DEFAULTS = {
  problem: "Australia",
  queens: 8,
  colours: 3,
  mapColours: 4,
  /** As JSON: the latest puzzle that a link or a paste brought. */
  opened: "",
  ...(STRATEGIES["forward-checking"] as Switches),
};

type Setup = typeof DEFAULTS;

/** For each sort of problem with a size: the field that holds it, its label and its largest value. */
const SIZES = {
  chess: ["queens", "Queens", 32],
  australia: ["colours", "Colours", 4],
  map: ["mapColours", "Colours", 8],
} as const;

/** The problems at hand, by name: the classics, and the boards that are open in other views. */
function subjectsFor({ queens, colours, mapColours, opened }: Setup): Record<string, Subject> {
  const puzzles: Record<string, AnyPuzzle | undefined> = {
    "Your game": latestGame()?.puzzle,
    "Your drawing": savedDrafts()[0]?.puzzle,
    [OPENED]: attempt(() => JSON.parse(opened)),
  };
  const subjects: Record<string, Subject> = {
    Australia: { type: "australia", graph: AUSTRALIA, colours },
    "N-Queens": { type: "chess", size: queens },
  };
  for (const [name, puzzle] of Object.entries(puzzles)) {
    if (puzzle?.kind === "colouring")
      subjects[name] = { type: "map", graph: puzzle, colours: mapColours };
    else if (puzzle && attempt(() => validated(puzzle))) subjects[name] = { type: "board", puzzle };
  }
  return subjects;
}

function titleOf(subject: Subject): string {
  if (subject.type === "board") return boardName(subject.puzzle);
  if (subject.type === "chess") return `${subject.size} queens`;
  return `${subject.type === "map" ? "A map" : "Australia"} in ${subject.colours} colours`;
}

interface SetupProps {
  readonly setup: Setup;
  onChange(change: Partial<Setup>): void;
}

function Sizing({ type, setup, onChange }: SetupProps & { type: keyof typeof SIZES }) {
  const [field, label, most] = SIZES[type];
  return (
    <Select
      label={label}
      options={Array.from({ length: most - 1 }, (_, index) => index + 2)}
      value={setup[field]}
      onChange={(size) => onChange({ [field]: size })}
    />
  );
}

function Heuristics({ setup, onChange }: SetupProps) {
  const option = (name: Exclude<keyof Switches, "inference">, label: string) => (
    <Switch label={label} on={setup[name]} onChange={(on) => onChange({ [name]: on })} />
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
        value={setup.inference}
        nameOf={(inference) => INFERENCES[inference]}
        onChange={(inference) => onChange({ inference })}
      />
    </Card>
  );
}

export function WatchView({ route }: { route: Route }) {
  const [setup, save] = useFields("watch", DEFAULTS);
  const {
    queens,
    colours,
    mapColours,
    opened,
    fewestValues,
    degree,
    leastConstraining,
    inference,
  } = setup;
  // A change of heuristic must keep the same subjects, whose costs are known.
  const subjects = useMemo(() => subjectsFor(setup), [queens, colours, mapColours, opened]);
  const switches = useMemo(
    () => ({ fewestValues, degree, leastConstraining, inference }),
    [fewestValues, degree, leastConstraining, inference],
  );
  const problem = Object.hasOwn(subjects, setup.problem) ? setup.problem : DEFAULTS.problem;
  const subject = subjects[problem];
  const [search, setSearch] = useState<RecordedSearch | null>(null);
  const [reading, recording] = [useJob(), useJob()];
  const change = (some: Partial<Setup>) => {
    reading.cancel();
    save(some);
  };

  useLayoutEffect(() => {
    if (!hasBoard(route)) return;
    reading.start(async (signal) => {
      const brought = JSON.stringify((await readBoard(route, signal)).puzzle);
      const { puzzle } = await run("read", [brought], signal);
      if (puzzle.kind === "colouring" && puzzle.nodes > MAX_NODES)
        throw new Error(
          `A map to watch has at most ${MAX_NODES} nodes; this one has ${puzzle.nodes}.`,
        );
      save({ problem: OPENED, opened: JSON.stringify(puzzle) });
      replaceAddress("#watch");
    });
  }, [route, reading.start, save]);
  useLayoutEffect(() => {
    if (reading.busy) return recording.cancel();
    recording.start(async (signal) =>
      setSearch({ subject, switches, recording: await run("record", [subject, switches], signal) }),
    );
  }, [subject, switches, reading.busy, recording.start, recording.cancel]);

  return (
    <Layout
      title={search ? titleOf(search.subject) : "Watch"}
      stage={search ? <Player search={search} /> : <div class="board vacant" />}
    >
      <Card title="Problem">
        <Chips
          label="Problem"
          options={Object.keys(subjects)}
          value={problem}
          onChange={(name) => change({ problem: name })}
        />
        {subject.type !== "board" && <Sizing type={subject.type} setup={setup} onChange={change} />}
      </Card>
      <Heuristics setup={setup} onChange={change} />
      <Announcements label="Messages">
        <Progress job={reading} doing="Reading" />
        <Progress job={recording} doing="Searching" />
      </Announcements>
      <Comparison subject={subject} switches={switches} onChoose={change} />
      <Glossary />
    </Layout>
  );
}
