import type { Race, RaceStep } from "@gridwright/browser/live";
import { useEffect } from "preact/hooks";
import { Button } from "../ui/buttons.tsx";
import type { Client, Received, State } from "./client.ts";
import { HomeButton, ProblemNotice, useSince } from "./parts.tsx";
import { Avatar, standingOf } from "./players.tsx";

const CAPTIONS: Record<Race["phase"], string> = {
  lobby: "Everyone gets the same fresh board at the same moment.",
  countdown: "Get ready.",
  running: "The race is under way.",
  over: "The race is over.",
};

function Countdown({ race: { startsInMs, at } }: { race: Received<Race> }) {
  const left = startsInMs - useSince(at, 100);
  return (
    <p class="countdown" role="timer">
      {left > 0 ? Math.ceil(left / 1000) : "Go!"}
    </p>
  );
}

interface RaceProps {
  readonly client: Client;
  readonly state: State;
  readonly race: Received<Race>;
}

/** The lobby, the countdown, and the standings for whoever is not at the board. */
export function RaceScreen({ client, state, race }: RaceProps) {
  const { id: raceId, title, detail, phase, racers, startsInMs } = race;
  const ownId = state.welcome?.userId;
  const own = racers.find(({ userId }) => userId === ownId);
  const isWaiting = phase === "lobby" || phase === "countdown";
  const isToPlay = own?.place === null && !own.gaveUp && ["countdown", "running"].includes(phase);
  useEffect(() => {
    if (!isToPlay) return undefined;
    const play = () => client.show({ name: "game", target: { raceId } });
    const timer = setTimeout(play, startsInMs - (Date.now() - race.at));
    return () => clearTimeout(timer);
  });

  const step = (name: RaceStep, label: string, look?: "primary") => (
    <Button look={look} onClick={() => client.race(raceId, name)}>
      {label}
    </Button>
  );
  return (
    <main class="sheet">
      <header>
        <HomeButton client={client} />
        <h1>{title}</h1>
        <span class="badge">{detail}</span>
      </header>
      <p role="status">{CAPTIONS[phase]}</p>
      {phase === "countdown" && <Countdown race={race} />}
      <ProblemNotice client={client} state={state} offline="Reconnecting…" />
      <ol class="racers" aria-label="Racers">
        {racers.map((racer) => (
          <li key={racer.userId} class={racer === own ? "own" : undefined}>
            <Avatar id={racer.userId} name={racer.name} progress={racer.progress} />
            <bdi>{racer.name}</bdi>
            <span>{!isWaiting && standingOf(racer)}</span>
          </li>
        ))}
      </ol>
      <div class="choices">
        {phase === "lobby" && own && step("leave", "Leave")}
        {phase !== "over" && !own && step("join", "Join", "primary")}
        {phase === "lobby" && own && racers.length > 1 && step("start", "Start", "primary")}
        {phase === "over" && step("rematch", "Rematch", "primary")}
      </div>
    </main>
  );
}
