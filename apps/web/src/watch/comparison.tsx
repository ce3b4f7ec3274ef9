import { grouped } from "@gridwright/browser";
import { STRATEGIES, type StrategyName } from "@gridwright/core";
import { useEffect, useState } from "preact/hooks";
import { Card } from "../ui/layout.tsx";
import { Progress } from "../ui/notice.tsx";
import { type ResultOf, run } from "../work/run.ts";
import { useJob } from "../work/use-job.ts";
import type { Subject, Switches } from "./recording.ts";

const TITLES: Record<StrategyName, string> = {
  plain: "Plain backtracking",
  mrv: "+ MRV and degree",
  lcv: "+ LCV",
  "forward-checking": "+ forward checking",
  arc: "+ arc consistency",
};

const STANDARD = Object.entries(STRATEGIES).map(([name, switches]) => ({
  title: TITLES[name as StrategyName],
  switches: switches as Switches,
}));

const keyOf = ({ fewestValues, degree, leastConstraining, inference }: Switches) =>
  [fewestValues, degree, leastConstraining, inference].join();

interface ComparisonProps {
  readonly subject: Subject;
  readonly switches: Switches;
  onChoose(switches: Switches): void;
}

function useCosts(subject: Subject, own: Switches) {
  const [known] = useState(() => new WeakMap<Subject, Map<string, ResultOf<"measure">>>());
  const costs = known.get(subject) ?? new Map<string, ResultOf<"measure">>();
  known.set(subject, costs);
  const [, redraw] = useState({});
  const job = useJob();
  const { start } = job;
  useEffect(() => {
    start(async (signal) => {
      // The strategies with most inference are usually the quickest, so they go first.
      for (const switches of [own, ...Object.values(STRATEGIES).reverse()]) {
        if (!costs.has(keyOf(switches)))
          costs.set(keyOf(switches), await run("measure", [subject, switches], signal));
        redraw({});
      }
    });
  }, [start, subject, own, costs]);
  return { job, costs };
}

/** The cost of each strategy, side by side. Choosing one sets the switches. */
export function Comparison({ subject, switches, onChoose }: ComparisonProps) {
  const { job, costs } = useCosts(subject, switches);
  const isStandard = STANDARD.some((row) => keyOf(row.switches) === keyOf(switches));
  const rows = isStandard ? STANDARD : [...STANDARD, { title: "Your switches", switches }];
  const most = Math.max(1, ...rows.map((row) => costs.get(keyOf(row.switches))?.assignments ?? 0));
  return (
    <Card title="Side by side">
      <table class="costs">
        <thead>
          <tr>
            <th scope="col">Strategy</th>
            <th scope="col">Assigned</th>
            <th scope="col">Rejected</th>
            <th scope="col">Backtracks</th>
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => {
            const cost = costs.get(keyOf(row.switches));
            const figure = (count = 0) =>
              cost ? `${grouped(count)}${cost.gaveUp ? "+" : ""}` : "…";
            return (
              <tr key={row.title}>
                <th scope="row">
                  <button
                    type="button"
                    class="bar"
                    aria-pressed={keyOf(row.switches) === keyOf(switches)}
                    style={{ "--share": `${(100 * (cost?.assignments ?? 0)) / most}%` }}
                    onClick={() => onChoose(row.switches)}
                  >
                    {row.title}
                  </button>
                </th>
                <td>{figure(cost?.assignments)}</td>
                <td>{figure(cost?.rejected)}</td>
                <td>{figure(cost?.backtracks)}</td>
              </tr>
            );
          })}
        </tbody>
      </table>
      <p class="aside">
        Textbooks compare the first column: a value that is rejected as illegal is never assigned.
        {[...costs.values()].some(({ gaveUp }) => gaveUp) && " A search marked + gave up there."}
      </p>
      <Progress job={job} doing="Counting" />
    </Card>
  );
}
