import { grouped, useMedia } from "@gridwright/browser";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { StaticBoard } from "../board/board.tsx";
import { usePreferences } from "../preferences.tsx";
import { Button } from "../ui/buttons.tsx";
import { Stepper } from "../ui/stepper.tsx";
import { frameScene } from "./frame-scene.ts";
import { frameText } from "./frame-text.ts";
import type { Recording, Selection, Subject, Switches } from "./recording.ts";

const SPEEDS = [1, 4, 16, 256];
const STEP_MS = 1200;
const SHORTEST_FRAME_MS = 40;

export interface RecordedSearch {
  readonly subject: Subject;
  readonly switches: Switches;
  readonly recording: Recording;
}

/** What the search compared when it last chose a variable. */
function Candidates({ selection, isCurrent }: { selection?: Selection; isCurrent: boolean }) {
  const candidates = selection?.candidates ?? [];
  const row = (name: string, field: "values" | "degree") => (
    <tr>
      <th scope="row">{name}</th>
      {candidates.map((candidate) => (
        <td key={candidate.variable}>{candidate[field]}</td>
      ))}
    </tr>
  );
  return (
    <table class={isCurrent ? "candidates current" : "candidates"} aria-label="The latest choice">
      <tbody>
        <tr>
          <th scope="row">Variable</th>
          {candidates.map(({ variable }) => (
            <td key={variable}>{variable}</td>
          ))}
        </tr>
        {row("Legal values", "values")}
        {row("Degree", "degree")}
      </tbody>
    </table>
  );
}

/** Shows a recorded search. It starts by itself, unless less motion is asked for. */
export function Player({ search }: { search: RecordedSearch }) {
  const { subject, switches, recording } = search;
  const { frames } = recording;
  const { theme } = usePreferences();
  const [running, setRunning] = useState(!useMedia("(prefers-reduced-motion: reduce)"));
  const [speed, setSpeed] = useState(SPEEDS[0]);
  const [place, setPlace] = useState({ search, index: 0 });
  const index = place.search === search ? place.index : 0;
  const last = frames.length - 1;
  const playing = running && index < last;
  // A plain effect is cleaned up only after a paint, so its timer could fire after Pause.
  useLayoutEffect(() => {
    if (!playing) return undefined;
    const delay = Math.max(STEP_MS / speed, SHORTEST_FRAME_MS);
    const next = Math.min(index + Math.round((speed * delay) / STEP_MS), last);
    const timer = setTimeout(() => setPlace({ search, index: next }), delay);
    return () => clearTimeout(timer);
  }, [search, index, last, playing, speed]);
  const show = (chosen: number, runs = false) => {
    setPlace({ search, index: chosen });
    setRunning(runs);
  };

  const frame = frames[index];
  const scene = useMemo(
    () => frameScene(subject, recording, index, theme),
    [subject, recording, index, theme],
  );
  const selection = frames.findLast((earlier, at) => at <= index && earlier.selection)?.selection;
  const counts = {
    Assigned: frame.assignments,
    Rejected: frame.rejected,
    Backtracks: frame.backtracks,
    Prunings: frame.prunings,
  };
  return (
    <>
      <StaticBoard scene={scene} />
      <Stepper
        noun="step"
        index={index}
        count={last + 1}
        onGrab={() => setRunning(false)}
        onChange={show}
      >
        <Button
          look="primary"
          icon={playing ? "pause" : "play"}
          label={playing ? "Pause" : "Run"}
          onClick={() => show(index < last ? index : 0, !playing)}
        />
        <Button
          label={`Speed ${speed}×`}
          onClick={() => setSpeed(SPEEDS[(SPEEDS.indexOf(speed) + 1) % SPEEDS.length])}
        >
          {speed}×
        </Button>
      </Stepper>
      <div class="commentary">
        <p role="status" aria-label="Commentary" aria-live={playing ? "off" : "polite"}>
          {frameText(subject, switches, recording, frame)}
        </p>
        <Candidates selection={selection} isCurrent={frame.type === "select"} />
        <dl>
          {Object.entries(counts).map(([name, count]) => (
            <div key={name}>
              <dt>{name}</dt>
              <dd>{grouped(count)}</dd>
            </div>
          ))}
        </dl>
      </div>
    </>
  );
}
