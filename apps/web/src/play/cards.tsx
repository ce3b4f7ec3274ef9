import { controlsOf, type Puzzle, puzzleInfo } from "@gridwright/core";
import { regionNames } from "@gridwright/render";
import { useMemo } from "preact/hooks";
import { usePreferences } from "../preferences.tsx";
import { Switch } from "../ui/fields.tsx";
import { Card } from "../ui/layout.tsx";

export function RulesCard({ puzzle }: { puzzle: Puzzle }) {
  return useMemo(() => {
    const { help, notes } = controlsOf(puzzle);
    return (
      <Card title="How to play">
        <ul class="rules">
          {puzzleInfo(puzzle).rules.map((rule) => (
            <li key={rule}>{rule}</li>
          ))}
        </ul>
        <details class="aside keys">
          <summary>Keyboard</summary>
          Arrows move. {help.keys}{" "}
          {notes && (
            <>
              <kbd>N</kbd> notes,{" "}
            </>
          )}
          <kbd>H</kbd> hint, <kbd>U</kbd> undo, <kbd>R</kbd> redo, <kbd>K</kbd> checkpoint,{" "}
          <kbd>J</kbd> go back.
        </details>
      </Card>
    );
  }, [puzzle]);
}

export function OptionsCard({ puzzle }: { puzzle: Puzzle }) {
  const { settings, change } = usePreferences();
  return useMemo(() => {
    const { automaticCrosses, lineCounts } = controlsOf(puzzle);
    const option = (
      name: "automaticCrosses" | "letters" | "lineCounts" | "errorMarks" | "clock",
      label: string,
    ) => <Switch label={label} on={settings[name]} onChange={(on) => change({ [name]: on })} />;
    return (
      <Card title="Options">
        <div>
          {automaticCrosses && option("automaticCrosses", "Automatic crosses")}
          {regionNames(puzzle, "picture") && option("letters", "Region letters")}
          {lineCounts && option("lineCounts", "Line counts")}
          {option("errorMarks", "Mark errors")}
          {option("clock", "Show the clock")}
        </div>
      </Card>
    );
  }, [puzzle, settings, change]);
}
