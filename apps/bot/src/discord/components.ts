import {
  type APIActionRowComponent,
  type APIButtonComponent,
  type APIComponentInMessageActionRow,
  type APILabelComponent,
  type APIModalInteractionResponseCallbackData,
  ButtonStyle,
  ComponentType,
  parseEmoji,
  TextInputStyle,
} from "discord.js";
import { clipped } from "./message.ts";

export type Button = APIButtonComponent;
export type Row = APIActionRowComponent<APIComponentInMessageActionRow>;
export type Modal = APIModalInteractionResponseCallbackData;

export interface Look {
  /** Unicode, or `<:name:id>`. */
  readonly emoji?: string | null;
  readonly style?: "Primary" | "Secondary" | "Success" | "Danger";
  readonly disabled?: boolean;
}

export const MAX_INPUT = 4000;
const BUTTONS_IN_A_ROW = 5;

/** Posted buttons stay in channels for ever, so every later release must understand these. */
export function customId(action: string, ...details: readonly (string | number)[]): string {
  return [action, ...details].join(":");
}

function emojiOf(text: string) {
  const custom = text.startsWith("<") ? parseEmoji(text) : null;
  return custom?.id ? { id: custom.id, name: custom.name } : { name: text };
}

export function button(id: string, label: string | null, look: Look = {}): Button {
  const { emoji, style = "Secondary", disabled } = look;
  return {
    type: ComponentType.Button,
    style: ButtonStyle[style],
    custom_id: id,
    ...(label && { label: clipped(label, 80) }),
    ...(emoji && { emoji: emojiOf(emoji) }),
    ...(disabled && { disabled }),
  };
}

export function linkButton(url: string, label: string): Button {
  return { type: ComponentType.Button, style: ButtonStyle.Link, url, label };
}

export function row(components: readonly APIComponentInMessageActionRow[]): Row {
  return { type: ComponentType.ActionRow, components: [...components] };
}

/** As few rows as will do, and evenly: six buttons are two rows of three. */
export function rowsOf(buttons: readonly Button[]): Row[] {
  const count = Math.ceil(buttons.length / BUTTONS_IN_A_ROW);
  const width = Math.ceil(buttons.length / count);
  return Array.from({ length: count }, (_, index) =>
    row(buttons.slice(index * width, (index + 1) * width)),
  );
}

interface TextField {
  readonly id: string;
  readonly label: string;
  readonly description: string;
  readonly value?: string;
  readonly placeholder?: string;
  readonly optional?: boolean;
}

function labelled(field: TextField): APILabelComponent {
  const { id, label, description, value, placeholder, optional } = field;
  return {
    type: ComponentType.Label,
    label,
    description,
    component: {
      type: ComponentType.TextInput,
      style: TextInputStyle.Paragraph,
      custom_id: id,
      required: !optional,
      max_length: MAX_INPUT,
      ...(value && value.length <= MAX_INPUT && { value }),
      ...(placeholder && { placeholder }),
    },
  };
}

export function modal(id: string, title: string, ...fields: readonly TextField[]): Modal {
  return { custom_id: id, title: clipped(title, 45), components: fields.map(labelled) };
}
