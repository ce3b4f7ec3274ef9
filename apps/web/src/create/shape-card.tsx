import { allTemplates, draftControls, editDraft, puzzleInfo, type Shape } from "@gridwright/core";
import { Chips, Select, Switch } from "../ui/fields.tsx";
import { Card } from "../ui/layout.tsx";
import { blankOf, type Drafting } from "./use-draft.ts";

export function ShapeCard({ drafting: { draft, change, open } }: { drafting: Drafting }) {
  const { puzzle } = draft;
  const template = draftControls(puzzle)?.template;
  const { rows, columns, variations } = puzzleInfo(puzzle);
  const resize = (shape: Shape) => open(editDraft(puzzle, { type: "clear", shape }).draft);
  const vary = (name: string, on: boolean) =>
    change({ ...draft, puzzle: editDraft(puzzle, { type: "variation", name, on }).draft });
  return (
    <Card title="Draw">
      <Chips
        label="Kind"
        options={allTemplates()}
        value={template}
        nameOf={(each) => each?.title ?? ""}
        onChange={(chosen) => chosen && open(blankOf(chosen))}
      />
      {template && (
        <div class="fields">
          <Select
            label="Size"
            options={template.sizes}
            value={rows}
            onChange={(size) => resize({ rows: size, columns: size })}
          />
          {template.oblong && (
            <Select
              label="Columns"
              options={template.sizes}
              value={columns}
              onChange={(size) => resize({ rows, columns: size })}
            />
          )}
        </div>
      )}
      {template &&
        variations.map(({ name, label, on }) => (
          <Switch key={name} label={label} on={on} onChange={(next) => vary(name, next)} />
        ))}
    </Card>
  );
}
