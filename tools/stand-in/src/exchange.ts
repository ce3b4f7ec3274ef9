import {
  InteractionResponseType as Callback,
  InteractionType,
  MessageFlags,
} from "discord-api-types/v10";
import { textOf } from "./contents.ts";
import { ApiError, ensure } from "./errors.ts";
import type { Draft, MessageStore } from "./message-store.ts";
import { checkChoices } from "./rules/commands.ts";
import { checkModal } from "./rules/components.ts";
import type { CommandOption, Message, MessageBody, Modal, Upload, User } from "./types.ts";

const INTERACTION_MENTIONS = { parse: ["users"] };

type Choices = NonNullable<CommandOption["choices"]>;

export interface CallbackBody {
  readonly type: number;
  readonly data?: MessageBody & Partial<Modal> & { choices?: Choices };
}

interface Origin {
  readonly id: string;
  readonly type: InteractionType;
  readonly user: User;
  readonly channelId: string;
  /** The message whose button, or whose button's modal, this is. */
  readonly source?: Message;
  /** On `performance.now()`'s scale. */
  readonly deadlineMs: number;
  readonly patienceMs: number;
  /** By the world's clock. */
  readonly expiresAt: number;
}

/** One interaction, and all that the bot has answered to it. */
export class Exchange {
  readonly origin: Origin;
  readonly followUps: Message[] = [];
  /** The type of the bot's first response. */
  callback?: Callback;
  acknowledgedAfterMs?: number;
  /** The reply, or the message that was updated. It changes as the bot edits it. */
  original?: Message;
  modal?: Modal;
  choices?: Choices;
  readonly #store: MessageStore;
  readonly #startedAt = performance.now();
  readonly #watchers = new Set<() => void>();
  #answered = false;
  #expired = false;

  constructor(store: MessageStore, origin: Origin) {
    this.#store = store;
    this.origin = origin;
  }

  /** The newest message of the answer. */
  get message(): Message {
    const message = this.followUps.at(-1) ?? this.original;
    if (!message) throw new Error("The bot answered this interaction without a message.");
    return message;
  }

  get text(): string {
    return textOf(this.message);
  }

  /** Resolves once `condition` holds, looking again each time the bot answers. */
  until(
    condition: (exchange: this) => unknown,
    patienceMs = this.origin.patienceMs,
  ): Promise<this> {
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => {
        this.#watchers.delete(look);
        const state = this.callback ? "did not answer as expected" : "did not acknowledge";
        reject(new Error(`The bot ${state} within ${patienceMs} ms.`));
      }, patienceMs).unref();
      const look = () => {
        if (!condition(this)) return;
        clearTimeout(timer);
        this.#watchers.delete(look);
        resolve(this);
      };
      this.#watchers.add(look);
      look();
    });
  }

  /** Resolves at the first response that is more than a deferral. */
  async answered(): Promise<this> {
    await this.until(() => this.callback || this.#expired, this.origin.deadlineMs + 1000);
    if (!this.callback) throw new Error("The bot did not acknowledge in time.");
    return this.until(() => this.#answered);
  }

  expire(): void {
    this.#expired = true;
    this.#changed(false);
  }

  acknowledge({ type, data = {} }: CallbackBody, uploads: readonly Upload[]): void {
    const elapsed = performance.now() - this.#startedAt;
    if (this.callback) throw new ApiError(400, 40060, "Interaction has already been acknowledged.");
    if (this.#expired || elapsed > this.origin.deadlineMs)
      throw new ApiError(404, 10062, "Unknown interaction");
    ensure(
      this.#callbacksAllowed().includes(type),
      `callback type ${type} cannot answer this interaction`,
    );
    this.#apply(type, data, uploads);
    const { id, user, source } = this.origin;
    if (this.original && this.original.id !== source?.id) {
      const metadata = { id, type: this.origin.type, user, authorizing_integration_owners: {} };
      this.original.interaction_metadata = metadata;
    }
    this.callback = type;
    this.acknowledgedAfterMs = elapsed;
    this.#changed(
      type !== Callback.DeferredChannelMessageWithSource && type !== Callback.DeferredMessageUpdate,
    );
  }

  edit(messageId: string, draft: Draft): Message {
    const message = this.#store.edit(messageId, draft, INTERACTION_MENTIONS);
    this.#changed(true);
    return message;
  }

  delete(messageId: string): void {
    this.#store.delete(messageId);
    this.#changed(true);
  }

  /** The first follow-up to a deferred reply becomes that reply. */
  followUp(draft: Draft): Message {
    if (this.original && this.original.flags & MessageFlags.Loading)
      return this.edit(this.original.id, draft);
    const message = this.#store.create(this.origin.channelId, draft, INTERACTION_MENTIONS);
    this.followUps.push(message);
    this.#changed(true);
    return message;
  }

  #callbacksAllowed(): number[] {
    const { type, source } = this.origin;
    if (type === InteractionType.ApplicationCommandAutocomplete)
      return [Callback.ApplicationCommandAutocompleteResult];
    return [
      Callback.ChannelMessageWithSource,
      Callback.DeferredChannelMessageWithSource,
      ...(source ? [Callback.DeferredMessageUpdate, Callback.UpdateMessage] : []),
      ...(type === InteractionType.ModalSubmit ? [] : [Callback.Modal]),
      Callback.LaunchActivity,
    ];
  }

  #apply(type: number, body: NonNullable<CallbackBody["data"]>, uploads: readonly Upload[]): void {
    const { channelId, source } = this.origin;
    if (type === Callback.ChannelMessageWithSource) {
      this.original = this.#store.create(channelId, { body, uploads }, INTERACTION_MENTIONS);
    } else if (type === Callback.DeferredChannelMessageWithSource) {
      const privacy = (body.flags ?? 0) & MessageFlags.Ephemeral;
      this.original = this.#store.blank(channelId, privacy | MessageFlags.Loading);
    } else if (type === Callback.Modal) {
      checkModal(body as Modal);
      this.modal = body as Modal;
    } else if (type === Callback.ApplicationCommandAutocompleteResult) {
      checkChoices(body.choices ?? []);
      this.choices = body.choices ?? [];
    } else if (source && type !== Callback.LaunchActivity) {
      if (type === Callback.UpdateMessage)
        this.#store.edit(source.id, { body, uploads }, INTERACTION_MENTIONS);
      this.original = this.#store.get(source.id);
    }
  }

  #changed(answered: boolean): void {
    this.#answered ||= answered;
    for (const look of this.#watchers) look();
  }
}
