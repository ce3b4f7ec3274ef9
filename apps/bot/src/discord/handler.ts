import type {
  AutocompleteInteraction,
  ChatInputCommandInteraction,
  Interaction,
  MessageContextMenuCommandInteraction,
  RESTPostAPIApplicationCommandsJSONBody,
} from "discord.js";
import type { Bot } from "../bot.ts";
import type { Player } from "../storage/players.ts";
import type { Reply, Target } from "./reply.ts";

/** One interaction, with all that is needed to answer it. */
export interface Call<I = Interaction> {
  readonly bot: Bot;
  readonly interaction: I;
  readonly reply: Reply;
  readonly player: Player;
  /** `null` in a direct message, and in a server that has not added the bot. */
  readonly serverId: string | null;
}

export type CommandCall = Call<ChatInputCommandInteraction>;
export type ActionCall = Call<Extract<Interaction, { customId: string }>>;

/** What a request costs: see `Throttle`. By default, `request`. */
export type Weight = "tap" | "request" | "search";

/** Its reply is private unless it sets another target. */
export interface Command<I = ChatInputCommandInteraction> {
  readonly data: RESTPostAPIApplicationCommandsJSONBody;
  readonly weight?: Weight;
  run(call: Call<I>): Promise<void>;
  suggest?(interaction: AutocompleteInteraction): readonly string[];
}

export type MessageCommand = Command<MessageContextMenuCommandInteraction>;

/** What a button, a menu or a modal does. `details` are the rest of its `custom_id`. */
export interface Action {
  /** With `modal` or `own`, nothing is deferred until the action itself sets the reply's target. */
  readonly answer: Target | "modal" | "own";
  readonly weight?: Weight;
  run(call: ActionCall, details: readonly string[]): Promise<void>;
}

export type Actions = Readonly<Record<string, Action>>;

/** What was typed into a modal's field. */
export function typedInto({ interaction }: ActionCall, id: string): string {
  const isPresent = interaction.isModalSubmit() && interaction.fields.fields.has(id);
  return isPresent ? (interaction.fields.getTextInputValue(id) ?? "") : "";
}
