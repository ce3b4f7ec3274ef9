import { capitalised } from "@gridwright/browser";
import { OFFERS } from "@gridwright/generator";
import { type Choice, KINDS, offered } from "../play/choice.ts";
import { Chips, Select } from "./fields.tsx";

export function BoardChoice({
  choice,
  onChange,
}: {
  choice: Choice;
  onChange(choice: Choice): void;
}) {
  const { grades } = OFFERS[choice.kind];
  return (
    <>
      <Chips
        label="Kind"
        options={KINDS}
        value={choice.kind}
        nameOf={(kind) => OFFERS[kind].title}
        onChange={(kind) => onChange(offered({ kind, difficulty: choice.difficulty }))}
      />
      <div class="fields">
        <Select
          label="Size"
          options={Object.keys(grades).map(Number)}
          value={choice.size}
          nameOf={(size) => `${size}×${size}`}
          onChange={(size) => onChange(offered({ ...choice, size }))}
        />
        <Select
          label="Grade"
          options={grades[choice.size]}
          value={choice.difficulty}
          nameOf={capitalised}
          onChange={(difficulty) => onChange({ ...choice, difficulty })}
        />
      </div>
    </>
  );
}
