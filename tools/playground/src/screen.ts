import { mkdtempSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import {
  type Component,
  flatten,
  type Message,
  type Modal,
  type StandIn,
  textOf,
} from "@gridwright/stand-in";
import { ComponentType, MessageFlags } from "discord-api-types/v10";
import type { Members } from "./members.ts";

/** A button, or one option of a select, that a number on the screen stands for. */
export interface Control {
  readonly message: Message;
  readonly label: string;
  readonly button?: Component;
  readonly option?: string;
}

function controlsOf(message: Message, component: Component): Control[] {
  const { type, label, emoji, options = [] } = component;
  if (type !== ComponentType.Button)
    return options.map((each) => ({ message, label: each.label, option: each.value }));
  return [{ message, label: [emoji?.name, label].filter(Boolean).join(" "), button: component }];
}

/** Shows Discord's messages in a terminal, and remembers the controls that it has shown. */
export class Screen {
  /** Those of the latest message with any, which numbers refer to. */
  numbered: Control[] = [];
  /** Newest first, for finding by label. */
  earlier: Control[] = [];
  readonly #members: Members;
  readonly #discord: StandIn;
  #folder?: string;

  constructor(discord: StandIn, members: Members) {
    this.#members = members;
    this.#discord = discord;
  }

  message(message: Message): void {
    const audience =
      message.flags & MessageFlags.Ephemeral ? "only you can see this" : "in #puzzles";
    const pings =
      message.pings.length > 0 ? `, pings ${this.#readable(message.pings.join(" "))}` : "";
    const lines = [
      ...this.#readable(textOf(message)).split("\n"),
      ...message.attachments.map((attachment) => `📎 ${this.#save(attachment)}`),
      ...this.#controlLines(message),
    ];
    this.#box(`Gridwright (${audience}${pings})`, lines);
  }

  modal({ title, components }: Modal): void {
    const lines = flatten(components).flatMap(({ label, description, content, value }) =>
      [label, description, content, value].flatMap((text) => text?.split("\n") ?? []),
    );
    this.#box(`Form: ${title}`, [
      ...lines,
      "Type your text, on one line or several, then an empty line.",
    ]);
  }

  #box(heading: string, lines: readonly string[]): void {
    console.log([`┌ ${heading}`, ...lines.map((line) => `│ ${line}`.trimEnd()), "└"].join("\n"));
  }

  #controlLines(message: Message): string[] {
    const rows = flatten(message.components)
      .flatMap(({ type, components, accessory }) =>
        type === ComponentType.ActionRow
          ? [components ?? []]
          : accessory?.custom_id
            ? [[accessory]]
            : [],
      )
      .map((row) => row.flatMap((component) => controlsOf(message, component)));
    const live = rows.flat().filter(({ button }) => !button?.disabled && !button?.url);
    if (live.length > 0) this.numbered = live;
    this.earlier = [...live, ...this.earlier.filter((control) => control.message !== message)];
    const shown = (control: Control) => {
      if (live.includes(control)) return `[#${live.indexOf(control) + 1} ${control.label}]`;
      return `(${[control.label, control.button?.url].filter(Boolean).join(": ")})`;
    };
    return rows.map((row) => row.map(shown).join(" "));
  }

  /** Markdown and mentions, roughly as Discord's client shows them. */
  #readable(text: string): string {
    const bold = process.stdout.isTTY && !process.env.NO_COLOR ? "\x1b[1m$1\x1b[22m" : "$1";
    return text
      .replace(/^```\w*\n|\n```$|^-# /gm, "")
      .replace(/^#{1,3} (.*)$/gm, bold)
      .replace(/\*\*(.+?)\*\*/g, bold)
      .replace(/<\/([\w ]+):\d+>/g, "/$1")
      .replace(/<#\d+>/g, "#puzzles")
      .replace(/<@&\d+>/g, "@puzzlers")
      .replace(/<@(\d+)>/g, (_, id) => `@${this.#members.nameOf(id)}`)
      .replace(/<t:(\d+)(:\w)?>/g, (_, seconds) => new Date(seconds * 1000).toUTCString());
  }

  #save(attachment: Message["attachments"][number]): string {
    this.#folder ??= mkdtempSync(join(tmpdir(), "gridwright-files-"));
    const path = join(this.#folder, `${attachment.id.slice(-8)}-${basename(attachment.filename)}`);
    writeFileSync(path, this.#discord.bytesOf(attachment) ?? "");
    return path;
  }
}
