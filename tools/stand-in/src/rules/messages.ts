import { ComponentType, MessageFlags } from "discord-api-types/v10";
import { displayTexts, embedTexts, flatten, textOf } from "../contents.ts";
import { ApiError, ensure, ensureCount, ensureLength } from "../errors.ts";
import type { AllowedMentions, Embed, Message, Upload } from "../types.ts";
import { checkComponents } from "./components.ts";

const MAX_FILE_BYTES = 10 * 1024 * 1024;

function checkEmbeds(embeds: readonly Embed[]): void {
  ensureCount("embeds", embeds, 10);
  ensureLength("the embeds' text", embeds.flatMap(embedTexts).join(""), 6000);
  for (const { title, description, fields = [], footer } of embeds) {
    ensureLength("an embed's title", title, 256);
    ensureLength("an embed's description", description, 4096);
    ensureLength("an embed's footer", footer?.text, 2048);
    ensureCount("embed fields", fields, 25);
    for (const { name, value } of fields) {
      ensureLength("a field's name", name, 256);
      ensureLength("a field's value", value, 1024);
    }
  }
}

function checkLayout({ flags, content, embeds, components }: Message): void {
  if (flags & MessageFlags.IsComponentsV2) {
    ensure(!content && embeds.length === 0, "a V2 message has no content or embeds");
    ensureCount("components", flatten(components), 40);
    ensureLength("a V2 message's text", displayTexts(components).join(""), 4000);
    return;
  }
  ensureCount("rows", components, 5);
  ensure(
    components.every(({ type }) => type === ComponentType.ActionRow),
    "layout components need the V2 flag",
  );
}

function checkReferences({ components, attachments }: Message): void {
  for (const { items = [], media, file } of flatten(components)) {
    for (const url of [media?.url, file?.url, ...items.map((item) => item.media.url)]) {
      const name = url?.match(/^attachment:\/\/(.*)$/)?.[1];
      const isThere = name === undefined || attachments.some(({ filename }) => filename === name);
      ensure(isThere, `${url} is not attached`);
    }
  }
}

/** Judges a message as it would stand after a send or an edit. */
export function checkMessage(message: Message, uploads: readonly Upload[]): void {
  const { content, embeds, components, attachments } = message;
  if (uploads.some(({ bytes }) => bytes.length > MAX_FILE_BYTES)) {
    throw new ApiError(413, 40005, "Request entity too large");
  }
  if (!content.trim() && embeds.length + components.length + attachments.length === 0) {
    throw new ApiError(400, 50006, "Cannot send an empty message");
  }
  ensureLength("the content", content, 2000);
  ensureCount("attachments", attachments, 10);
  for (const { description } of attachments) ensureLength("alt text", description, 1024);
  checkEmbeds(embeds);
  checkLayout(message);
  checkComponents(components);
  checkReferences(message);
}

/** Mentions in embeds never notify anybody. */
export function pingsOf(message: Message, allowed: AllowedMentions): string[] {
  const { parse = [], users = [], roles = [] } = allowed;
  const text = textOf({ ...message, embeds: [] });
  return Array.from(text.matchAll(/@everyone|@here|<@([&!]?)(\d+)>/g))
    .filter(([, sigil, id]) => {
      if (id === undefined) return parse.includes("everyone");
      if (sigil === "&") return parse.includes("roles") || roles.includes(id);
      return parse.includes("users") || users.includes(id);
    })
    .map(([mention]) => mention);
}
