import { ComponentType } from "discord-api-types/v10";
import type { Component, Embed, Message } from "./types.ts";

/** Every component, nested ones included, in the order shown. */
export function flatten(components: readonly Component[]): Component[] {
  const all: Component[] = [];
  const add = (each?: Component) => {
    if (!each) return;
    all.push(each);
    each.components?.forEach(add);
    add(each.component);
    add(each.accessory);
  };
  components.forEach(add);
  return all;
}

export function embedTexts({ author, title, description, fields = [], footer }: Embed): string[] {
  const fieldTexts = fields.flatMap(({ name, value }) => [name, value]);
  return [author?.name, title, description, ...fieldTexts, footer?.text].flatMap((t) => t ?? []);
}

export function displayTexts(components: readonly Component[]): string[] {
  return flatten(components).flatMap(({ type, content }) =>
    type === ComponentType.TextDisplay ? (content ?? "") : [],
  );
}

/** All the text of a message, as someone would copy it. */
export function textOf({ content, embeds, components }: Message): string {
  return [content, ...embeds.flatMap(embedTexts), ...displayTexts(components)]
    .filter(Boolean)
    .join("\n");
}

export function buttonsOf({ components }: Message): Component[] {
  return flatten(components).filter(({ type }) => type === ComponentType.Button);
}

export function selectsOf({ components }: Message): Component[] {
  return flatten(components).filter(
    ({ type, custom_id }) => custom_id && type !== ComponentType.Button,
  );
}
