import { Thumbnail } from "@gridwright/browser";
import type { DailyEntry, Race, Today } from "@gridwright/browser/live";
import { clockTime, counted } from "@gridwright/core";
import { useEffect } from "preact/hooks";
import { usePreferences } from "../preferences.tsx";
import { Icon } from "../ui/icon.tsx";
import type { Client, Received, State } from "./client.ts";
import { ProblemNotice, useSince } from "./parts.tsx";
import { CompanyStrip } from "./players.tsx";

const MINUTE_MS = 60_000;

function duration(milliseconds: number): string {
  const minutes = Math.max(Math.ceil(milliseconds / MINUTE_MS), 1);
  return minutes < 90 ? counted(minutes, "minute") : counted(Math.round(minutes / 60), "hour");
}

function DailyButton({ client, entry }: { client: Client; entry: DailyEntry }) {
  const { target, title, detail, state, elapsedMs, sample } = entry;
  const { theme } = usePreferences();
  const result = elapsedMs === null ? "Done" : clockTime(elapsedMs);
  return (
    <button
      type="button"
      class={`daily ${state}`}
      onClick={() => client.show({ name: "game", target })}
    >
      <span class="sample" aria-hidden="true">
        <Thumbnail puzzle={sample.puzzle} position={sample.position} theme={theme} />
      </span>
      <span class="naming">
        <strong>{title}</strong>
        <span class="aside">{detail}</span>
      </span>
      <span class="state">
        {state === "solved" && <Icon name="tick" />}
        {{ new: "Play", started: "Continue", solved: result }[state]}
      </span>
    </button>
  );
}

function RaceButton({ client, race }: { client: Client; race: Race }) {
  const stage = race.phase === "lobby" ? "waiting to start" : "under way";
  return (
    <button
      type="button"
      class="daily started"
      onClick={() => client.show({ name: "race", raceId: race.id })}
    >
      <span class="sample flag" aria-hidden="true">
        <Icon name="flag" />
      </span>
      <span class="naming">
        <strong>{race.title}</strong>
        <span class="aside">
          {counted(race.racers.length, "racer")}, {stage}
        </span>
      </span>
      <span class="state">Open</span>
    </button>
  );
}

interface TodayProps {
  readonly client: Client;
  readonly state: State;
  readonly today: Received<Today>;
}

export function TodayScreen({ client, state, today }: TodayProps) {
  const { boards, streak, race, nextDayInMs, at } = today;
  const since = useSince(at, MINUTE_MS);
  // A race may have opened, or a new day begun.
  const isOld = since >= MINUTE_MS;
  useEffect(() => {
    if (isOld) client.show({ name: "today" });
  }, [isOld, client]);
  const [posted, others] = [true, false].map((is) => boards.filter((each) => each.isPosted === is));
  const buttonFor = (entry: DailyEntry) => (
    <DailyButton key={entry.title} client={client} entry={entry} />
  );
  const solved = posted.filter((board) => board.state === "solved").length;
  return (
    <main class="sheet">
      <header>
        <div>
          <h1>Today’s boards</h1>
          <p class="aside">
            {solved} of {posted.length} solved · new boards in {duration(nextDayInMs - since)}
          </p>
        </div>
        {streak > 0 && <span class="streak">🔥 {counted(streak, "day")}</span>}
      </header>
      <CompanyStrip company={state.company} />
      <ProblemNotice client={client} state={state} offline="Reconnecting…" />
      <div class="dailies">
        {race && <RaceButton client={client} race={race} />}
        {posted.map(buttonFor)}
      </div>
      {others.length > 0 && <h2 class="aside">More boards</h2>}
      <div class="dailies">{others.map(buttonFor)}</div>
    </main>
  );
}
