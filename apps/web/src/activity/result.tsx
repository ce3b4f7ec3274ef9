import type { Finish, GameSnapshot } from "@gridwright/browser/live";
import { clockTime } from "@gridwright/core";
import { useState } from "preact/hooks";
import { Button, CopyButton } from "../ui/buttons.tsx";
import type { PageProps } from "./app.tsx";
import type { Client } from "./client.ts";
import type { Discord } from "./discord.ts";

interface ChoiceProps {
  readonly client: Client;
  readonly game: GameSnapshot;
  readonly finish: Finish;
}

function NextButton({ client, game: { id, raceId }, finish: { next } }: ChoiceProps) {
  const [busy, setBusy] = useState(false);
  const go = async () => {
    if (raceId) return client.show({ name: "race", raceId });
    if (next) return client.show({ name: "game", target: next.target });
    setBusy(true);
    await client.another(id);
    setBusy(false);
  };
  return (
    <Button look="primary" disabled={busy} onClick={go}>
      {raceId ? "Standings" : next ? `Next: ${next.title}` : "Another like it"}
    </Button>
  );
}

function Choices({ discord, ...props }: ChoiceProps & { discord: Discord }) {
  const [outcome, setOutcome] = useState("");
  const share = async () => {
    try {
      setOutcome(await props.client.connection.call("share", { gameId: props.game.id }));
    } catch {
      // The bot cannot post here, as in a conversation between two people.
      await discord
        .share(props.finish.shareText)
        .catch(() => setOutcome("It could not be shared."));
    }
  };
  return (
    <>
      {outcome && <p class="aside">{outcome}</p>}
      <div class="choices">
        <Button onClick={share}>Share</Button>
        <NextButton {...props} />
      </div>
    </>
  );
}

/** How the game went, as the bot has recorded it. */
export function Result({ discord, ...props }: ChoiceProps & PageProps) {
  const { elapsedMs, lines, shareText } = props.finish;
  return (
    <section class="finish" aria-label="Result">
      <h2>{elapsedMs === null ? "Finished" : `Solved in ${clockTime(elapsedMs)}`}</h2>
      <ul>
        {lines.map((line) => (
          <li key={line}>{line}</li>
        ))}
      </ul>
      {discord ? (
        <Choices discord={discord} {...props} />
      ) : (
        <div class="choices">
          <CopyButton text={() => shareText}>Copy result</CopyButton>
        </div>
      )}
    </section>
  );
}
