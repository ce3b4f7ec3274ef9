import type { Puzzle, Walkthrough } from "@gridwright/core";
import { stageView, type View } from "@gridwright/render";
import type { Bot } from "../bot.ts";
import { type Button, button, customId, rowsOf } from "../discord/components.ts";
import type { Call } from "../discord/handler.ts";
import { attachmentUrl, clipped, type Message } from "../discord/message.ts";
import { labelFor } from "../play/hints.ts";
import { picture } from "../views/pictures.ts";
import { COLOURS, lines } from "../views/text.ts";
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
  return { embeds: [embed], components: rowsOf(buttons), files: [file] };
}

/** The board as the person sees it, automatic crosses included. */
function marksOn(paste: BoardPaste) {
  const { state, view } = progressIn(paste);
  return { position: view.position, ruledOut: state.ruledOut };
}

function hintFor({ workers }: Bot, paste: BoardPaste) {
  return workers.slow.run("nextHint", [paste.reading.puzzle, marksOn(paste)]);
}

/** The hint for the pasted position, told up to stage `index`. */
export async function hintMessage(bot: Bot, paste: BoardPaste, index: number): Promise<Message> {
  const { id, reading } = paste;
  const { stages, technique } = await hintFor(bot, paste);
  const told = stages.slice(0, index + 1);
  const [shown, next] = [told[told.length - 1], stages.at(index + 1)];
  const onward = (page: string, to: number, label: string) =>
    button(customId("turn", id, page, to), label, { style: "Primary" });
  const canGoOn = shown.stage !== "note";
  return pageMessage(bot, reading.puzzle, {
    // The technique's name would give away more than the first stage does.
    title: technique && index > 0 ? `💡 ${technique.title}` : "💡 Hint",
    text: lines(...told.map(({ text }) => text)),
    view: { ...progressIn(paste).view, ...stageView(shown) },
    buttons: [
      ...(next ? [onward("hint", index + 1, labelFor(next, shown))] : []),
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

const ENDING_TITLES = {
  solved: "🏁 Done",
  stuck: "Reasoning stops here",
  contradiction: "🚫 No solution",
};

function stepPage({ pages, status, difficulty }: Walkthrough, index: number) {
  const page = pages[index];
  const steps = pages.length - 1;
  const name = page.technique?.title ?? "A mistake";
  return {
    title: index < steps ? `Step ${index + 1} of ${steps}: ${name}` : ENDING_TITLES[status],
    text: page.text,
    view: { position: page.position, ...stageView(page) },
    footer: difficulty ? `Grade: ${difficulty}` : "Reasoning alone does not finish this board.",
  };
}

/** One step of the worked solution, which starts from the person's marks unless they finish it. */
export async function stepMessage(bot: Bot, paste: BoardPaste, wanted: number): Promise<Message> {
  const { puzzle } = paste.reading;
  const start = progressIn(paste).verdict.status === "solved" ? undefined : marksOn(paste);
  const walkthrough = await bot.workers.slow.run("walkthrough", [puzzle, start]);
  const last = walkthrough.pages.length - 1;
  const index = Math.min(wanted, last);
  const buttons = last > 0 ? pager(paste.id, index, last) : [];
  return pageMessage(bot, puzzle, { ...stepPage(walkthrough, index), buttons });
}
