import { ApplicationCommandOptionType, ApplicationCommandType } from "discord-api-types/v10";
import { ensure, ensureCount, ensureLength } from "../errors.ts";
import type { Command, CommandOption } from "../types.ts";

export function isSubcommand({ type }: CommandOption): boolean {
  return type <= ApplicationCommandOptionType.SubcommandGroup;
}

function checkSlashPart({ name, description, options = [] }: Command | CommandOption): void {
  ensure(/^[-_\p{Ll}\p{Lo}\p{N}]{1,32}$/u.test(name), `"${name}" is not a valid name`);
  ensureLength(`the description of ${name}`, description, 100, 1);
  ensureCount(`options of ${name}`, options, 25);
  ensure(
    options.every(isSubcommand) || !options.some(isSubcommand),
    `${name} mixes subcommands and options`,
  );
  options.forEach((option, i) => {
    ensure(
      !option.required || i === 0 || options[i - 1].required,
      `required options of ${name} must come first`,
    );
    ensure(
      !(option.autocomplete && option.choices?.length),
      `${option.name} has both choices and autocomplete`,
    );
    checkChoices(option.choices ?? []);
    checkSlashPart(option);
  });
}

export function checkChoices(choices: NonNullable<CommandOption["choices"]>): void {
  ensureCount("choices", choices, 25);
  for (const { name, value } of choices) {
    ensureLength("a choice's name", name, 100, 1);
    ensureLength("a choice's value", String(value), 100);
  }
}

export function checkCommands(commands: readonly Command[]): void {
  const slash = commands.filter(({ type }) => type === ApplicationCommandType.ChatInput);
  const menus = commands.filter(({ type }) => type === ApplicationCommandType.Message);
  ensureCount("slash commands", slash, 100);
  ensureCount("message commands", menus, 15);
  ensure(
    new Set(commands.map(({ type, name }) => `${type} ${name}`)).size === commands.length,
    "command names repeat",
  );
  for (const command of slash) checkSlashPart(command);
  for (const { name } of menus) ensureLength("a command's name", name, 32, 1);
}
