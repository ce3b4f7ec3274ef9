import { counted, describePuzzle, type Explanation, type Puzzle } from "@gridwright/core";
import { positionAfter } from "@gridwright/core/internal";
import { stageView, type View } from "@gridwright/render";
import type { Bot } from "../bot.ts";
import { type Button, button, customId } from "../discord/components.ts";
import type { Call } from "../discord/handler.ts";
import { attachmentUrl, clipped, type Message } from "../discord/message.ts";
import { labelFor } from "../play/hints.ts";
import { picture } from "../views/pictures.ts";
import { COLOURS, lines } from "../views/text.ts";
import { rowOf } from "./messages.ts";
import { type BoardPaste, progressIn, withHintTaken } from "./pastes.ts";
import { playButton } from "./practice.ts";

interface Page {
  readonly title: string;
  readonly text: string;
  readonly view: View;
  readonly footer?: string;
  readonly buttons: readonly Button[];
}

const LEAP = 10;

async function pageMessage(bot: Bot, puzzle: Puzzle, page: Page): Promise<Message> {
  const { title, text, view, footer, buttons } = page;
  const file = await picture(bot, puzzle, view);
  const embed = {
    title,
    description: clipped(text, 4096),
    color: COLOURS.brand,
    image: { url: attachmentUrl(file) },
    ...(footer && { footer: { text: footer } }),
  };
  return { embeds: [embed], components: rowOf(buttons), files: [file] };
}

function hintFor({ workers }: Bot, paste: BoardPaste) {
  const { view } = progressIn(paste);
  return workers.slow.run("hint", [paste.reading.puzzle, view.position]);
}

/** The hint for the pasted position, told up to stage `index`. */
export async function hintMessage(bot: Bot, paste: BoardPaste, index: number): Promise<Message> {
  const { id, reading } = paste;
  const { stages } = await hintFor(bot, paste);
  const told = stages.slice(0, index + 1);
  const [shown, next] = [told[told.length - 1], stages.at(index + 1)];
  const onward = (page: string, to: number, label: string) =>
    button(customId("turn", id, page, to), label, { style: "Primary" });
  const canGoOn = shown.stage !== "note";
  return pageMessage(bot, reading.puzzle, {
    title: "💡 Hint",
    text: lines(...told.map(({ text }) => text)),
    view: { ...progressIn(paste).view, ...stageView(shown) },
    buttons: [
      ...(next ? [onward("hint", index + 1, labelFor(next))] : []),
      ...(!next && canGoOn ? [onward("next", 0, "Next hint")] : []),
      ...(canGoOn ? playButton(paste) : []),
    ],
  });
}

/** Makes the present hint's move, and begins the hint after it. */
export async function nextHintMessage(call: Call, paste: BoardPaste): Promise<Message> {
  const { stages } = await hintFor(call.bot, paste);
  return hintMessage(call.bot, await withHintTaken(call, paste, stages[stages.length - 1]), 0);
}

/** `last` is the page after the last step. The final detail keeps the buttons' ids apart. */
function pager(id: string, index: number, last: number): Button[] {
  const go = (by: number, label: string) => {
    const to = Math.min(Math.max(index + by, 0), last);
    const style = by === 1 ? "Primary" : "Secondary";
    return button(customId("turn", id, "step", to, by), label, { style, disabled: to === index });
  };
  const near = [go(-1, "Back"), go(1, "Next")];
  return last > LEAP ? [go(-LEAP, `−${LEAP}`), ...near, go(LEAP, `+${LEAP}`)] : near;
}

function stepPage(puzzle: Puzzle, { steps, difficulty }: Explanation, index: number) {
  const position = positionAfter(puzzle, steps.slice(0, index));
  const step = steps.at(index);
  if (!step) {
    const taken = counted(steps.length, "step");
    const text = difficulty
      ? `Solved in ${taken}, without a guess. This board is **${difficulty}**.`
      : `No technique that I know applies${index > 0 ? ` after ${taken}` : ""}. From here it takes a search.`;
    return { title: difficulty ? "🏁 Done" : "Reasoning stops here", text, view: { position } };
  }
  const { technique, text, chain = [], places, rulesOut } = step;
  const name = describePuzzle(puzzle).techniques.find((each) => each.name === technique)?.title;
  return {
    title: `Step ${index + 1} of ${steps.length}: ${name ?? technique}`,
    text: lines(text, ...chain.map((forced, place) => `${place + 1}. ${forced.text}`)),
    view: { position, highlight: step, places, rulesOut },
    footer: difficulty ? `Grade: ${difficulty}` : "Reasoning alone does not finish this board.",
  };
}

/** One step of the worked solution. */
export async function stepMessage(
  bot: Bot,
  { id, reading }: BoardPaste,
  wanted: number,
): Promise<Message> {
  const { puzzle } = reading;
  const explanation = await bot.workers.slow.run("explain", [puzzle]);
  const last = explanation.steps.length;
  const index = Math.min(wanted, last);
  const buttons = last > 0 ? pager(id, index, last) : [];
  return pageMessage(bot, puzzle, { ...stepPage(puzzle, explanation, index), buttons });
}
