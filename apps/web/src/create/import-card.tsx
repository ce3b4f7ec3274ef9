import { sentence } from "@gridwright/core";
import { useState } from "preact/hooks";
import { openSource } from "../route.ts";
import { Button, FileButton } from "../ui/buttons.tsx";
import { Card } from "../ui/layout.tsx";
import { explanationOf, Notice, Progress } from "../ui/notice.tsx";
import type { Import } from "./use-import.ts";

export function ImportCard({ job }: Import) {
  const [text, setText] = useState("");
  return (
    <Card title="Paste">
      <textarea
        aria-label="A puzzle as text"
        placeholder="A grid, JSON, a game ID or a screenshot"
        rows={3}
        spellcheck={false}
        autocapitalize="off"
        value={text}
        onInput={(event) => {
          setText(event.currentTarget.value);
          job.dismiss();
        }}
      />
      <div class="actions grid">
        <Button disabled={!text.trim()} onClick={() => openSource("create", text)}>
          Read text
        </Button>
        <FileButton onOpen={(file) => openSource("create", file)} />
      </div>
    </Card>
  );
}

/** How the latest paste was read, or why it could not be. */
export function ImportNews({ job, reading, choices, choose }: Import) {
  const actions =
    choices.length > 0 &&
    choices.map((choice) => (
      <Button key={choice.label} onClick={() => choose(choice)}>
        Read as {choice.label}
      </Button>
    ));
  if (job.problem) {
    return (
      <Notice
        tone="bad"
        title="That could not be read"
        askedFor
        actions={actions}
        onClose={job.dismiss}
      >
        {explanationOf(job.problem)}
      </Notice>
    );
  }
  if (reading?.doubt)
    return (
      <Notice tone="hint" title="This needs a correction" askedFor>
        {reading.doubt}
      </Notice>
    );
  if (!reading?.notation) return <Progress job={job} doing="Reading" />;
  const { notation, assumptions = [] } = reading;
  return (
    <Notice title={`Read from ${notation}`} askedFor actions={actions}>
      {[...assumptions.map(sentence), "Correct anything that is wrong on the board."].join(" ")}
    </Notice>
  );
}
