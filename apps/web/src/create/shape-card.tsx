import type { Puzzle } from "@gridwright/core";
import {
  allTemplates,
  emptied,
  type InputStyle,
  kindOf,
  type Shape,
} from "@gridwright/core/internal";
import { Chips, Select, Switch } from "../ui/fields.tsx";
import { Card } from "../ui/layout.tsx";
import { blankOf } from "./use-draft.ts";

const ADVICE: Record<InputStyle, string> = {
  mark: "Pick a colour, then tap or drag to paint its region.",
  toggle: "Tap a cell to change it.",
  number: "Choose a place on the board, then a number.",
};

export function ShapeCard({
  puzzle,
  onChange,
}: {
  puzzle: Puzzle;
  onChange(puzzle: Puzzle): void;
}) {
  const { editor, form, rules } = kindOf(puzzle);
  const template = editor.templateOf(puzzle);
  const { rows, columns } = form.shape(puzzle);
  const resize = (shape: Shape) => onChange(emptied(puzzle, shape));
  return (
    <Card title="Draw">
      <Chips
        label="Kind"
        options={allTemplates()}
        value={template}
        nameOf={({ title }) => title}
        onChange={(chosen) => onChange(blankOf(chosen))}
      />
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
      {editor.flags.map((flag) => (
        <Switch
          key={flag.label}
          label={flag.label}
          on={flag.isOn(puzzle)}
          onChange={(on) => onChange(flag.set(puzzle, on))}
        />
      ))}
      <p class="aside">
        {ADVICE[rules.input]}
        {editor.brushes(puzzle, "side").length > 0 && " Tap between two cells for a sign."}
      </p>
    </Card>
  );
}
