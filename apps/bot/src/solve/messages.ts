import { describePuzzle, type PuzzleError, type Reading, sentence } from "@gridwright/core";
import type { Bot } from "../bot.ts";
import { boardName } from "../daily/kinds.ts";
import {
  type Button,
  button,
  customId,
  MAX_INPUT,
  modal,
  type Row,
  row,
  rowsOf,
} from "../discord/components.ts";
import { clipped, type Message } from "../discord/message.ts";
import type { DailyBoard } from "../storage/boards.ts";
import type { Paste } from "../storage/pastes.ts";
import { picture } from "../views/pictures.ts";
import { explanationOf, lines, literal, small } from "../views/text.ts";

export type Audience = "private" | "public";

const MAX_CHOICES = 4;
const TYPE_INSTEAD = "You can also type the board into `/solve`, row by row.";

export function pasteModal(audience: Audience, { id = "", grid, answer }: Partial<Paste> = {}) {
  return modal(
    customId("pasted", audience, id),
    "Solve or check a puzzle",
    {
      id: "grid",
      label: "The puzzle",
      description: "Letters, digits, emoji, JSON, a game ID or a puzz.link address.",
      placeholder: "AABB\nACBB\nCCDB\nCDDD",
      value: grid,
    },
    {
      id: "answer",
      label: "Your answer or progress, if any",
      description: "The filled board, each row's column (2 4 1 3), or moves (r1c2=4).",
      value: answer,
      optional: true,
    },
  );
}

export function editButton({ id, grid, fromImage }: Paste, audience: Audience): Button[] {
  if (grid === "" || grid.length > MAX_INPUT) return [];
  return [
    button(customId("edit", id, audience), fromImage ? "Correct it" : "Edit", { emoji: "✏️" }),
  ];
}

/** One to a row, since their labels are long. */
export function choiceRows({ id, choices }: Paste, audience: Audience): Row[] {
  return choices
    .slice(0, MAX_CHOICES)
    .map(({ label }, index) =>
      row([
        button(customId("read-as", id, audience, index), `Read as ${label}`, { style: "Primary" }),
      ]),
    );
}

/** Names the kind, the notation, and every rule and guess that the answer rests on. */
export function howItWasRead({ puzzle, notation, assumptions, title }: Reading): string {
  const about = puzzle.kind === "colouring" ? null : describePuzzle(puzzle);
  const kind = about ? `${about.title} ${about.rows}×${about.columns}` : "a map to colour";
  const rules = about?.rules ?? ["Neighbours get different colours."];
  const assumed = assumptions.length > 0 && sentence(`assumed: ${assumptions.join("; ")}`);
  return lines(
    title && `**${literal(clipped(title, 100))}**`,
    `Read as **${kind}**, from ${literal(notation)}.`,
    assumed && literal(clipped(assumed, 800)),
    small(rules.join(" ")),
  );
}

export async function problemMessage(
  bot: Bot,
  paste: Paste,
  problem: PuzzleError,
  audience: Audience,
): Promise<Message> {
  const { draft, place, message } = problem;
  if (draft && place.spot) {
    // The message goes on to show the board as text, which the picture does better here.
    const [cause] = message.split("\n");
    const advice = "This is what I read. Compare it with your picture, and press **Correct it**.";
    return {
      content: lines("### 🔍 Please check my reading", literal(cause), advice),
      files: [await picture(bot, draft, { errors: place.spot })],
      components: rowsOf(editButton(paste, audience)),
    };
  }
  const heading =
    problem.code === "ambiguous" ? "🤔 Which did you mean?" : "❓ I could not read that";
  return {
    content: lines(
      `### ${heading}`,
      explanationOf(problem),
      small(paste.fromImage && TYPE_INSTEAD),
    ),
    components: [...choiceRows(paste, audience), ...rowsOf(editButton(paste, audience))],
  };
}

/** `confirmId` is the button that goes ahead. */
export function spoilerWarning(daily: DailyBoard, confirmId: string): Message {
  const play = customId("play", daily.kind, daily.number);
  return {
    content: lines(
      `### 🙈 That is ${boardName(daily)}, a live daily`,
      "If I help with it, your result on this board counts as **helped**, in every server.",
    ),
    components: [
      row([
        button(play, "Play it myself", { emoji: "▶️", style: "Success" }),
        button(confirmId, "Show me anyway", { style: "Danger" }),
      ]),
    ],
  };
}
