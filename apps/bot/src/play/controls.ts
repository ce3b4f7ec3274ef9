import { type Cell, describePuzzle, type Puzzle } from "@gridwright/core";
import { coordinatesOf, counted, inRows, rowCells } from "@gridwright/core/internal";
import type { EmojiView } from "@gridwright/render";
import { emojiOfCells } from "@gridwright/render/internal";
import { ComponentType } from "discord.js";
import { type Button, button, customId, type Row, row, rowsOf } from "../discord/components.ts";
import type { Preferences } from "../storage/players.ts";
import { hintLabel } from "./hints.ts";
import type { Session } from "./sessions.ts";

/** Discord allows 40 components, rows included. The text and the picture take two. */
const ROOM = 38;
const DIRECT_SIDE = 5;

function fits(rows: readonly Row[]): boolean {
  return rows.reduce((sum, { components }) => sum + 1 + components.length, 0) <= ROOM;
}

/** The buttons under one board. */
export class Controls {
  readonly #session: Session;
  readonly #puzzle: Puzzle;
  readonly #view: EmojiView;
  readonly #emoji: readonly string[] | null;
  readonly #about: ReturnType<typeof describePuzzle>;
  readonly #cursorRow: number;

  constructor(session: Session, view: EmojiView) {
    this.#session = session;
    this.#puzzle = session.board.puzzle;
    this.#view = view;
    this.#emoji = emojiOfCells(this.#puzzle, { ...view, cursor: undefined });
    this.#about = describePuzzle(this.#puzzle);
    [this.#cursorRow] = coordinatesOf(this.#about, session.play.cursor);
  }

  /** The layout with the fewest taps that fits above `extras`, and a line on how to use it. */
  playing(extras: readonly Row[]): { rows: Row[]; guide: string } {
    const { rows, columns, input } = this.#about;
    const then = input === "number" ? ", then a number." : ".";
    const common = [...this.#values(), row(this.#actions()), ...extras];
    if (Math.max(rows, columns) <= DIRECT_SIDE) {
      const direct = [...this.#everyCell(), ...common];
      if (fits(direct)) return { rows: direct, guide: `Tap a cell${then}` };
    }
    const cells = [...rowsOf(this.#columnButtons()), ...common];
    const pickers = [rowsOf(this.#rowButtons()), [this.#rowMenu()]];
    const byRow = pickers.map((picker) => [...picker, ...cells]).find(fits);
    if (byRow) return { rows: byRow, guide: `Pick a row, then a cell${then}` };
    const guide = "This board is too large for buttons: press Type.";
    return { rows: [row(this.#actions()), ...extras], guide };
  }

  menu({ automaticCrosses, errorMarks, picture }: Preferences): Row[] {
    const { game, asking } = this.#session.play;
    const toggle = (name: keyof Preferences, label: string, on: boolean) =>
      this.#tap([name, on ? "off" : "on"], `${label}: ${on ? "on" : "off"}`, {
        style: on ? "Success" : "Secondary",
      });
    const crosses = toggle("automaticCrosses", "Auto-cross", automaticCrosses);
    return [
      row([
        ...(this.#about.input === "mark" ? [crosses] : []),
        toggle("errorMarks", "Error marks", errorMarks),
        toggle("picture", "Picture", picture),
      ]),
      row([
        this.#tap(["redo"], "Redo", { emoji: "↪️", disabled: game.played === game.turns.length }),
        this.#tap(["clear"], "Clear", { emoji: "🧹" }),
        this.#tap(["give-up"], asking === "give-up" ? "Yes, show it" : "Show answer", {
          style: "Danger",
        }),
      ]),
      row([this.#tap(["back"], "Back to the board", { style: "Primary" })]),
    ];
  }

  #tap(move: (string | number)[], label: string | null, look?: Parameters<typeof button>[2]) {
    return button(customId("tap", this.#session.id, ...move), label, look);
  }

  #cellButton(cell: Cell, move: (string | number)[], label: string | null): Button {
    const { givens, input } = this.#about;
    const emoji = this.#emoji?.[cell] ?? null;
    const isSelected = input === "number" && cell === this.#session.play.cursor;
    const style = isSelected ? "Primary" : "Secondary";
    return this.#tap(move, label ?? (emoji ? null : "·"), {
      emoji,
      style,
      disabled: givens[cell] !== null,
    });
  }

  #everyCell(): Row[] {
    const buttons = this.#about.givens.map((_, cell) =>
      this.#cellButton(cell, ["cell", cell], null),
    );
    return inRows(buttons, this.#about.columns).map(row);
  }

  #rowButtons(): Button[] {
    return Array.from({ length: this.#about.rows }, (_, index) => {
      const style = index === this.#cursorRow ? "Primary" : "Secondary";
      return this.#tap(["row", index], `r${index + 1}`, { style });
    });
  }

  #rowMenu(): Row {
    const options = inRows(this.#view.position ?? [], this.#about.columns).map((values, index) => ({
      label: `Row ${index + 1}`,
      value: String(index),
      description: counted(values.filter((value) => value === null).length, "empty cell"),
      default: index === this.#cursorRow,
    }));
    const id = customId("tap", this.#session.id, "row");
    return row([{ type: ComponentType.StringSelect, custom_id: id, options }]);
  }

  #columnButtons(): Button[] {
    return rowCells(this.#about, this.#cursorRow).map((cell, column) =>
      this.#cellButton(cell, ["column", column], `c${column + 1}`),
    );
  }

  #values(): Row[] {
    if (this.#about.input !== "number") return [];
    const { cursor, pencil } = this.#session.play;
    const buttons = this.#about.values.map(({ value, name }) => {
      const isLit = !pencil || this.#view.notes?.[cursor].includes(value);
      return this.#tap(["value", value], name, { style: isLit ? "Success" : "Secondary" });
    });
    return rowsOf([...buttons, this.#tap(["erase"], "⌫")]);
  }

  /** Words without emoji, so that five fit across a phone. */
  #actions(): Button[] {
    const { id, play } = this.#session;
    const { input } = this.#about;
    const lit = (on: unknown) => ({ style: on ? "Primary" : "Secondary" }) as const;
    const pencil = this.#tap(["pencil"], input === "mark" ? "Cross" : "Notes", lit(play.pencil));
    return [
      ...(input === "toggle" ? [] : [pencil]),
      this.#tap(["undo"], "Undo"),
      this.#tap(["hint"], hintLabel(play), lit(play.hint || play.asking === "hint")),
      button(customId("type", id), "Type"),
      this.#tap(["menu"], "More"),
    ];
  }
}
