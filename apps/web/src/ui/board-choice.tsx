import type { Difficulty } from "@gridwright/core";
import { kindOf } from "@gridwright/core/internal";
import { OFFERS, type RecipeName } from "@gridwright/generator";
import type { SavedGame } from "../storage/games.ts";
import { Chips, Select } from "./fields.tsx";
import { capitalised } from "./words.ts";

export interface Choice {
  readonly kind: RecipeName;
  readonly size: number;
  readonly difficulty: Difficulty;
}

const KINDS = Object.keys(OFFERS) as RecipeName[];

/** The nearest thing on offer. */
export function offered(wish: Partial<Choice>): Choice {
  const { kind = KINDS[0] } = wish;
  const { grades, defaultSize } = OFFERS[kind];
  const distance = (size: number) => Math.abs(size - (wish.size ?? defaultSize));
  const [size] = Object.keys(grades)
    .map(Number)
    .sort((a, b) => distance(a) - distance(b));
  const nearest =
    wish.difficulty === "easy" ? grades[size][0] : grades[size][grades[size].length - 1];
  return {
    kind,
    size,
    difficulty: grades[size].find((grade) => grade === wish.difficulty) ?? nearest,
  };
}

/** The choice that gives another board like a game's; without one, a gentle first board. */
export function choiceLike(saved?: SavedGame): Choice {
  if (!saved) return offered({ difficulty: "easy" });
  const { puzzle, difficulty = "medium" } = saved;
  const { form, editor } = kindOf(puzzle);
  const kind = KINDS.find((name) => OFFERS[name].title === editor.templateOf(puzzle).title);
  return offered({ kind, size: form.shape(puzzle).rows, difficulty });
}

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
