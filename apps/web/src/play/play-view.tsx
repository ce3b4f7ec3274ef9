import { gameState } from "@gridwright/core";
import { useLayoutEffect, useState } from "preact/hooks";
import { addressOf, type Route, replaceAddress } from "../route.ts";
import { LinkButton } from "../ui/buttons.tsx";
import { Layout } from "../ui/layout.tsx";
import { Announcements, Notice, Progress } from "../ui/notice.tsx";
import { useJob } from "../work/use-job.ts";
import { type OpenedGame, openGame } from "./open-game.ts";
import { StudioGame } from "./studio-game.tsx";

function ReadingNote({ saved: { puzzle, game }, note }: OpenedGame) {
  const { position } = gameState(puzzle, game);
  return (
    <Notice>
      {note} <a href={addressOf("create", { puzzle, position })}>Correct it</a>
    </Notice>
  );
}

export function PlayView({ route }: { route: Route }) {
  const [{ opened, visit }, setOpened] = useState<{ opened?: OpenedGame; visit: number }>({
    visit: 0,
  });
  const job = useJob();
  const { start } = job;
  useLayoutEffect(() => {
    start(async (signal) => {
      const next = await openGame(route, signal);
      if (!next || signal.aborted) return;
      const { puzzle, difficulty } = next.saved;
      replaceAddress(addressOf("play", { puzzle, difficulty }));
      setOpened((last) => ({ opened: next, visit: last.visit + 1 }));
    });
  }, [route, start]);

  const news = <Progress job={job} doing={route.request ? "Making a board" : "Reading"} />;
  if (opened) {
    return (
      <StudioGame
        key={visit}
        opened={opened.saved}
        opensWithHint={route.hint}
        news={news}
        note={opened.note && <ReadingNote {...opened} />}
        onMove={job.dismiss}
      />
    );
  }
  const stage = (
    <>
      <Announcements label="Messages">{news}</Announcements>
      {job.busy && <div class="board vacant" />}
    </>
  );
  return (
    <Layout title="Play" stage={stage}>
      {!job.busy && (
        <LinkButton look="primary" icon="home" href="#home">
          Choose a board
        </LinkButton>
      )}
    </Layout>
  );
}
