import type { Welcome } from "@gridwright/browser/live";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { usePreferences } from "../preferences.tsx";
import { Button } from "../ui/buttons.tsx";
import type { Client } from "./client.ts";
import type { Discord } from "./discord.ts";
import { LiveGame } from "./live-game.tsx";
import { Panel } from "./parts.tsx";
import { RaceScreen } from "./race.tsx";
import { TodayScreen } from "./today.tsx";

export interface PageProps {
  readonly client: Client;
  /** `null` on a linked page, which has its one game and nothing else. */
  readonly discord: Discord | null;
}

/** The bot keeps the switches that change what a hint says, so that every screen has the same. */
function useSharedSwitches(client: Client, welcome: Welcome | null): void {
  const { settings, change } = usePreferences();
  const { automaticCrosses, errorMarks } = settings;
  const known = useRef("");
  useLayoutEffect(() => {
    if (!welcome) return;
    known.current = JSON.stringify(welcome.switches);
    change(welcome.switches);
  }, [welcome, change]);
  useEffect(() => {
    const switches = { automaticCrosses, errorMarks };
    if (!known.current || known.current === JSON.stringify(switches)) return;
    known.current = JSON.stringify(switches);
    // If the bot cannot be reached, its own switches come back with the connection.
    client.connection.call("prefer", switches).catch(() => {});
  }, [client, automaticCrosses, errorMarks]);
}

export function App({ client, discord }: PageProps) {
  const [state, setState] = useState(client.state);
  useLayoutEffect(() => {
    client.onChange = () => setState(client.state);
    client.onChange();
  }, [client]);
  const { welcome, refusal, problem, screen, today, game, race } = state;
  useSharedSwitches(client, welcome);

  if (refusal) return <Panel title="This cannot be opened">{refusal}</Panel>;
  if (screen.name === "game" && game) {
    return <LiveGame key={game.id} client={client} discord={discord} state={state} game={game} />;
  }
  if (screen.name === "race" && race)
    return <RaceScreen client={client} state={state} race={race} />;
  if (screen.name === "today" && today)
    return <TodayScreen client={client} state={state} today={today} />;
  if (!problem)
    return <Panel busy>{state.isOffline ? "Trying to reach the bot…" : "Opening…"}</Panel>;
  const toToday = discord && (
    <Button look="primary" onClick={() => client.show({ name: "today" })}>
      Today’s boards
    </Button>
  );
  return (
    <Panel title="This cannot be opened" actions={toToday}>
      {problem}
    </Panel>
  );
}
