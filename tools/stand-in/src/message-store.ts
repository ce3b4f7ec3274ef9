import { MessageFlags } from "discord-api-types/v10";
import { flatten } from "./contents.ts";
import { ApiError, ensure, ensureLength } from "./errors.ts";
import { checkMessage, pingsOf } from "./rules/messages.ts";
import type { AllowedMentions, Attachment, Message, MessageBody, Upload, User } from "./types.ts";
import type { World } from "./world.ts";

/** Discord says only "a few minutes". */
const NONCE_MEMORY_MS = 120_000;

export interface Draft {
  readonly body: MessageBody;
  readonly uploads: readonly Upload[];
}

/** Messages, and the files that their attachment links serve. */
export class MessageStore {
  readonly #world: World;
  readonly #origin: string;
  readonly #messages = new Map<string, Message>();
  readonly #byChannel = new Map<string, Set<Message>>();
  readonly #files = new Map<string, Upload>();
  readonly #nonces = new Map<string, { id: string; at: number }>();

  constructor(world: World, origin: string) {
    this.#world = world;
    this.#origin = origin;
  }

  get(id: string): Message {
    const message = this.#messages.get(id);
    if (!message) throw new ApiError(404, 10008, "Unknown Message");
    return message;
  }

  /** What everybody in a channel can see, oldest first. */
  inChannel(channelId: string): Message[] {
    const messages = this.#byChannel.get(channelId) ?? [];
    return [...messages].filter(({ flags }) => !(flags & MessageFlags.Ephemeral));
  }

  file(attachmentId: string): Upload | undefined {
    return this.#files.get(attachmentId);
  }

  attach({ name, bytes, contentType }: Upload, description?: string): Attachment {
    const id = this.#world.newId();
    const url = `${this.#origin}/attachments/${id}/${encodeURIComponent(name)}`;
    this.#files.set(id, { name, bytes, contentType });
    return {
      id,
      filename: name,
      size: bytes.length,
      url,
      proxy_url: url,
      content_type: contentType,
      description,
    };
  }

  /** Stores a message with nothing in it yet, as a deferred reply is. */
  blank(channelId: string, flags: number, author: User = this.#world.bot): Message {
    const message = {
      id: this.#world.newId(),
      channel_id: channelId,
      type: 0,
      author,
      content: "",
      embeds: [],
      components: [],
      attachments: [],
      flags,
      timestamp: new Date(this.#world.now()).toISOString(),
      edited_timestamp: null,
      pings: [],
    };
    this.#messages.set(message.id, message);
    this.#byChannel.set(channelId, (this.#byChannel.get(channelId) ?? new Set()).add(message));
    return message;
  }

  /** `mentions` is what may be pinged when the body does not say. */
  create(channelId: string, draft: Draft, mentions: AllowedMentions): Message {
    const { nonce, enforce_nonce, flags } = draft.body;
    ensureLength("the nonce", String(nonce ?? ""), 25);
    const earlier = this.#nonces.get(String(nonce));
    if (enforce_nonce && earlier && this.#world.now() - earlier.at < NONCE_MEMORY_MS) {
      return this.get(earlier.id);
    }
    const message = this.blank(channelId, flags ?? 0);
    try {
      this.#write(message, draft, mentions);
    } catch (error) {
      this.delete(message.id);
      throw error;
    }
    if (nonce !== undefined)
      this.#nonces.set(String(nonce), { id: message.id, at: this.#world.now() });
    return message;
  }

  edit(id: string, draft: Draft, mentions: AllowedMentions): Message {
    const message = this.get(id);
    this.#write(message, draft, mentions);
    message.edited_timestamp = new Date(this.#world.now()).toISOString();
    return message;
  }

  delete(id: string): void {
    const message = this.get(id);
    this.#messages.delete(id);
    this.#byChannel.get(message.channel_id)?.delete(message);
  }

  forgetNonces(): void {
    this.#nonces.clear();
  }

  /** Listed attachments survive an edit, and all do when there is no list. */
  #attachments(
    old: readonly Attachment[],
    { body: { attachments }, uploads }: Draft,
  ): Attachment[] {
    const listed = (id: string | number) =>
      attachments?.find((entry) => String(entry.id) === String(id));
    const kept = old.filter(({ id }) => !attachments || listed(id));
    const added = uploads.map((upload, index) => this.attach(upload, listed(index)?.description));
    ensure((attachments?.length ?? 0) <= kept.length + added.length, "an attachment has no file");
    return [...kept, ...added];
  }

  #write(message: Message, draft: Draft, mentions: AllowedMentions): void {
    const { content, embeds, components, flags, allowed_mentions } = draft.body;
    const next = {
      ...message,
      content: content === undefined ? message.content : (content ?? ""),
      embeds: embeds === undefined ? message.embeds : (embeds ?? []),
      components: components === undefined ? message.components : (components ?? []),
      attachments: this.#attachments(message.attachments, draft),
      // An edit can turn V2 on, but neither turn it off nor change who sees the message.
      flags: (message.flags & ~MessageFlags.Loading) | ((flags ?? 0) & MessageFlags.IsComponentsV2),
    };
    checkMessage(next, draft.uploads);
    for (const { emoji } of flatten(next.components)) {
      const exists = !emoji?.id || this.#world.emojis.some(({ id }) => id === emoji.id);
      ensure(exists, "a component has an invalid emoji");
    }
    for (const gone of message.attachments)
      if (!next.attachments.includes(gone)) this.#files.delete(gone.id);
    Object.assign(message, next, { pings: pingsOf(next, allowed_mentions ?? mentions) });
  }
}
