import { ComponentType } from "discord-api-types/v10";
import { flatten } from "./contents.ts";
import { lengthOf } from "./errors.ts";
import type { MessageStore } from "./message-store.ts";
import type { Attachment, Component, Modal, Upload } from "./types.ts";

/** By `custom_id`. A bare string goes into the first text input. */
export type ModalValues =
  string | Readonly<Record<string, string | readonly string[] | readonly Upload[]>>;

function textValue(
  { custom_id, value, required = true, max_length = 4000 }: Component,
  typed: unknown,
): string {
  const text = typeof typed === "string" ? typed : (value ?? "");
  if (required && text === "") throw new Error(`The field "${custom_id}" is required.`);
  if (lengthOf(text) > max_length)
    throw new Error(`The field "${custom_id}" holds at most ${max_length} characters.`);
  return text;
}

/** The `data` of a modal's submission. Fields that are left out keep what they were prefilled with. */
export function modalData(store: MessageStore, modal: Modal, given: ModalValues): object {
  const firstInput = flatten(modal.components).find(({ type }) => type === ComponentType.TextInput);
  const values = typeof given === "string" ? { [firstInput?.custom_id ?? ""]: given } : given;
  const attachments: Record<string, Attachment> = {};
  const upload = (file: Upload) => {
    const attachment = store.attach(file);
    attachments[attachment.id] = attachment;
    return attachment.id;
  };
  const fill = (field: Component): object => {
    const { type, custom_id, component, components, options = [] } = field;
    if (component) return { type, component: fill(component) };
    if (components) return { type, components: components.map(fill) };
    if (custom_id === undefined) return { type };
    const entered = values[custom_id];
    if (type === ComponentType.TextInput)
      return { type, custom_id, value: textValue(field, entered) };
    if (type === ComponentType.FileUpload)
      return { type, custom_id, values: ((entered ?? []) as Upload[]).map(upload) };
    const preselected = options.filter((option) => option.default).map(({ value }) => value);
    return { type, custom_id, values: [entered ?? preselected].flat() };
  };
  return {
    custom_id: modal.custom_id,
    components: modal.components.map(fill),
    resolved: { attachments },
  };
}
