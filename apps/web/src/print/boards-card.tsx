import { LIMITS } from "@gridwright/core";
import { type BatchRequest, OFFERS, type Offer } from "@gridwright/generator";
import { seedFrom } from "@gridwright/generator/internal";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { BoardChoice, type Choice, offered } from "../ui/board-choice.tsx";
import { Button } from "../ui/buttons.tsx";
import { Switch } from "../ui/fields.tsx";
import { Card } from "../ui/layout.tsx";

type Variation = keyof Offer["variations"];

const VARIATIONS: Record<Variation, string> = {
  symmetric: "Symmetric givens",
  diagonal: "Diagonals hold each digit once",
  uniqueLines: "No two rows or columns alike",
};

/** A set in which no board repeats another. */
export function freshSet(choice: Choice, count = 4): BatchRequest {
  return { ...choice, count, distinct: true, seed: seedFrom(Math.random) };
}

export function BoardsCard({
  request,
  onChange,
}: {
  request: BatchRequest;
  onChange(request: BatchRequest): void;
}) {
  const { variations } = OFFERS[request.kind];
  const countField = useRef<HTMLInputElement>(null);
  // A `value` would undo the typing each time that a board is made.
  useLayoutEffect(() => {
    if (countField.current) countField.current.valueAsNumber = request.count;
  }, [request.count]);
  const choose = (choice: Choice) =>
    onChange(
      choice.kind === request.kind ? { ...request, ...choice } : freshSet(choice, request.count),
    );
  const recount = (input: HTMLInputElement) => {
    const count = Math.min(Math.max(Math.round(input.valueAsNumber) || 1, 1), LIMITS.printedBoards);
    input.valueAsNumber = count;
    onChange({ ...request, count });
  };
  return (
    <Card title="Boards">
      <BoardChoice choice={offered(request)} onChange={choose} />
      {(Object.keys(variations) as Variation[]).map((name) => (
        <Switch
          key={name}
          label={VARIATIONS[name]}
          on={Boolean(request[name] ?? variations[name])}
          onChange={(on) => onChange({ ...request, [name]: on })}
        />
      ))}
      <div class="fields">
        <label class="field">
          How many
          <input
            ref={countField}
            type="number"
            min={1}
            max={LIMITS.printedBoards}
            onChange={(event) => recount(event.currentTarget)}
          />
        </label>
        <Button icon="reset" onClick={() => onChange({ ...request, seed: seedFrom(Math.random) })}>
          Other boards
        </Button>
      </div>
    </Card>
  );
}

export function ReprintCard({ onCode }: { onCode(code: string): void }) {
  const [code, setCode] = useState("");
  const submit = (event: Event) => {
    event.preventDefault();
    onCode(code);
  };
  return (
    <Card title="Reprint">
      <form class="fields" onSubmit={submit}>
        <label class="field wide">
          The code at the foot of a sheet
          <input
            type="text"
            spellcheck={false}
            autocapitalize="off"
            placeholder="g1-queens-8-medium-6-k3x9"
            value={code}
            onInput={(event) => setCode(event.currentTarget.value)}
          />
        </label>
        <button type="submit">Open</button>
      </form>
    </Card>
  );
}
