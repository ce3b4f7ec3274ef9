import { LIMITS } from "@gridwright/core";
import {
  OFFERS,
  type PackRequest,
  randomSeed,
  readBookPlan,
  readReprintCode,
} from "@gridwright/generator";
import { useState } from "preact/hooks";
import { type Choice, choiceLike, offered } from "../play/choice.ts";
import { useFields } from "../storage/fields.ts";
import { latestGame } from "../storage/games.ts";
import { BoardChoice } from "../ui/board-choice.tsx";
import { Button } from "../ui/buttons.tsx";
import { Chips, NumberField, Switch } from "../ui/fields.tsx";
import { Card } from "../ui/layout.tsx";
import { revealBoard } from "../ui/notice.tsx";
import { freshSet, type useBoards } from "./use-boards.ts";

interface BoardsProps {
  readonly boards: ReturnType<typeof useBoards>;
}

const FORMS = ["Worksheet", "Book"] as const;

const EXAMPLE = {
  plan: [
    "Warm-up: 4 queens 6x6 easy, 4 tango easy",
    "Harder: 4 queens 8x8 medium..hard, 4 sudoku medium",
  ].join("\n"),
};

function WorksheetFields({
  request,
  onChange,
}: {
  request: PackRequest;
  onChange(request: PackRequest): void;
}) {
  const choose = (choice: Choice) =>
    onChange(
      choice.kind === request.kind ? { ...request, ...choice } : freshSet(choice, request.count),
    );
  return (
    <>
      <BoardChoice choice={offered(request)} onChange={choose} />
      {OFFERS[request.kind].switches.map(({ name, title, byDefault }) => (
        <Switch
          key={name}
          label={title}
          on={Boolean(request[name] ?? byDefault)}
          onChange={(on) => onChange({ ...request, [name]: on })}
        />
      ))}
      <div class="fields">
        <NumberField
          label="How many"
          value={request.count}
          most={LIMITS.printedBoards}
          onChange={(count) => onChange({ ...request, count })}
        />
        <Button
          icon="reset"
          onClick={() => onChange({ ...request, seed: randomSeed(Math.random) })}
        >
          Other boards
        </Button>
      </div>
    </>
  );
}

export function BoardsCard({ boards: { request, job, make } }: BoardsProps) {
  const [{ plan }, save] = useFields("print", EXAMPLE);
  // A plan with a mistake leaves the request as it was, but must show so that it can be corrected.
  const [beforePlan, setBeforePlan] = useState<object | null>(null);
  const makeBook = () => make(() => ({ request: readBookPlan(plan, randomSeed(Math.random)) }));
  const choose = (form: (typeof FORMS)[number]) => {
    setBeforePlan(form === "Book" ? request : null);
    if (form === "Book") makeBook();
    else make(() => ({ request: freshSet(choiceLike(latestGame())) }));
  };
  const worksheet = "sections" in request || beforePlan === request ? null : request;
  return (
    <Card title="Boards">
      <Chips label="Form" options={FORMS} value={FORMS[worksheet ? 0 : 1]} onChange={choose} />
      {worksheet ? (
        <WorksheetFields request={worksheet} onChange={(next) => make(() => ({ request: next }))} />
      ) : (
        <>
          <label class="field">
            The plan: one line for each section
            <textarea
              rows={6}
              spellcheck={false}
              autocapitalize="off"
              value={plan}
              onInput={(event) => {
                save({ plan: event.currentTarget.value });
                job.dismiss();
              }}
            />
          </label>
          <p class="aside">
            Give each section a title, then a count, a kind, and any size or grade. The kinds are{" "}
            {Object.keys(OFFERS).join(", ")}. The boards of a section rise in difficulty.
          </p>
          <Button onClick={makeBook}>Make the book</Button>
        </>
      )}
    </Card>
  );
}

export function ReprintCard({ boards: { job, make } }: BoardsProps) {
  const [code, setCode] = useState("");
  const submit = (event: Event) => {
    event.preventDefault();
    make(() => readReprintCode(code));
    revealBoard();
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
            value={code}
            onInput={(event) => {
              setCode(event.currentTarget.value);
              job.dismiss();
            }}
          />
        </label>
        <button type="submit">Open</button>
      </form>
    </Card>
  );
}
