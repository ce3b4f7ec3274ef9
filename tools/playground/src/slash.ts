import { readFileSync } from "node:fs";
import { basename } from "node:path";
import {
  type Command,
  type CommandOption,
  isSubcommand,
  type OptionValue,
  type OptionValues,
  type Upload,
} from "@gridwright/stand-in";
import { ApplicationCommandOptionType as OptionType } from "discord-api-types/v10";

/** What `#puzzles`, `@puzzlers` and `@somebody` stand for. */
export interface Names {
  readonly channelId: string;
  readonly roleId: string;
  user(name: string): OptionValue;
}

export function uploadOf(path: string): Upload {
  const type = path
    .match(/\.(png|jpe?g|webp)$/i)?.[1]
    .toLowerCase()
    .replace("jpg", "jpeg");
  return {
    name: basename(path),
    bytes: readFileSync(path),
    contentType: type ? `image/${type}` : "text/plain",
  };
}

function optionValue(
  { type, name, choices }: CommandOption,
  text: string,
  names: Names,
): OptionValue {
  const chosen = choices?.find((choice) => choice.name.toLowerCase() === text.toLowerCase());
  if (chosen) return chosen.value;
  if (type === OptionType.Boolean) return /^(true|yes|on)$/i.test(text);
  if (type === OptionType.Channel) return names.channelId;
  if (type === OptionType.Role) return names.roleId;
  if (type === OptionType.User) return names.user(text.replace(/^@/, ""));
  if (type === OptionType.Attachment) return uploadOf(text);
  if (type === OptionType.String) return text;
  if (!/^-?\d+$/.test(text)) throw new Error(`The option "${name}" takes a number, not "${text}".`);
  return Number(text);
}

/** Unnamed words fill the options in order. Free text that comes first takes them all. */
function unnamed(options: readonly CommandOption[], text: string): [CommandOption, string][] {
  if (text === "") return [];
  const [first] = options;
  if (first?.type === OptionType.String && !first.choices && !first.autocomplete)
    return [[first, text]];
  const open = [...options];
  return text.split(/\s+/).map((word) => {
    const offers = ({ choices }: CommandOption) =>
      choices?.some(({ value }) => String(value) === word);
    const index = Math.max(open.findIndex(offers), 0);
    const [option] = open.splice(index, 1);
    if (!option) throw new Error(`There is no option for "${word}".`);
    return [option, word];
  });
}

/** Reads `/daily queens` or `/setup time:09:00 zone:Europe/Paris` as Discord's client would. */
export function readSlashCommand(
  line: string,
  commands: readonly Command[],
  names: Names,
): { words: string; values: OptionValues } {
  const words: string[] = [];
  let rest = line.slice(1).trim();
  let options: readonly CommandOption[] = [];
  let candidates: readonly (Command | CommandOption)[] = commands;
  while (candidates.length > 0) {
    const [word] = rest.split(/\s/, 1);
    const found = candidates.find(({ name }) => name === word.toLowerCase());
    if (!found) {
      const known = candidates
        .filter(({ description }) => description)
        .map(({ name }) => `/${[...words, name].join(" ")}`);
      throw new Error(`Choose one of: ${known.join(", ")}.`);
    }
    words.push(found.name);
    rest = rest.slice(word.length).trim();
    options = found.options ?? [];
    candidates = options.filter(isSubcommand);
  }

  const labels = options.map(({ name }) => name).join("|");
  const [leading, ...named] = labels ? rest.split(new RegExp(`(?:^|\\s)(${labels}):`)) : [rest];
  const given = options.flatMap((option): [CommandOption, string][] => {
    const index = named.findIndex((part, i) => i % 2 === 0 && part === option.name);
    return index < 0 ? [] : [[option, named[index + 1].trim()]];
  });
  const others = options.filter((option) => !given.some(([used]) => used === option));
  const entries = [...given, ...unnamed(others, leading.trim())];
  const values = entries.map(([option, text]) => [option.name, optionValue(option, text, names)]);
  return { words: words.join(" "), values: Object.fromEntries(values) };
}
