import { counted, type Reading } from "@gridwright/core";
import type { ColouredMap } from "@gridwright/runtime";
import type { Bot } from "../bot.ts";
import { button, customId, rowsOf } from "../discord/components.ts";
import { attachmentUrl, clipped, type Message } from "../discord/message.ts";
import type { Paste } from "../storage/pastes.ts";
import { gridKey, picture } from "../views/pictures.ts";
import { COLOURS, lines, literal } from "../views/text.ts";
import { findingsOn } from "./findings.ts";
import { type Audience, choiceRows, editButton, howItWasRead } from "./messages.ts";
import { type BoardPaste, progressIn } from "./pastes.ts";
import { playButton } from "./practice.ts";

const MAX_DESCRIPTION = 4096;
const MAX_COLOUR_LIST = 1800;

export async function solutionMessage(
  bot: Bot,
  paste: BoardPaste,
  audience: Audience,
): Promise<Message> {
  const { id, reading, fromImage } = paste;
  const { puzzle, position } = reading;
  const diagnosis = await bot.workers.slow.run("diagnose", [puzzle]);
  const findings = findingsOn(puzzle, position, diagnosis);
  const { heading, colour: color, grid, details, spoilers = [], open } = findings;
  // A screenshot's reading is always shown, so that it can be corrected.
  const needsBoard = fromImage || spoilers.length === 0;
  const view = findings.view ?? (needsBoard ? {} : undefined);
  const board = view && (await picture(bot, puzzle, view));
  const hidden = await Promise.all(
    spoilers.map((each, index) => picture(bot, puzzle, each, `SPOILER_solution-${index + 1}.png`)),
  );
  const description = lines(
    details,
    howItWasRead(reading),
    fromImage && "The picture shows what I read. If it is not your board, press **Correct it**.",
  );
  const key = grid && gridKey(puzzle, (spoilers.at(0) ?? view)?.position);
  const embed = {
    description: clipped(description, MAX_DESCRIPTION),
    color,
    ...(board && { image: { url: attachmentUrl(board) } }),
    ...(key && { footer: { text: key } }),
  };
  const isFinished = progressIn(paste).verdict.status === "solved";
  const help = [
    ...(isFinished ? [] : [button(customId("show", id, "hint", 0), "Hint", { emoji: "💡" })]),
    button(customId("show", id, "step", 0), "Explain", { emoji: "🧠" }),
    ...(!isFinished && diagnosis.status === "unique" ? playButton(paste) : []),
  ];
  const buttons = [...(open ? help : []), ...editButton(paste, audience)];
  const components = [...rowsOf(buttons), ...choiceRows(paste, audience)];
  const files = [...(board ? [board] : []), ...hidden];
  return { content: lines(`### ${heading}`, grid), embeds: [embed], components, files };
}

function colourLists({ names, colouring }: ColouredMap): string[] {
  const groups: string[][] = [];
  colouring.solution?.forEach((colour, node) => {
    groups[colour] ??= [];
    groups[colour].push(names?.[node] ?? String(node));
  });
  return groups.map((nodes, colour) => `Colour ${colour}: ${nodes.join(", ")}`);
}

export function mapMessage(
  paste: Paste,
  reading: Reading,
  coloured: ColouredMap,
  audience: Audience,
): Message {
  const { upperBound, lowerBound, optimal } = coloured.colouring;
  const lists = colourLists(coloured);
  const shown = lines(...lists.map(literal));
  const isLong = shown.length > MAX_COLOUR_LIST;
  const colours = counted(upperBound, "colour");
  const description = `The map in ${colours}. ${lists.join(". ")}`;
  const map = { name: "map.png", bytes: coloured.png, description };
  const listing = { name: "colours.txt", bytes: Buffer.from(`${lists.join("\n")}\n`) };
  const heading = optimal
    ? `✅ ${colours}, and no fewer will do`
    : `⏳ ${colours} will do; I gave up on fewer, and at least ${lowerBound} are needed`;
  const color = optimal ? COLOURS.good : COLOURS.unsure;
  return {
    content: lines(`### ${heading}`, !isLong && shown),
    embeds: [{ description: howItWasRead(reading), color, image: { url: attachmentUrl(map) } }],
    components: rowsOf(editButton(paste, audience)),
    files: isLong ? [map, listing] : [map],
  };
}
