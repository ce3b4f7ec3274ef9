import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Board } from "../board.ts";
import { Picture } from "./picture.tsx";
import { advance, begin, cardOf, type Session, saying } from "./session.ts";
import { studioAddress } from "./studio-address.ts";

const waiting = (text: string, board?: Board) =>
  saying({ tone: "plain", title: "One moment", text }, board);

const READING = waiting("Reading the page…");

/** One piece of work at a time; a failure takes the place of the hint. */
function useSession() {
  const [session, setSession] = useState(READING);
  const [busy, setBusy] = useState(true);
  const settle = async (work: Promise<Session>) => {
    setBusy(true);
    try {
      setSession(await work);
    } catch (error) {
      const text = (error as Error).message;
      setSession(({ board }) =>
        saying({ tone: "plain", title: board ? "No hint" : "No board to help with", text }, board),
      );
    }
    setBusy(false);
  };
  const read = () => {
    setSession(READING);
    settle(begin((board) => setSession(waiting("Working it out…", board))));
  };
  useEffect(read, []);
  return {
    session,
    busy,
    read: () => busy || read(),
    next: () => busy || settle(advance(session)),
    toggle: () => busy || setSession({ ...session, revealed: !session.revealed }),
  };
}

function Caption({ board }: { board?: Board }) {
  if (!board) return null;
  const { size } = board.puzzle;
  return (
    <p class="caption">
      {size}×{size}, read from {board.source === "page" ? "the page" : "a picture of the tab"}.{" "}
      <a href={studioAddress("create", board)} target="_blank" rel="noreferrer">
        Correct it
      </a>
    </p>
  );
}

export function Popup() {
  const { session, busy, read, next, toggle } = useSession();
  const { board, solutions, revealed } = session;
  const card = cardOf(session);
  const actions = useRef<HTMLDivElement>(null);
  // Enter goes on through a hint, but never runs on into the solution.
  useLayoutEffect(() => {
    if (!busy && document.activeElement === document.body) {
      actions.current?.querySelector<HTMLElement>(".onward, .again")?.focus();
    }
  }, [busy, card]);

  return (
    <main aria-busy={busy}>
      <Picture board={board} view={card.view} />
      <div class="panel">
        <header>
          <h1>
            <img src="icons/48.png" alt="" width="24" height="24" />
            Gridwright
          </h1>
          <Caption board={board} />
        </header>
        <div class={`card ${card.tone}`} role="status">
          <h2>{card.title}</h2>
          {card.text.split("\n").map((paragraph) => (
            <p key={paragraph}>{paragraph}</p>
          ))}
        </div>
        <div class="actions" ref={actions}>
          {card.onward && (
            <button key="onward" type="button" class="onward" onClick={next}>
              {card.onward}
            </button>
          )}
          {solutions.length > 0 && (
            <button key="solution" type="button" onClick={toggle}>
              {revealed ? "Hide solution" : "Show solution"}
            </button>
          )}
          <footer>
            <button type="button" class="again" onClick={read}>
              Read again
            </button>
            <a href={studioAddress("play", board)} target="_blank" rel="noreferrer">
              {board ? "Open in the studio" : "Open the studio"}
            </a>
          </footer>
        </div>
      </div>
    </main>
  );
}
