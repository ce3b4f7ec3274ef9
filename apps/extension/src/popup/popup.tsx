import { boardName, boardParameter, Picture, useSystemTheme } from "@gridwright/browser";
import { boardScene, type View } from "@gridwright/render";
import { render } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { PageBoard } from "../board.ts";
import { advance, begin, cardOf, type Session, saying } from "./session.ts";

/** The studio is packed in the extension, so a link to it needs no server. */
const STUDIO = "studio/index.html";

const waiting = (text: string, board?: PageBoard) =>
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

function BoardPicture({ board, view }: { board?: PageBoard; view?: View }) {
  const theme = useSystemTheme();
  if (!board) return <div class="picture vacant" />;
  return (
    <div class="picture">
      <Picture scene={boardScene(board.puzzle, { position: board.position, ...view, theme })} />
    </div>
  );
}

function Caption({ board }: { board?: PageBoard }) {
  if (!board) return null;
  return (
    <p class="caption">
      {boardName(board.puzzle)}, read from{" "}
      {board.source === "page" ? "the page" : "a picture of the tab"}.{" "}
      <a href={`${STUDIO}#create&${boardParameter(board)}`} target="_blank" rel="noreferrer">
        Correct it
      </a>
    </p>
  );
}

function Popup() {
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
      <BoardPicture board={board} view={card.view} />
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
            <a
              href={board ? `${STUDIO}#${boardParameter(board)}` : STUDIO}
              target="_blank"
              rel="noreferrer"
            >
              {board ? "Open in the studio" : "Open the studio"}
            </a>
          </footer>
        </div>
      </div>
    </main>
  );
}

render(<Popup />, document.body);
