import { counted } from "@gridwright/core";
import { pageMakers } from "@gridwright/render";
import { useEffect, useMemo, useState } from "preact/hooks";
import { StaticBoard } from "../board/board.tsx";
import type { Route } from "../route.ts";
import { Button } from "../ui/buttons.tsx";
import { Layout } from "../ui/layout.tsx";
import { Announcements, Notice, Progress } from "../ui/notice.tsx";
import { Stepper } from "../ui/stepper.tsx";
import { BoardsCard, ReprintCard } from "./boards-card.tsx";
import { PagesCard, usePageSetup } from "./pages-card.tsx";
import { usePaper } from "./paper.tsx";
import { countOf, useBoards } from "./use-boards.ts";

export function PrintView({ route }: { route: Route }) {
  const boards = useBoards(route);
  const { request, made, progress, job } = boards;
  const pageSetup = usePageSetup(made.request !== undefined && "sections" in made.request);
  const { options, setup } = pageSetup;
  const pages = useMemo(() => {
    const printed = made.boards.map((board) =>
      setup.answers ? board : { ...board, solution: undefined },
    );
    return printed.length > 0 ? pageMakers(printed, { ...options, code: made.code }) : [];
  }, [made, setup.answers, options]);
  usePaper(pages);
  const [wantedPage, setPage] = useState(0);
  const page = Math.max(Math.min(wantedPage, pages.length - 1), 0);
  const preview = useMemo(
    () => pages[page] && { ...pages[page](), description: `Page ${page + 1} of ${pages.length}` },
    [pages, page],
  );

  // Print may be pressed while boards are being made. It then waits for those boards.
  const [awaited, setAwaited] = useState<object | null>(null);
  useEffect(() => {
    if (!awaited || job.busy) return;
    setAwaited(null);
    if (awaited === request && preview) window.print();
  }, [awaited, request, job.busy, preview]);

  const total = countOf(request);
  // Messages lie over the preview, so that no control moves between a press and its release.
  const stage = (
    <div class="preview">
      <Announcements label="Messages">
        <Progress job={job} doing={`Making board ${Math.min(progress + 1, total)} of ${total}`} />
      </Announcements>
      {preview ? <StaticBoard scene={preview} /> : <div class="board vacant" />}
      <Stepper noun="page" index={page} count={Math.max(pages.length, 1)} onChange={setPage} />
    </div>
  );
  return (
    <Layout
      title={options.book ? "Book" : "Worksheet"}
      detail={preview && counted(pages.length, "page")}
      stage={stage}
    >
      <Button
        look="primary"
        icon="print"
        disabled={!job.busy && !preview}
        onClick={() => setAwaited(request)}
      >
        {awaited && job.busy ? "Printing when the boards are made" : "Print or save as PDF"}
      </Button>
      {made.caution && <Notice>{made.caution}</Notice>}
      <BoardsCard boards={boards} />
      <PagesCard {...pageSetup} />
      <ReprintCard boards={boards} />
    </Layout>
  );
}
