import { randomUUID } from "node:crypto";
import {
  ApplicationCommandType,
  InteractionContextType,
  InteractionType,
  PermissionFlagsBits,
} from "discord-api-types/v10";
import { commandData, type OptionValues } from "./command-data.ts";
import { buttonsOf, selectsOf } from "./contents.ts";
import type { Context } from "./context.ts";
import { Exchange } from "./exchange.ts";
import { type ModalValues, modalData } from "./modal-data.ts";
import { memberPayload } from "./payloads.ts";
import type { Channel, Command, Component, Message, Upload, User } from "./types.ts";
import { EVERYONE_PERMISSIONS } from "./world.ts";

const ADMIN_PERMISSIONS = PermissionFlagsBits.ManageGuild | PermissionFlagsBits.ManageRoles;
const TOKEN_LIFE_MS = 15 * 60_000;

/**
 * Somebody using Discord's client in one channel. Each action resolves when the bot has answered
 * with more than a deferral, and rejects if the bot misses its deadline.
 */
export class Person {
  readonly user: User;
  readonly channel: Channel;
  readonly #context: Context;
  readonly #permissions: bigint;

  constructor(context: Context, user: User, channel: Channel, admin: boolean) {
    this.user = user;
    this.channel = channel;
    this.#context = context;
    this.#permissions = EVERYONE_PERMISSIONS | (admin ? ADMIN_PERMISSIONS : 0n);
  }

  /** `command("daily queens")`, `command("solve", { grid })`. */
  async command(words: string, values: OptionValues = {}): Promise<Exchange> {
    return this.#send(InteractionType.ApplicationCommand, this.#commandData(words, values));
  }

  async autocomplete(words: string, values: OptionValues, focused: string): Promise<Exchange> {
    return this.#send(
      InteractionType.ApplicationCommandAutocomplete,
      this.#commandData(words, values, focused),
    );
  }

  async contextMenu(name: string, target: Message): Promise<Exchange> {
    const { id, type } = this.#findCommand(name, ApplicationCommandType.Message);
    const resolved = { messages: { [target.id]: target } };
    return this.#send(InteractionType.ApplicationCommand, {
      id,
      type,
      name,
      target_id: target.id,
      resolved,
    });
  }

  /** Opens the Activity from the app launcher. */
  async launch(): Promise<Exchange> {
    const { id, type, name } = this.#findCommand(
      "launch",
      ApplicationCommandType.PrimaryEntryPoint,
    );
    return this.#send(InteractionType.ApplicationCommand, { id, type, name });
  }

  /** Presses the first enabled button with this label, emoji or `custom_id`, or a button itself. */
  async press(message: Message, which: string | RegExp | Component): Promise<Exchange> {
    const matches = (name = "") => (which instanceof RegExp ? which.test(name) : name === which);
    const buttons = buttonsOf(message).filter(({ custom_id, disabled }) => custom_id && !disabled);
    const button =
      typeof which === "object" && "type" in which
        ? which
        : buttons.find(({ label, emoji, custom_id }) =>
            [label, emoji?.name, custom_id].some(matches),
          );
    if (!button) {
      const labels = buttons.map(({ label, emoji }) => label ?? emoji?.name);
      throw new Error(`There is no button "${which}" to press; there are: ${labels.join(", ")}.`);
    }
    const data = { component_type: button.type, custom_id: button.custom_id };
    return this.#send(InteractionType.MessageComponent, data, message);
  }

  /** Picks options, by value, in the select that has them. */
  async select(message: Message, ...values: string[]): Promise<Exchange> {
    const select = selectsOf(message).find(({ options }) =>
      values.every((wanted) => options?.some(({ value }) => value === wanted)),
    );
    if (!select) throw new Error(`No select has ${values.join(" and ")}.`);
    const data = { component_type: select.type, custom_id: select.custom_id, values };
    return this.#send(InteractionType.MessageComponent, data, message);
  }

  /** Fills in and submits the modal that `opened` was answered with. */
  async submit(opened: Exchange, values: ModalValues): Promise<Exchange> {
    if (!opened.modal) throw new Error("The bot did not open a modal.");
    const data = modalData(this.#context.store, opened.modal, values);
    return this.#send(InteractionType.ModalSubmit, data, opened.origin.source);
  }

  /** Writes an ordinary message, which the bot sees only as the target of a context menu. */
  say(content: string, files: readonly Upload[] = []): Message {
    const { store } = this.#context;
    const attachments = files.map((file) => store.attach(file));
    return Object.assign(store.blank(this.channel.id, 0, this.user), { content, attachments });
  }

  #commandData(words: string, values: OptionValues, focused?: string): object {
    const [name, ...path] = words.replace(/^\//, "").split(" ");
    const command = this.#findCommand(name, ApplicationCommandType.ChatInput);
    return commandData(this.#context, command, path, values, focused);
  }

  /** A command's default permissions are not enforced, since a server can override them. */
  #findCommand(name: string, type: ApplicationCommandType): Command {
    const command = this.#context.world.commands.find(
      (each) => each.name === name && each.type === type,
    );
    if (!command) throw new Error(`The bot has no command "${name}".`);
    const { context, authorizing_integration_owners: owners } = this.#place();
    const isInstalled = (command.integration_types ?? [0]).some(
      (installation) => installation in owners,
    );
    if (!isInstalled || command.contexts?.includes(context) === false) {
      throw new Error(`The command "${name}" is not offered here.`);
    }
    return command;
  }

  /** In a server that the bot is not in, the person is using it as a user-installed app. */
  #place() {
    const { guild_id } = this.channel;
    if (!guild_id) {
      return {
        context: InteractionContextType.BotDM,
        user: this.user,
        authorizing_integration_owners: { 0: "0" },
      };
    }
    const hasBot = this.#context.world.guilds.has(guild_id);
    return {
      context: InteractionContextType.Guild,
      guild_id,
      member: {
        ...memberPayload(this.user, this.#context.world.rolesOf(guild_id, this.user.id)),
        permissions: String(this.#permissions),
      },
      authorizing_integration_owners: hasBot ? { 0: guild_id } : { 1: this.user.id },
    };
  }

  #send(type: InteractionType, data: object, source?: Message): Promise<Exchange> {
    const { world, store, gateway, exchanges, deadlineMs, patienceMs } = this.#context;
    const { channel } = this;
    const [id, token] = [world.newId(), randomUUID()];
    const expiresAt = world.now() + TOKEN_LIFE_MS;
    const exchange = new Exchange(store, {
      id,
      type,
      user: this.user,
      channelId: channel.id,
      source,
      deadlineMs,
      patienceMs,
      expiresAt,
    });
    exchanges.set(token, exchange);
    const interaction = {
      id,
      type,
      token,
      data,
      version: 1,
      application_id: world.bot.id,
      channel: channel.guild_id ? channel : { ...channel, recipients: [this.user] },
      channel_id: channel.id,
      message: source,
      locale: "en-US",
      app_permissions: String(world.botPermissions(channel)),
      entitlements: [],
      ...this.#place(),
    };
    gateway.dispatch("INTERACTION_CREATE", interaction, channel.guild_id);
    return exchange.answered();
  }
}
