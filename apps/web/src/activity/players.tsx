import type { Company, Racer } from "@gridwright/browser/live";
import { clockTime } from "@gridwright/core";

interface Progressing {
  readonly name: string;
  readonly progress: number;
}

const MEDALS = ["🥇", "🥈", "🥉"];

const percent = (progress: number) => `${Math.round(progress * 100)}%`;

/** An initial, in a ring that closes as its player makes progress. */
export function Avatar({ id, name, progress }: Progressing & { id: string }) {
  const hue = [...id].reduce((sum, digit) => (sum * 47 + digit.charCodeAt(0) * 83) % 360, 0);
  return (
    <span class="avatar" style={{ "--hue": hue, "--done": percent(progress) }} aria-hidden="true">
      <span>{[...name][0]?.toUpperCase()}</span>
    </span>
  );
}

export function standingOf({ progress, elapsedMs, gaveUp, place }: Racer): string {
  if (gaveUp) return "gave up";
  if (place === null) return percent(progress);
  return `${MEDALS[place - 1] ?? `${place}.`} ${elapsedMs === null ? "" : clockTime(elapsedMs)}`;
}

interface Entry extends Progressing {
  readonly id: string;
  readonly standing: string;
}

/** One line of players. It keeps its height when empty, so that nobody's arrival moves the board. */
function Strip({
  label,
  entries,
  more = 0,
}: {
  label: string;
  entries: readonly Entry[];
  more?: number;
}) {
  return (
    <ul class="players" aria-label={label}>
      {entries.map(({ id, name, progress, standing }) => (
        <li key={id}>
          <Avatar id={id} name={name} progress={progress} />
          <bdi>{name}</bdi>
          <span class="aside">{standing}</span>
        </li>
      ))}
      {more > 0 && <li class="aside">and {more} more</li>}
    </ul>
  );
}

/** Those at the board called `here` come first, and the others are shown with their board's name. */
export function CompanyStrip({ company, here }: { company: Company; here?: string }) {
  const { players, count } = company;
  const entries = players
    .toSorted((a, b) => Number(b.title === here) - Number(a.title === here))
    .map((player) => {
      const far = player.progress === 1 ? "done" : percent(player.progress);
      return { ...player, standing: player.title === here ? far : `${player.title} · ${far}` };
    });
  return <Strip label="Playing now" entries={entries} more={count - players.length} />;
}

export function RaceStrip({ racers, ownId }: { racers: readonly Racer[]; ownId?: string }) {
  const entries = racers
    .filter(({ userId }) => userId !== ownId)
    .map((racer) => ({ ...racer, id: racer.userId, standing: standingOf(racer) }));
  return <Strip label="Racers" entries={entries} />;
}
