import { useMemo } from "preact/hooks";

/** Strokes on a square of 24. */
const PATHS = {
  undo: "M8 5 3.5 9.5 8 14M4 9.5h10.5a5 5 0 0 1 0 10H10",
  redo: "m16 5 4.5 4.5L16 14m4-4.5H9.5a5 5 0 0 0 0 10H14",
  pencil: "m4 20 1-5L16 4l4 4L9 19zM13.5 6.5l4 4",
  flag: "M6 21V4h12l-3 4.5 3 4.5H6",
  rewind: "M5 5v14M19 5.5v13L9 12z",
  previous: "m14.5 6-6 6 6 6",
  next: "m9.5 6 6 6-6 6",
  play: "M8 5v14l11-7z",
  pause: "M8.5 5v14M15.5 5v14",
  bulb: "M9 17c0-2.5-3-3.5-3-8a6 6 0 0 1 12 0c0 4.5-3 5.5-3 8zM10 21h4",
  erase: "M9 5h12v14H9l-6.5-7zM12 9.5l5 5m0-5-5 5",
  close: "m6.5 6.5 11 11m0-11-11 11",
  home: "M4 11 12 4l8 7v9h-5.5v-6h-5v6H4z",
  tick: "m5 12.5 4.5 4.5L19 7.5",
  bin: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
  reset: "M4 4v5h5M4.5 9A8 8 0 1 1 4 13",
  link: "m9.5 14.5 5-5M11 6.5l1.5-1.5a4.6 4.6 0 0 1 6.5 6.5L17.5 13M13 17.5 11.5 19A4.6 4.6 0 0 1 5 12.5L6.5 11",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  eye: "M2.5 12C5 7.5 8.5 5.5 12 5.5s7 2 9.5 6.5c-2.5 4.5-6 6.5-9.5 6.5s-7-2-9.5-6.5zM12 9.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5",
  print: "M7 8V3h10v5M7 17H3V8h18v9h-4M7 13h10v8H7z",
  picture: "M3 5h18v14H3zM3 16l5-5 5 5 3-3 5 5M16 9h.01",
  clock: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18M12 7.5V12l3 2",
  sun: "M12 8a4 4 0 1 0 0 8 4 4 0 0 0 0-8M12 2.5v2m0 15v2M2.5 12h2m15 0h2M5.3 5.3l1.4 1.4m10.6 10.6 1.4 1.4m0-13.4-1.4 1.4M6.7 17.3l-1.4 1.4",
  moon: "M10 3.5a8.7 8.7 0 1 0 10.5 10.5A7.6 7.6 0 0 1 10 3.5",
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }) {
  return useMemo(
    () => (
      <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
        <path d={PATHS[name]} />
      </svg>
    ),
    [name],
  );
}
