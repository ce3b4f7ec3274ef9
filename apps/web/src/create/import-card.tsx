import { sentence } from "@gridwright/core/internal";
import { useState } from "preact/hooks";
import { Button } from "../ui/buttons.tsx";
import { Icon } from "../ui/icon.tsx";
import { Card } from "../ui/layout.tsx";
import { explanationOf, Notice, Progress } from "../ui/notice.tsx";
import { capitalised } from "../ui/words.ts";
import type { Import } from "./use-import.ts";

export function ImportCard({ open }: Pick<Import, "open">) {
  const [text, setText] = useState("");
  const pick = (input: HTMLInputElement) => {
    if (input.files?.[0]) open(input.files[0]);
    // The same file may be chosen again.
    input.value = "";
  };
  return (
    <Card title="Paste">
      <textarea
        aria-label="A puzzle as text"
        placeholder="A grid, JSON, a game ID or a screenshot"
        rows={3}
        spellcheck={false}
        autocapitalize="off"
        value={text}
        onInput={(event) => setText(event.currentTarget.value)}
      />
      <div class="actions grid">
        <Button disabled={!text.trim()} onClick={() => open(text)}>
          Read text
        </Button>
        <label class="button">
          <Icon name="picture" />
          Open a file
          <input type="file" onChange={(event) => pick(event.currentTarget)} />
        </label>
      </div>
    </Card>
  );
}

/** How the latest paste was read, while its board is unchanged; or why it could not be. */
export function ImportNews({
  importing: { job, reading, choices, choose },
  isCurrent,
}: {
  importing: Import;
  isCurrent: boolean;
}) {
  const actions =
    choices.length > 0 &&
    choices.map((choice) => (
      <Button key={choice.label} onClick={() => choose(choice)}>
        {capitalised(choice.label)}
      </Button>
    ));
  if (job.problem) {
    return (
      <Notice
        tone="bad"
        title="That could not be read"
        askedFor
        actions={actions || <Button onClick={job.cancel}>Dismiss</Button>}
      >
        {explanationOf(job.problem)}
      </Notice>
    );
  }
  if (!reading || !isCurrent) return <Progress job={job} doing="Reading" />;
  return (
    <Notice title={`Read from ${reading.notation}`} askedFor actions={actions}>
      {[...reading.assumptions.map(sentence), "Correct anything that is wrong on the board."].join(
        " ",
      )}
    </Notice>
  );
}
