import {
  InteractionResponseType as Callback,
  DiscordAPIError,
  type Interaction,
  MessageFlags,
  RESTJSONErrorCodes,
  Routes,
} from "discord.js";
import type { Bot } from "../bot.ts";
import { SECOND } from "../time.ts";
import type { Modal } from "./components.ts";
import { isRefusal, sendWithFallbacks } from "./fallbacks.ts";
import { type Message, toRequest } from "./message.ts";

/** A new message for one person or for the channel, or a change to the one that was tapped. */
export type Target = "private" | "public" | "update";

/** An answer that is ready this soon needs no deferral, which saves a round trip. */
const DEFER_AFTER_MS = 120;
const LATEST_DEFERRAL_MS = 1500;

/** Discord takes one first response only, so sending a slow one again is safe. */
const RESEND_AFTER_MS = SECOND;
/** By then Discord's three seconds are over. */
const RESEND_TIMEOUT_MS = 3 * SECOND;

/** The answer to one interaction. Once it has a target, it is acknowledged in time whatever else is slow. */
export class Reply {
  readonly #bot: Bot;
  readonly #interaction: Interaction;
  #target: Target = "private";
  #timer?: NodeJS.Timeout;
  #acknowledged?: Promise<void>;
  #sent = false;

  constructor(bot: Bot, interaction: Interaction) {
    this.#bot = bot;
    this.#interaction = interaction;
  }

  /** Whether it changes the message that was tapped. */
  get isUpdate(): boolean {
    return this.#target === "update";
  }

  /**
   * Call it before the first `await`: who sees a reply is fixed by the first response.
   * False if that has already fixed another target.
   */
  setTarget(target: Target): boolean {
    if (this.#acknowledged) return this.#target === target;
    this.#target = target;
    if (!this.#timer) this.#deferAfter(DEFER_AFTER_MS);
    return true;
  }

  /** Puts the deferral off, for an answer that can only be a first response. */
  keepOpen(): void {
    if (!this.#acknowledged) this.#deferAfter(LATEST_DEFERRAL_MS);
  }

  defer(): Promise<void> {
    if (this.isUpdate) return this.#acknowledge(Callback.DeferredMessageUpdate);
    return this.#acknowledge(Callback.DeferredChannelMessageWithSource, { flags: this.#flags });
  }

  async send(message: Message): Promise<void> {
    // The time that an upload takes would count against Discord's three seconds.
    if (this.#acknowledged || message.files?.length) await this.defer();
    await sendWithFallbacks(this.#bot, message, (each) => {
      if (this.#acknowledged) return editOriginal(this.#interaction, each);
      const type = this.isUpdate ? Callback.UpdateMessage : Callback.ChannelMessageWithSource;
      return this.#acknowledge(type, toRequest(each, this.#flags).body);
    });
    this.#sent = true;
  }

  /** A new message that only its person sees, whatever the reply's target. */
  async sendPrivately(message: Message): Promise<void> {
    if (!this.#acknowledged) this.#target = "private";
    if (!this.#sent && this.#target === "private") return this.send(message);
    // Left unanswered, a public deferral would take the follow-up as its own text.
    if (!this.#sent && this.#target === "public") {
      await this.send({ content: "-# Answered privately." });
    }
    await this.#acknowledged;
    const { client, applicationId, token } = this.#interaction;
    await sendWithFallbacks(this.#bot, message, (each) => {
      const request = toRequest(each, MessageFlags.Ephemeral);
      return client.rest.post(Routes.webhook(applicationId, token), { ...request, auth: false });
    });
  }

  /** Only as the first response. */
  openModal(modal: Modal): Promise<void> {
    return this.#acknowledge(Callback.Modal, modal);
  }

  /** False if it is too late for that or Discord refuses, and a message can then be sent instead. */
  async launchActivity(): Promise<boolean> {
    if (this.#acknowledged) return false;
    try {
      await this.#acknowledge(Callback.LaunchActivity);
    } catch (err) {
      if (!isRefusal(err)) throw err;
      this.#bot.log.warn({ err }, "Discord would not launch the Activity");
      this.#deferAfter(DEFER_AFTER_MS);
      return false;
    }
    this.#sent = true;
    return true;
  }

  suggest(values: readonly string[]): Promise<void> {
    const choices = values.slice(0, 25).map((value) => ({ name: value, value }));
    return this.#acknowledge(Callback.ApplicationCommandAutocompleteResult, { choices });
  }

  get #flags(): number {
    return this.#target === "private" ? MessageFlags.Ephemeral : 0;
  }

  #deferAfter(milliseconds: number): void {
    clearTimeout(this.#timer);
    // A failure is met again, and reported, when the answer itself is sent.
    this.#timer = setTimeout(() => this.defer().catch(() => {}), milliseconds);
  }

  #acknowledge(type: Callback, data?: object): Promise<void> {
    clearTimeout(this.#timer);
    this.#acknowledged ??= callBack(this.#interaction, { type, data }).catch((error) => {
      // A refused response does not count as the first, so another can take its place.
      if (isRefusal(error)) this.#acknowledged = undefined;
      throw error;
    });
    return this.#acknowledged;
  }
}

function editOriginal({ client, applicationId, token }: Interaction, message: Message) {
  const route = Routes.webhookMessage(applicationId, token, "@original");
  return client.rest.patch(route, { ...toRequest(message), auth: false });
}

async function callBack({ client, id, token }: Interaction, body: object): Promise<void> {
  const post = (signal?: AbortSignal) =>
    client.rest.post(Routes.interactionCallback(id, token), { body, auth: false, signal });
  let timer: NodeJS.Timeout | undefined;
  const repeat = new Promise((resolve) => {
    timer = setTimeout(
      () => resolve(post(AbortSignal.timeout(RESEND_TIMEOUT_MS))),
      RESEND_AFTER_MS,
    );
  });
  try {
    await Promise.race([post(), repeat]);
  } catch (error) {
    // Then a repeat of ours has landed twice, or another copy of the bot was quicker.
    const { InteractionHasAlreadyBeenAcknowledged: already } = RESTJSONErrorCodes;
    if (!(error instanceof DiscordAPIError && error.code === already)) throw error;
  } finally {
    clearTimeout(timer);
  }
}
