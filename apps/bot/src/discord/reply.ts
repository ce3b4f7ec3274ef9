import {
  InteractionResponseType as Callback,
  DiscordAPIError,
  type Interaction,
  MessageFlags,
  RESTJSONErrorCodes,
  Routes,
} from "discord.js";
import type { Modal } from "./components.ts";
import { type Message, toRequest } from "./message.ts";

/** A new message for one person or for the channel, or a change to the one that was tapped. */
export type Target = "private" | "public" | "update";

/** An answer that is ready this soon needs no deferral, which saves a round trip. */
const PATIENCE_MS = 120;

/** The answer to one interaction. Once aimed, it is acknowledged in time whatever else is slow. */
export class Reply {
  readonly #interaction: Interaction;
  #target: Target = "private";
  #timer?: NodeJS.Timeout;
  #acknowledged?: Promise<void>;
  #sent = false;

  constructor(interaction: Interaction) {
    this.#interaction = interaction;
  }

  /** Call it before the first `await`: who sees a reply is fixed by the first response. */
  aim(target: Target): void {
    this.#target = target;
    // A failure is met again, and reported, when the answer itself is sent.
    this.#timer ??= setTimeout(() => this.defer().catch(() => {}), PATIENCE_MS);
  }

  defer(): Promise<void> {
    if (this.#target === "update") return this.#acknowledge(Callback.DeferredMessageUpdate);
    return this.#acknowledge(Callback.DeferredChannelMessageWithSource, { flags: this.#flags });
  }

  async send(message: Message): Promise<void> {
    // The time that an upload takes would count against Discord's three seconds.
    if (this.#acknowledged || message.files?.length) {
      await this.defer();
      const { client, applicationId, token } = this.#interaction;
      const route = Routes.webhookMessage(applicationId, token, "@original");
      await client.rest.patch(route, { ...toRequest(message), auth: false });
    } else {
      const isUpdate = this.#target === "update";
      const type = isUpdate ? Callback.UpdateMessage : Callback.ChannelMessageWithSource;
      await this.#acknowledge(type, toRequest(message, this.#flags).body);
    }
    this.#sent = true;
  }

  /** A new message that only its person sees, wherever the reply was aimed. */
  async sendPrivately(message: Message): Promise<void> {
    if (!this.#acknowledged) this.#target = "private";
    if (!this.#sent && this.#target === "private") return this.send(message);
    // Left unanswered, a public deferral would take the follow-up as its own text.
    if (!this.#sent && this.#target === "public") {
      await this.send({ content: "-# Answered privately." });
    }
    await this.#acknowledged;
    const { client, applicationId, token } = this.#interaction;
    const request = toRequest(message, MessageFlags.Ephemeral);
    await client.rest.post(Routes.webhook(applicationId, token), { ...request, auth: false });
  }

  /** Only as the first response. */
  openModal(modal: Modal): Promise<void> {
    return this.#acknowledge(Callback.Modal, modal);
  }

  /** Opens the Activity. Only as the first response. */
  launchActivity(): Promise<void> {
    return this.#acknowledge(Callback.LaunchActivity);
  }

  suggest(values: readonly string[]): Promise<void> {
    const choices = values.slice(0, 25).map((value) => ({ name: value, value }));
    return this.#acknowledge(Callback.ApplicationCommandAutocompleteResult, { choices });
  }

  get #flags(): number {
    return this.#target === "private" ? MessageFlags.Ephemeral : 0;
  }

  #acknowledge(type: Callback, data?: object): Promise<void> {
    clearTimeout(this.#timer);
    this.#acknowledged ??= this.#callBack({ type, data });
    return this.#acknowledged;
  }

  async #callBack(body: object): Promise<void> {
    const { client, id, token } = this.#interaction;
    try {
      await client.rest.post(Routes.interactionCallback(id, token), { body, auth: false });
    } catch (error) {
      // Then a retry of ours has landed twice, or another copy of the bot was quicker.
      const { InteractionHasAlreadyBeenAcknowledged: already } = RESTJSONErrorCodes;
      if (!(error instanceof DiscordAPIError && error.code === already)) throw error;
    }
  }
}
