import { counted } from "@gridwright/core/internal";
import { BOARDS_PER_PAGE, pageMakers } from "@gridwright/render/internal";
import { useMemo, useState } from "preact/hooks";
import { Exhibit } from "../board/board.tsx";
import { usePreferences } from "../preferences.ts";
import type { Route } from "../route.ts";
import { Button } from "../ui/buttons.tsx";
import { Select, Switch } from "../ui/fields.tsx";
import { Card, Layout } from "../ui/layout.tsx";
import { Announcements, Progress } from "../ui/notice.tsx";
import { revealBoard } from "../ui/reveal.ts";
import { Stepper } from "../ui/stepper.tsx";
import { capitalised } from "../ui/words.ts";
import { BoardsCard, ReprintCard } from "./boards-card.tsx";
import { usePaper } from "./paper.tsx";
import { useWorksheet } from "./use-worksheet.ts";

const PAPERS = ["a4", "letter"] as const;

function localPaper(): (typeof PAPERS)[number] {
  return /-(US|CA|MX|PH)\b/.test(navigator.language) ? "letter" : "a4";
}

export function PrintView({ route }: { route: Route }) {
  const { settings, change } = usePreferences();
  const { request, sheet, made, job, order } = useWorksheet(route);
  const [title, setTitle] = useState("");
  const [perPage, setPerPage] = useState<number | undefined>(undefined);
  const [answers, setAnswers] = useState(true);
  const [example, setExample] = useState(false);
  const [wantedPage, setPage] = useState(0);
  const paper = PAPERS.find((name) => name === settings.paper) ?? localPaper();

  const pages = useMemo(() => {
    const boards = sheet.boards.map((board) =>
      answers ? board : { ...board, solution: undefined },
    );
    return boards.length > 0
      ? pageMakers(boards, { paper, perPage, example, title: title.trim(), code: sheet.code })
      : [];
  }, [sheet, answers, example, paper, perPage, title]);
  usePaper(pages);
  const page = Math.min(wantedPage, pages.length - 1);
  const preview = useMemo(
    () => pages[page] && { ...pages[page](), description: `Page ${page + 1} of ${pages.length}` },
    [pages, page],
  );

  const stage = (
    <div class="preview">
      {preview ? <Exhibit scene={preview} /> : <div class="board vacant" />}
      {pages.length > 1 && (
        <Stepper noun="page" index={page} count={pages.length} onChange={setPage} />
      )}
    </div>
  );
  const print = (
    <Button
      look="primary"
      icon="print"
      disabled={job.busy || !preview}
      onClick={() => window.print()}
    >
      Print or save as PDF
    </Button>
  );
  return (
    <Layout title="Worksheet" detail={preview && counted(pages.length, "page")} stage={stage}>
      {print}
      <Announcements label="Messages">
        <Progress
          job={job}
          doing={`Making board ${Math.min(made + 1, request.count)} of ${request.count}`}
        />
      </Announcements>
      <BoardsCard request={request} onChange={order} />
      <Card title="Pages">
        <label class="field">
          Title
          <input
            type="text"
            maxLength={200}
            placeholder="The kind's name"
            value={title}
            onInput={(event) => setTitle(event.currentTarget.value)}
          />
        </label>
        <div class="fields">
          <Select
            label="Paper"
            options={PAPERS}
            value={paper}
            nameOf={capitalised}
            onChange={(name) => change({ paper: name })}
          />
          <Select
            label="Boards a page"
            options={[undefined, ...BOARDS_PER_PAGE]}
            value={perPage}
            nameOf={(count) => String(count ?? "Automatic")}
            onChange={setPerPage}
          />
        </div>
        <Switch label="Answers, on their own pages" on={answers} onChange={setAnswers} />
        <Switch label="A worked first step on each page" on={example} onChange={setExample} />
      </Card>
      <ReprintCard
        onCode={(code) => {
          order(code);
          revealBoard();
        }}
      />
    </Layout>
  );
}
