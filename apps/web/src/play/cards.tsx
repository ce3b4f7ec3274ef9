import { check, type Puzzle } from "@gridwright/core";
import { clockTime, gameState, type InputStyle, kindOf } from "@gridwright/core/internal";
import { useState } from "preact/hooks";
import { usePreferences } from "../preferences.ts";
import { addressOf } from "../route.ts";
import { isBegun, savedGames } from "../storage/games.ts";
import { Switch } from "../ui/fields.tsx";
import { Card } from "../ui/layout.tsx";
import { boardName } from "../ui/words.ts";

const CONTROLS: Record<InputStyle, { pointer: string; keys: string }> = {
  mark: {
    pointer: "Tap once for a cross and twice for a queen. Drag to cross out many cells.",
    keys: "Space cycles a cell, X crosses it and Q crowns it",
  },
  toggle: { pointer: "Tap a cell to change it.", keys: "Space cycles a cell; 0 and 1 fill it" },
  number: {
    pointer: "Choose a cell, then a number.",
    keys: "Digits fill a cell, or make a note with Shift",
  },
};

const GAMES_LISTED = 6;

export function RulesCard({ puzzle }: { puzzle: Puzzle }) {
  const { rules } = kindOf(puzzle);
  const { pointer, keys } = CONTROLS[rules.input];
  return (
    <Card title="How to play">
      <ul class="rules">
        {rules.describe(puzzle).map((rule) => (
          <li key={rule}>{rule}</li>
        ))}
      </ul>
      <p class="aside">{pointer}</p>
      <details class="aside keys">
        <summary>Keyboard</summary>
        Arrows move. {keys}. Delete erases. <kbd>N</kbd> notes, <kbd>H</kbd> hint, <kbd>U</kbd>{" "}
        undo, <kbd>R</kbd> redo, <kbd>K</kbd> checkpoint, <kbd>J</kbd> go back.
      </details>
    </Card>
  );
}

export function OptionsCard({ puzzle }: { puzzle: Puzzle }) {
  const { settings, change } = usePreferences();
  const { input } = kindOf(puzzle).rules;
  const option = (
    name: "automaticCrosses" | "lineCounts" | "errorMarks" | "clock",
    label: string,
  ) => <Switch label={label} on={settings[name]} onChange={(on) => change({ [name]: on })} />;
  return (
    <Card title="Options">
      <div>
        {input === "mark" && option("automaticCrosses", "Automatic crosses")}
        {input === "toggle" && option("lineCounts", "Line counts")}
        {option("errorMarks", "Mark errors")}
        {option("clock", "Show the clock")}
      </div>
    </Card>
  );
}

export function UnfinishedCard({ except }: { except: string }) {
  const [games] = useState(() =>
    savedGames().filter((saved) => {
      const { key, puzzle, game } = saved;
      return (
        key !== except &&
        isBegun(saved) &&
        check(puzzle, gameState(puzzle, game).position).status !== "solved"
      );
    }),
  );
  const [listed, setListed] = useState(GAMES_LISTED);
  if (games.length === 0) return null;
  return (
    <Card title="Unfinished">
      <div>
        {games.slice(0, listed).map(({ key, puzzle, difficulty, elapsedMs }) => (
          <a key={key} class="shelved" href={addressOf("play", puzzle)}>
            {boardName(puzzle)}
            <span class="aside">
              {[difficulty, clockTime(elapsedMs)].filter(Boolean).join(" · ")}
            </span>
          </a>
        ))}
      </div>
      {games.length > listed && (
        <button type="button" onClick={() => setListed(games.length)}>
          Show all
        </button>
      )}
    </Card>
  );
}
