import { useMedia } from "@gridwright/browser";
import { useEffect } from "preact/hooks";
import { Button } from "../ui/buttons.tsx";

const LETTERS = [..."CONGRATULATIONS!"];
const COLOURS = ["#c1a7ee", "#ffbe78", "#7cc0ff", "#ace2a6", "#f4e86a", "#f096a9"];

/** It winds from right to left, head first, so that the word reads in order all the way. */
const TRACK = 'path("M120 50 q-14 -34 -28 0 t-28 0 t-28 0 t-28 0 t-28 0")';
const TRACK_LENGTH = 232;
const SPACING = 8.2;
const CROSSING_S = 4.6;

/** The board would take a press on Skip for a move. */
const keepFromBoard = (event: Event) => event.stopPropagation();

function Segment({ place, still }: { place: number; still: boolean }) {
  const behind = (place * SPACING) / TRACK_LENGTH;
  const style = {
    offsetPath: TRACK,
    offsetDistance: `${100 * (0.775 - behind)}%`,
    animation: still ? undefined : `slither ${CROSSING_S}s linear ${behind * CROSSING_S}s both`,
  };
  if (place > 0) {
    return (
      <g style={style}>
        <circle r="5" fill={COLOURS[place % COLOURS.length]} />
        <text y="2.1">{LETTERS[place - 1]}</text>
      </g>
    );
  }
  return (
    <g style={style} class="head">
      <path d="M-5.5 1.5h-3.5l-1.5-1.2m1.5 1.2-1.5 1.2" />
      <circle r="6" fill="#5ab688" />
      <circle cx="-2.8" cy="-1.6" r="1.7" fill="#fff" />
      <circle cx="1.4" cy="-1.6" r="1.7" fill="#fff" />
      <circle cx="-3.2" cy="-1.5" r=".5" />
      <circle cx="1" cy="-1.5" r=".5" />
    </g>
  );
}

/** The congratulation for a first solve. With reduced motion it lies still. */
export function Snake({ onEnd }: { onEnd(): void }) {
  const still = useMedia("(prefers-reduced-motion: reduce)");
  useEffect(() => {
    const tailDelay = (LETTERS.length * SPACING) / TRACK_LENGTH;
    const timer = setTimeout(onEnd, 1000 * CROSSING_S * (1 + tailDelay));
    return () => clearTimeout(timer);
  }, [onEnd]);
  const tailFirst = [...LETTERS.keys(), LETTERS.length].reverse();
  return (
    <div class="snake" onPointerDown={keepFromBoard} onTouchEnd={keepFromBoard}>
      <svg
        viewBox="0 0 100 100"
        preserveAspectRatio="xMidYMid slice"
        role="img"
        aria-label="Congratulations!"
      >
        {tailFirst.map((place) => (
          <Segment key={place} place={place} still={still} />
        ))}
      </svg>
      <Button onClick={onEnd}>Skip</Button>
    </div>
  );
}
