import {
  type Cell,
  controlsOf,
  coordinatesOf,
  counted,
  ERASER,
  inRows,
  puzzleInfo,
} from "@gridwright/core";
import { type EmojiView, emojiOfCells, emojiOfKeys } from "@gridwright/render";
import { ComponentType } from "discord.js";
import {
  type Button,
  button,
  customId,
  type Look,
  type Row,
  row,
  rowsOf,
} from "../discord/components.ts";
import type { Preferences } from "../storage/players.ts";
import { canPause } from "./clock.ts";
import { hintLabel } from "./hints.ts";
import type { Session } from "./sessions.ts";

/** Discord allows 40 components, rows included. The text and the picture take two. */
const ROOM = 38;
const DIRECT_SIDE = 5;

function fits(rows: readonly Row[]): boolean {
  return rows.reduce((sum, { components }) => sum + 1 + components.length, 0) <= ROOM;
}

function lit(on: unknown): Look {
  return { style: on ? "Primary" : "Secondary" };
}

export function tapButton(
  { id }: Session,
  move: readonly (string | number)[],
  label: string | null,
  look?: Look,
): Button {
  return button(customId("tap", id, ...move), label, look);
}

/** The buttons under one board, laid out from the controls that its kind declares. */
export class Controls {
  readonly #session: Session;
  readonly #view: EmojiView;
  readonly #emoji: readonly string[] | null;
  readonly #info: ReturnType<typeof puzzleInfo>;
  readonly #declared: ReturnType<typeof controlsOf>;
  readonly #cursorRow: number;

