import { ApplicationCommandOptionType as OptionType } from "discord-api-types/v10";
import type { Context } from "./context.ts";
import { lengthOf } from "./errors.ts";
import { rolePayload } from "./payloads.ts";
import { isSubcommand } from "./rules/commands.ts";
import type { Command, CommandOption, Upload, User } from "./types.ts";

/** Channels and roles are given by id, people by their `user`, and attachments as files. */
export type OptionValue = string | number | boolean | Upload | User;
export type OptionValues = Readonly<Record<string, OptionValue>>;

type Resolved = Record<string, Record<string, object>>;

const MAX_OPTION_LENGTH = 6000;

function resolve(
  { world, store }: Context,
  type: OptionType,
  value: OptionValue,
  resolved: Resolved,
): OptionValue {
  const add = (table: string, entry: { id: string }) => {
    resolved[table] = { ...resolved[table], [entry.id]: entry };
    return entry.id;
  };
  if (type === OptionType.Attachment) return add("attachments", store.attach(value as Upload));
  if (type === OptionType.User) return add("users", value as User);
  if (type === OptionType.Channel) return add("channels", world.channel(String(value)));
  if (type === OptionType.Role)
    return add(
      "roles",
      rolePayload(String(value), world.roles.get(String(value))?.name ?? "puzzlers"),
    );
  return value;
}

/** Refuses what Discord's own client would not let a person send. */
function checkValues(
  options: readonly CommandOption[],
  values: OptionValues,
  typing: boolean,
): void {
  if (options.some(isSubcommand))
    throw new Error(`Choose one of: ${options.map(({ name }) => name).join(", ")}.`);
  for (const name of Object.keys(values)) {
    if (!options.some((option) => option.name === name))
      throw new Error(`There is no option "${name}".`);
  }
  for (const { name, required, choices } of options) {
    const value = values[name];
    if (value === undefined && required && !typing)
      throw new Error(`The option "${name}" is required.`);
    if (value !== undefined && choices && !choices.some((choice) => choice.value === value)) {
      throw new Error(
        `For "${name}", choose one of: ${choices.map((choice) => choice.value).join(", ")}.`,
      );
    }
    if (typeof value === "string" && lengthOf(value) > MAX_OPTION_LENGTH) {
      throw new Error(`An option holds at most ${MAX_OPTION_LENGTH} characters.`);
    }
  }
}

/** The `data` of a slash command's interaction. `path` holds the names of its subcommands. */
export function commandData(
  context: Context,
  command: Command,
  path: readonly string[],
  values: OptionValues,
  focused?: string,
): object {
  const resolved: Resolved = {};
  const fill = (
    options: readonly CommandOption[] = [],
    [next, ...rest]: readonly string[],
  ): object[] => {
    if (next !== undefined) {
      const subcommand = options.find((option) => isSubcommand(option) && option.name === next);
      if (!subcommand) throw new Error(`/${command.name} has no subcommand "${next}".`);
      return [{ type: subcommand.type, name: next, options: fill(subcommand.options, rest) }];
    }
    checkValues(options, values, focused !== undefined);
    return options
      .filter(({ name }) => name in values)
      .map(({ type, name }) => ({
        type,
        name,
        value: resolve(context, type, values[name], resolved),
        ...(name === focused && { focused: true }),
      }));
  };
  const { id, type, name } = command;
  return { id, type, name, options: fill(command.options, path), resolved };
}
