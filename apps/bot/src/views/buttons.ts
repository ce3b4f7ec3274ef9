import { type APIMessageTopLevelComponent, ComponentType } from "discord.js";
import { dailyKindOf, dailyNamed } from "../daily/kinds.ts";
import { button, customId } from "../discord/components.ts";
import type { DailyId } from "../storage/boards.ts";
import type { Post } from "../storage/posts.ts";

/** Ends a Play button's id, to tell what sort of message it is on. */
type Mark = "post" | "digest" | "share" | "list";

export const PLAY = { emoji: "▶️", style: "Success" } as const;

export function playButton(
  { kind, number }: DailyId,
  { mark, label = "Play" }: { mark?: Mark; label?: string } = {},
) {
  return button(customId("play", kind, number, ...(mark ? [mark] : [])), label, PLAY);
}

export function answerButton({ kind, number }: DailyId, label: string) {
  return button(customId("answer", kind, number), label, { emoji: "🔎" });
}

interface WithButtons {
  readonly components?: readonly APIMessageTopLevelComponent[];
}

/** For each button of a message that does one of `actions`, the rest of its `custom_id`. */
function detailsOf({ components = [] }: WithButtons, ...actions: string[]): string[][] {
  return components
    .flatMap((part) => (part.type === ComponentType.ActionRow ? part.components : []))
    .map((control) => ("custom_id" in control ? control.custom_id.split(":") : []))
    .filter(([action]) => actions.includes(action))
    .map((parts) => parts.slice(1));
}

/** Recognises a private board by its buttons, since it may be only a picture. */
export function gameShownIn(message: WithButtons): string | undefined {
  return detailsOf(message, "tap", "share")[0]?.[0];
}

/** The dailies that a message's Play buttons open. */
export function playButtonsIn(message: WithButtons): (DailyId & { mark?: string })[] {
  const buttons = detailsOf(message, "play");
  return buttons.map(([kind, number, mark]) => ({ ...dailyNamed(kind, number), mark }));
}

/** The daily that one of our messages is about, if it is about a single board. */
export function dailyShownIn(message: WithButtons): DailyId | null {
  const [first, ...others] = playButtonsIn(message);
  const isAbout = first && others.length === 0 && first.mark !== "share" && first.mark !== "list";
  return isAbout ? { kind: first.kind, number: first.number } : null;
}

/** Whether one of our messages is this scheduled post. */
export function isPost(message: WithButtons, post: Post): boolean {
  const [first] = playButtonsIn(message);
  if (first?.number !== post.number) return false;
  if (post.kind === "digest") return first.mark === "digest";
  return first.mark === "post" && dailyKindOf(first.kind) === post.kind;
}
