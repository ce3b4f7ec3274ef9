import type { GameSnapshot } from "@gridwright/browser/live";
import { clockTime, counted, type Technique } from "@gridwright/core";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { OptionsCard, RulesCard } from "../play/cards.tsx";
import { GameScreen } from "../play/game-screen.tsx";
import { Button } from "../ui/buttons.tsx";
import { Card } from "../ui/layout.tsx";
import { Notice } from "../ui/notice.tsx";
import type { PageProps } from "./app.tsx";
import type { Received, State } from "./client.ts";
import { HomeButton, Panel, ProblemNotice, useSince } from "./parts.tsx";
import { CompanyStrip, RaceStrip } from "./players.tsx";
import { Result } from "./result.tsx";

interface LiveGameProps extends PageProps {
  readonly state: State;
  readonly game: Received<GameSnapshot>;
}

const HINT_WARNING = "Hints are counted, and your result will no longer be unaided.";
const OFFLINE = "Reconnecting… You can play on, and your moves will be sent.";

/** The bot's time plus the time since it came. A small correction is only network delay. */
function useElapsed({ elapsedMs, at, finish, board }: Received<GameSnapshot>): number | undefined {
  const zero = useRef(Number.NEGATIVE_INFINITY);
  const told = at - (elapsedMs ?? 0);
  if (Math.abs(told - zero.current) > 500) zero.current = told;
  const since = useSince(zero.current);
  if (elapsedMs === null) return undefined;
  return finish || !board ? elapsedMs : since;
}

function Lesson({ title, text, onClose }: { title: string; text: string; onClose(): void }) {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog ref={dialog} class="technique" aria-label={title} onClose={onClose}>
      <h2>{title}</h2>
      <p>{text}</p>
      <div class="choices">
        <Button look="primary" onClick={onClose}>
          Back to the board
        </Button>
      </div>
    </dialog>
  );
}

/** The studio's game screen, on a game that the bot keeps. */
export function LiveGame({ client, discord, state, game }: LiveGameProps) {
  const { id, title, detail, board, finish, hints, raceId } = game;
  const elapsedMs = useElapsed(game);
  const lessonText = useRef("");
  const [technique, setTechnique] = useState<Technique | null>(null);
  const pause = (paused: boolean) => client.pause(id, paused);

  if (!board) {
    const actions = (
      <>
        {discord && <Button onClick={() => client.show({ name: "today" })}>Today’s boards</Button>}
        <Button look="primary" icon="play" onClick={() => pause(false)}>
          Resume
        </Button>
      </>
    );
    return (
      <Panel title={`${title} is paused`} actions={actions}>
        {elapsedMs !== undefined && <p>The clock stopped at {clockTime(elapsedMs)}.</p>}
        <ProblemNotice client={client} state={state} offline="Reconnecting…" />
      </Panel>
    );
  }

  const askHint = async () => {
    const { hint, lesson } = await client.hint(id);
    lessonText.current = lesson ?? "";
    return hint;
  };
  const banner = raceId ? (
    <RaceStrip racers={state.race?.racers ?? []} ownId={state.welcome?.userId} />
  ) : (
    discord && <CompanyStrip company={state.company} here={title} />
  );
  const result = finish ? (
    <Result client={client} discord={discord} game={game} finish={finish} />
  ) : (
    !state.isOffline && <Notice tone="busy">Sending your answer…</Notice>
  );
  return (
    <main>
      <GameScreen
        puzzle={board.puzzle}
        game={board.game}
        onAction={(action, next) => client.act(action, next)}
        title={title}
        detail={detail}
        leading={discord && <HomeButton client={client} />}
        elapsedMs={elapsedMs}
        onPause={game.canPause ? pause : undefined}
        askHint={askHint}
        hintWarning={game.isUnaided ? HINT_WARNING : undefined}
        onLesson={setTechnique}
        banner={banner}
        result={result}
        news={<ProblemNotice client={client} state={state} offline={OFFLINE} />}
      >
        <RulesCard puzzle={board.puzzle} />
        <OptionsCard puzzle={board.puzzle} />
        <Card title="Your game">
          <p>
            The bot keeps this game, so you can carry on in Discord or on another device. Its clock
            runs while you are away{game.canPause && ", unless you pause it"}. You have taken{" "}
            {hints > 0 ? counted(hints, "hint") : "no hints"}.
          </p>
        </Card>
      </GameScreen>
      {technique && (
        <Lesson
          title={technique.title}
          text={lessonText.current}
          onClose={() => setTechnique(null)}
        />
      )}
    </main>
  );
}
