import {
  type APIEmbed,
  ComponentType,
  MessageFlags,
  type RawFile,
  type APIMessageTopLevelComponent as TopLevel,
} from "discord.js";

export interface Upload {
  readonly name: string;
  readonly bytes: Uint8Array;
  /** Alt text. */
  readonly description?: string;
}

/** A whole message: sent as an edit, it leaves nothing of what was there before. */
export interface Message {
  readonly content?: string;
  readonly embeds?: readonly APIEmbed[];
  readonly components?: readonly TopLevel[];
  readonly files?: readonly Upload[];
  /** Text to show in place of `files`, if Discord refuses them. */
  readonly instead?: string;
  /** Components V2: more buttons, but no `content` or `embeds`, and no way back. */
  readonly layout?: true;
  /** The only mention that ever notifies anyone. */
  readonly pingRole?: string;
}

export const MAX_CONTENT = 2000;
const MAX_ALT_TEXT = 1024;

export function clipped(text: string, limit: number): string {
  const characters = [...text];
  return characters.length > limit ? `${characters.slice(0, limit - 1).join("")}…` : text;
}

export function attachmentUrl({ name }: Upload): string {
  return `attachment://${name}`;
}

const FILE_COMPONENTS = [ComponentType.MediaGallery, ComponentType.File];

function withoutFileComponents(components: readonly TopLevel[]): TopLevel[] {
  return components.flatMap((component): TopLevel[] => {
    if (component.type === ComponentType.Container) {
      const inner = withoutFileComponents(component.components) as typeof component.components;
      return inner.length > 0 ? [{ ...component, components: inner }] : [];
    }
    const hasThumbnail =
      component.type === ComponentType.Section &&
      component.accessory.type === ComponentType.Thumbnail;
    if (hasThumbnail) return component.components;
    return FILE_COMPONENTS.includes(component.type) ? [] : [component];
  });
}

/** The same message for when Discord refuses its uploads. */
export function withoutFiles(message: Message): Message {
  const { embeds = [], components = [], layout, instead } = message;
  const note = instead ?? "-# Discord would not take the attachment.";
  const text = { type: ComponentType.TextDisplay, content: note } as const;
  return {
    ...message,
    content: [message.content, note].filter(Boolean).join("\n"),
    embeds: embeds
      .map(({ image, thumbnail, ...embed }) => embed)
      .filter(({ title, description, fields, footer }) => title || description || fields || footer),
    components: [...(layout ? [text] : []), ...withoutFileComponents(components)],
    files: [],
  };
}

export function toRequest(message: Message, extraFlags = 0): { body: object; files: RawFile[] } {
  const { content = "", embeds = [], components = [], files = [], layout, pingRole } = message;
  const flags = extraFlags | (layout ? MessageFlags.IsComponentsV2 : 0);
  const attachments = files.map(({ name, description }, index) => ({
    id: String(index),
    filename: name,
    description: description && clipped(description, MAX_ALT_TEXT),
  }));
  return {
    body: {
      ...(!layout && { content: clipped(content, MAX_CONTENT), embeds }),
      ...(flags !== 0 && { flags }),
      components,
      attachments,
      allowed_mentions: { parse: [], ...(pingRole && { roles: [pingRole] }) },
    },
    files: files.map(({ name, bytes }) => ({ name, data: bytes })),
  };
}
