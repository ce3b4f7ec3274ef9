import { ButtonStyle, ComponentType } from "discord-api-types/v10";
import { flatten } from "../contents.ts";
import { ensure, ensureCount, ensureLength } from "../errors.ts";
import type { Component, Modal } from "../types.ts";

// Not a literal: Node 20 has the `v` flag, but the compiler allows it only from ES2024.
const UNICODE_SETS = "v";
const ONE_EMOJI = new RegExp("^(\\p{RGI_Emoji}|\\p{Extended_Pictographic}|\\p{RI})$", UNICODE_SETS);

function checkRow({ components = [] }: Component): void {
  const allButtons = components.every(({ type }) => type === ComponentType.Button);
  ensureCount("components in a row", components, allButtons ? 5 : 1, 1);
}

function checkButton({ style, url, custom_id, label, emoji }: Component): void {
  ensure(
    style === ButtonStyle.Link ? url && !custom_id : custom_id,
    "a button needs a custom_id, or a url if it is a link",
  );
  ensure(label || emoji, "a button needs a label or an emoji");
  ensureLength("a button's label", label, 80);
  ensureLength("a button's url", url, 512);
  if (emoji && !emoji.id) {
    ensure(ONE_EMOJI.test(emoji.name ?? ""), `"${emoji.name}" is not an emoji`);
  }
}

function checkSelect({ options = [], placeholder }: Component): void {
  ensureCount("options in a select", options, 25, 1);
  ensureLength("a select's placeholder", placeholder, 150);
  ensure(
    new Set(options.map(({ value }) => value)).size === options.length,
    "option values repeat",
  );
  for (const { label, value, description } of options) {
    ensureLength("an option's label", label, 100, 1);
    ensureLength("an option's value", value, 100, 1);
    ensureLength("an option's description", description, 100);
  }
}

const CHECKS: Record<number, (component: Component) => void> = {
  [ComponentType.ActionRow]: checkRow,
  [ComponentType.Button]: checkButton,
  [ComponentType.StringSelect]: checkSelect,
  [ComponentType.TextDisplay]: ({ content }) => ensureLength("a text display", content, 4000, 1),
  [ComponentType.MediaGallery]: ({ items = [] }) => {
    ensureCount("gallery items", items, 10, 1);
    for (const { description } of items) ensureLength("alt text", description, 1024);
  },
  [ComponentType.TextInput]: ({ value, placeholder, max_length = 4000 }) => {
    ensureLength("a prefilled input", value, Math.min(max_length, 4000));
    ensureLength("an input's placeholder", placeholder, 100);
  },
  [ComponentType.Label]: ({ label, description }) => {
    ensureLength("a label", label, 45, 1);
    ensureLength("a label's description", description, 100);
  },
};

export function checkComponents(components: readonly Component[]): void {
  const ids = new Set<string>();
  for (const component of flatten(components)) {
    CHECKS[component.type]?.(component);
    if (component.custom_id === undefined) continue;
    ensureLength("a custom_id", component.custom_id, 100, 1);
    ensure(!ids.has(component.custom_id), `the custom_id "${component.custom_id}" repeats`);
    ids.add(component.custom_id);
  }
}

export function checkModal({ custom_id, title, components }: Modal): void {
  ensureLength("a modal's custom_id", custom_id, 100, 1);
  ensureLength("a modal's title", title, 45, 1);
  ensureCount("components in a modal", components, 5, 1);
  checkComponents(components);
}
