import { useEffect, useMemo, useState } from "preact/hooks";
import { Exhibit } from "../board/board.tsx";
import { useMedia, usePreferences } from "../preferences.ts";
import { Button } from "../ui/buttons.tsx";
import { Stepper } from "../ui/stepper.tsx";
import { grouped } from "../ui/words.ts";
import { frameScene, frameText } from "./frame-scene.ts";
import type { Recording } from "./recording.ts";
import type { Subject } from "./subject.ts";

const SPEEDS = [1, 4, 16, 256];
const STEP_MS = 700;
const SHORTEST_FRAME_MS = 40;

export interface Film {
  readonly subject: Subject;
  readonly recording: Recording;
}

/** Shows a recorded search. It starts by itself, unless less motion is asked for. */
export function Player({ film }: { film: Film }) {
  const { subject, recording } = film;
  const { theme } = usePreferences();
  const still = useMedia("(prefers-reduced-motion: reduce)");
  const [speed, setSpeed] = useState(SPEEDS[0]);
  const [place, setPlace] = useState({ film, index: 0, running: !still });
  const { index, running } = place.film === film ? place : { index: 0, running: !still };
  const last = recording.frames.length - 1;
  const playing = running && index < last;
  useEffect(() => {
    if (!playing) return undefined;
    const delay = Math.max(STEP_MS / speed, SHORTEST_FRAME_MS);
    const next = Math.min(index + Math.round((speed * delay) / STEP_MS), last);
    const timer = setTimeout(() => setPlace({ film, index: next, running: true }), delay);
    return () => clearTimeout(timer);
  }, [film, index, last, playing, speed]);

  const frame = recording.frames[index];
  const scene = useMemo(
    () => frameScene(subject, recording, index, theme),
    [subject, recording, index, theme],
  );
  const counts = { Nodes: frame.nodes, Backtracks: frame.backtracks, Prunings: frame.prunings };
  return (
    <>
      <Exhibit scene={scene} />
      <Stepper
        noun="step"
        index={index}
        count={last + 1}
        onChange={(chosen) => setPlace({ film, index: chosen, running: false })}
      >
        <Button
          look="primary"
          icon={playing ? "pause" : "play"}
          label={playing ? "Pause" : "Run"}
          onClick={() => setPlace({ film, index: index < last ? index : 0, running: !playing })}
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
          {frameText(subject, frame)}
        </p>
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
