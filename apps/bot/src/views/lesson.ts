import type { Lesson, Practice } from "@gridwright/core";
import type { RecipeName } from "@gridwright/generator";
import { stageView } from "@gridwright/render";
import { ComponentType } from "discord.js";
import type { Bot } from "../bot.ts";
import { titleOf } from "../daily/kinds.ts";
import { button, customId, row } from "../discord/components.ts";
import { attachmentUrl, type Message } from "../discord/message.ts";
import { labelFor } from "../play/hints.ts";
import { picture } from "./pictures.ts";
import { COLOURS, dotted, lines } from "./text.ts";

interface Page {
  readonly kind: RecipeName;
  readonly lesson: Lesson;
  readonly practice: Practice;
  /** Which position of the endless series, from 0. */
  readonly index: number;
  /** How many stages of the step have been shown. */
  readonly told: number;
}

const MAX_OPTIONS = 25;

export function lessonList(kind: RecipeName, lessons: readonly Lesson[]): Message {
  const options = lessons
    .slice(0, MAX_OPTIONS)
    .map(({ name, title, grade }) => ({ label: title, value: name, description: grade }));
  const grades = [...new Set(lessons.map(({ grade }) => grade))];
  const fields = grades.map((name) => ({
    name,
    value: dotted(...lessons.filter(({ grade }) => grade === name).map(({ title }) => title)),
  }));
  const menu = { custom_id: customId("lesson", kind), placeholder: "Choose a technique", options };
  return {
    embeds: [{ title: `🎓 ${titleOf(kind)} techniques`, fields, color: COLOURS.brand }],
    components: [row([{ type: ComponentType.StringSelect, ...menu }])],
  };
}

export async function lessonMessage(
  bot: Bot,
  { kind, lesson, practice, index, told }: Page,
): Promise<Message> {
  const { puzzle, position, candidates, hint } = practice;
  const [shown, next] = [hint.stages[told - 1], hint.stages[told]];
  const step = shown && stageView(shown);
  const file = await picture(bot, puzzle, { position, ...step, candidates });
  const page = (toIndex: number, toTold: number) =>
    customId("lesson", kind, lesson.name, toIndex, toTold);
  const onward = next && labelFor(next, shown);
  const buttons = [
    ...(onward ? [button(page(index, told + 1), onward, { style: "Primary" })] : []),
    button(page(index + 1, 0), "Another position", { style: next ? "Secondary" : "Primary" }),
    button(customId("lesson-play", kind, lesson.name, index), "Play from here", { emoji: "▶️" }),
    button(customId("lesson", kind), "All techniques"),
  ];
  const story = hint.stages.slice(0, told).map(({ text }) => text);
  const embed = {
    title: `🎓 ${lesson.title}`,
    description: `${lesson.text}\n\n${shown ? lines(...story) : "**It is the next step on this board. Can you find it?**"}`,
    image: { url: attachmentUrl(file) },
    footer: { text: dotted(titleOf(kind), lesson.grade, index > 0 && `practice ${index}`) },
    color: COLOURS.brand,
  };
  return { embeds: [embed], components: [row(buttons)], files: [file] };
}