  constructor(session: Session, view: EmojiView) {
    const { puzzle } = session.board;
    this.#session = session;
    this.#view = view;
    this.#info = puzzleInfo(puzzle);
    this.#declared = controlsOf(puzzle);
    const hasCells = this.#declared.buttons.cells !== "none";
    this.#emoji = hasCells ? emojiOfCells(puzzle, { ...view, cursor: undefined }) : null;
    [this.#cursorRow] = coordinatesOf(this.#info, session.play.cursor);
  }

  /**
   * The layout with the fewest taps that fits, and a line on how to use it. The last row has every
   * `needed` button, and as many `optional` ones as there is room for.
   */
  playing(needed: readonly Button[], optional: readonly Button[]): { rows: Row[]; guide: string } {
    const tools = [...this.#brushes(), ...this.#keys(), row(this.#actions())];
    const layout = this.#cellLayouts()
      .map((cells) => [...cells, ...tools])
      .find((rows) => fits([...rows, ...rowsOf(needed)]));
    const rows = layout ?? [row(this.#actions())];
    const last = [...needed];
    for (const extra of optional) if (fits([...rows, row([extra, ...last])])) last.unshift(extra);
    const guide = layout ? this.#guide() : "This board is too large for buttons: press Type.";
    return { rows: [...rows, ...rowsOf(last)], guide };
  }

  /** `hasActivity`: whether this bot has one for Play to open. */
  menu(preferences: Preferences, hasActivity: boolean): Row[] {
    const { game } = this.#session.play;
    const toggle = (name: keyof Preferences, label: string) => {
      const on = preferences[name];
      const style = on ? "Success" : "Secondary";
      return this.#tap([name, on ? "off" : "on"], `${label}: ${on ? "on" : "off"}`, { style });
    };
    return [
      row([
        ...(this.#declared.automaticCrosses ? [toggle("automaticCrosses", "Auto-cross")] : []),
        toggle("errorMarks", "Error marks"),
        toggle("picture", "Picture"),
        ...(hasActivity ? [toggle("activity", "Play opens the Activity")] : []),
      ]),
      row([
        this.#tap(["redo"], "Redo", { emoji: "↪️", disabled: game.played === game.turns.length }),
        this.#tap(["clear"], "Clear", { emoji: "🧹" }),
        ...this.pause(),
        this.#tap(["give-up"], "Show answer", { style: "Danger" }),
      ]),
      row([this.#tap(["back"], "Back to the board", { style: "Primary" })]),
    ];
  }

  pause(): Button[] {
    return canPause(this.#session) ? [this.#tap(["pause"], "Pause")] : [];
  }

  #tap(move: (string | number)[], label: string | null, look?: Look): Button {
    return tapButton(this.#session, move, label, look);
  }

  #guide(): string {
    const { help } = this.#declared;
    return (this.#session.play.anchor !== null && help.anchored) || help.buttons;
  }

  /** The ways to reach a cell, quickest first. */
  #cellLayouts(): Row[][] {
    if (this.#declared.buttons.cells === "none") return [[]];
    const { rows, columns } = this.#info;
    const cells = rowsOf(this.#columnButtons());
    return [
      ...(Math.max(rows, columns) <= DIRECT_SIDE ? [this.#everyCell()] : []),
      [...rowsOf(this.#rowButtons()), ...cells],
      [this.#rowMenu(), ...cells],
    ];
  }

  #cellButton(cell: Cell, move: (string | number)[], label: string | null): Button {
    const { buttons } = this.#declared;
    const { cursor, anchor } = this.#session.play;
    const emoji = this.#emoji?.[cell] ?? null;
    return this.#tap(move, label ?? (emoji ? null : "·"), {
      ...lit(cell === anchor || (buttons.cursor && cell === cursor)),
      emoji,
      disabled: buttons.cells === "open" && this.#info.givens[cell] !== null,
    });
  }

  #everyCell(): Row[] {
    const { givens, columns } = this.#info;
    const buttons = givens.map((_, cell) => this.#cellButton(cell, ["cell", cell], null));
    return inRows(buttons, columns).map(row);
  }

  #rowButtons(): Button[] {
    return Array.from({ length: this.#info.rows }, (_, index) =>
      this.#tap(["row", index], `r${index + 1}`, lit(index === this.#cursorRow)),
    );
  }

  #rowMenu(): Row {
    const options = inRows(this.#view.position ?? [], this.#info.columns).map((values, index) => ({
      label: `Row ${index + 1}`,
      value: String(index),
      description: counted(values.filter((value) => value === null).length, "empty cell"),
      default: index === this.#cursorRow,
    }));
    const id = customId("tap", this.#session.id, "row");
    return row([{ type: ComponentType.StringSelect, custom_id: id, options }]);
  }

  #columnButtons(): Button[] {
    const { columns } = this.#info;
    return Array.from({ length: columns }, (_, column) =>
      this.#cellButton(this.#cursorRow * columns + column, ["column", column], `c${column + 1}`),
    );
  }

  #brushes(): Row[] {
    const { brushes } = this.#declared.buttons;
    const { board, play } = this.#session;
    const emoji = emojiOfKeys(board.puzzle, brushes, this.#view);
    const held = play.brush ?? brushes[0]?.key;
    return rowsOf(
      brushes.map(({ key, name }, index) =>
        this.#tap(["brush", key], name, { ...lit(key === held), emoji: emoji?.[index] }),
      ),
    );
  }

  #keys(): Row[] {
    const { cursor, pencil } = this.#session.play;
    const noted = this.#view.notes?.[cursor] ?? [];
    return rowsOf(
      this.#declared.buttons.keys.map(({ key, name, value }) => {
        if (key === ERASER.key) return this.#tap(["erase"], "⌫");
        const isLit = !pencil || noted.some((note) => note === value);
        return this.#tap(["value", key], name, { style: isLit ? "Success" : "Secondary" });
      }),
    );
  }

  /** Words without emoji, so that five fit across a phone. */
  #actions(): Button[] {
    const { id, play } = this.#session;
    const { pencil } = this.#declared.buttons;
    return [
      ...(pencil ? [this.#tap(["pencil"], pencil, lit(play.pencil))] : []),
      this.#tap(["undo"], "Undo"),
      this.#tap(["hint"], hintLabel(play), lit(play.hint)),
      button(customId("type", id), "Type"),
      this.#tap(["menu"], "More"),
    ];
  }
}
