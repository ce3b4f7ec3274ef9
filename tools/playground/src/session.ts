import { existsSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import type { RunningBot } from "@gridwright/bot";
import type { ActivityHost, Exchange, Message, Person, StandIn } from "@gridwright/stand-in";
import { ApplicationCommandType, InteractionResponseType } from "discord-api-types/v10";
import { runDemo } from "./demos.ts";
import { FIRST_MEMBER, type Members } from "./members.ts";
import { type Control, Screen } from "./screen.ts";
import { readSlashCommand, uploadOf } from "./slash.ts";

const HELP = `/daily queens           a slash command; name options as in /setup time:09:00 zone:Europe/Paris
#2, or press Submit     a button, by its number or its label
menu TEXT, or FILE      post a message, then use the bot's context menu on it
as NAME                 become another member of the server
wait 2h                 move the clock on by minutes (m), hours (h) or days (d)
demo week, demo race    watch other members end a week, or run a race
quit                    leave; nothing is kept but the pictures`;

const UNIT_MS: Record<string, number> = { m: 60_000, h: 3_600_000, d: 86_400_000 };
/** Long enough for a follow-up that comes straight after a reply. */
const SETTLE_MS = 150;

interface Parts {
  readonly discord: StandIn;
  readonly bot: RunningBot;
  readonly host: ActivityHost;
  readonly members: Members;
  readonly clock: { skippedMs: number };
  readonly databaseUrl: string;
}

/** Turns typed lines into what a member of the server would do. */
export class Session {
  readonly #parts: Parts;
  readonly #screen: Screen;
  readonly #shown = new Set<Message>();
  #person: Person;
  #form?: { opened: Exchange; lines: string[] };

  constructor(parts: Parts) {
    this.#parts = parts;
    this.#screen = new Screen(parts.discord, parts.members);
    this.#person = this.#member(FIRST_MEMBER);
  }

  get prompt(): string {
    return this.#form ? "… " : `${this.#person.user.username}> `;
  }

  async enter(line: string): Promise<void> {
    const endsForm = line.trim() === "" || /^(\/[a-z]|press |#\d+$)/.test(line);
    if (this.#form && !endsForm) {
      this.#form.lines.push(line);
      return;
    }
    await this.finish();
    await this.#attempt(() => this.#act(line.trim()));
  }

  /** Submits a form that is still open. */
  async finish(): Promise<void> {
    const form = this.#form;
    this.#form = undefined;
    if (!form) return;
    if (form.lines.length === 0) console.log("The form was closed.");
    else
      await this.#attempt(async () =>
        this.#show(await this.#person.submit(form.opened, form.lines.join("\n"))),
      );
  }

  async #attempt(action: () => Promise<void>): Promise<void> {
    try {
      await action();
    } catch (error) {
      console.log((error as Error).message);
    }
    for (const message of this.#unseenPosts()) this.#showMessage(message);
  }

  async #act(line: string): Promise<void> {
    const [, verb, rest] = line.match(/^(\S*)\s*(.*)$/s) ?? [];
    if (line.startsWith("/")) await this.#show(await this.#command(line));
    else if (verb === "help") console.log(HELP);
    else if (verb === "as" && rest) this.#person = this.#member(rest);
    else if (verb === "wait") await this.#wait(rest);
    else if (verb === "demo") await this.#demo(rest);
    else if (verb === "menu") await this.#show(await this.#contextMenu(rest));
    else if (line !== "")
      await this.#show(await this.#use(this.#control(verb === "press" ? rest : line)));
  }

  #member(name: string): Person {
    return this.#parts.members.named(name);
  }

  #command(line: string): Promise<Exchange> {
    const names = { ...this.#parts.members.guild, user: (name: string) => this.#member(name).user };
    const { words, values } = readSlashCommand(line, this.#parts.discord.world.commands, names);
    return this.#person.command(words, values);
  }

  #contextMenu(text: string): Promise<Exchange> {
    const command = this.#parts.discord.world.commands.find(
      ({ type }) => type === ApplicationCommandType.Message,
    );
    const target = existsSync(text)
      ? this.#person.say("", [uploadOf(text)])
      : this.#person.say(text);
    return this.#person.contextMenu(command?.name ?? "", target);
  }

  #control(which: string): Control {
    const { numbered, earlier } = this.#screen;
    const wanted = which.toLowerCase();
    const isNamed = ({ label, button }: Control) =>
      [label, button?.label].some((name) => name?.toLowerCase() === wanted);
    const control =
      earlier.find(isNamed) ??
      numbered[Number(which.replace("#", "")) - 1] ??
      earlier.find(({ label }) => label.toLowerCase().includes(wanted));
    if (!control)
      throw new Error(`There is no button "${which}". Type help to see what you can do.`);
    return control;
  }

  #use({ message, button, option = "" }: Control): Promise<Exchange> {
    return button ? this.#person.press(message, button) : this.#person.select(message, option);
  }

  async #wait(span: string): Promise<void> {
    const [, amount, unit] = span.match(/^(\d{1,4})\s*([mhd])/) ?? [];
    if (!unit) throw new Error("Say how long, as in: wait 30m, wait 2h or wait 1d.");
    this.#parts.clock.skippedMs += Number(amount) * UNIT_MS[unit];
    console.log(`It is now ${new Date(this.#parts.discord.world.now()).toUTCString()}.`);
    await this.#parts.bot.tick();
  }

  /** A demo shows its own messages, and leaves out the other members' private ones. */
  async #demo(name: string): Promise<void> {
    const show = (message: Message) => this.#showMessage(message);
    await runDemo(name, { ...this.#parts, show });
    for (const message of this.#unseenPosts()) this.#shown.add(message);
  }

  #unseenPosts(): Message[] {
    return this.#parts.discord
      .messagesIn(this.#parts.members.guild.channelId)
      .filter((message) => message.author.bot && !this.#shown.has(message));
  }

  #showMessage(message: Message): void {
    this.#shown.add(message);
    this.#screen.message(message);
  }

  /** A terminal cannot hold the Activity, so it names the address and opens the buttons too. */
  async #launch(exchange: Exchange): Promise<void> {
    const address = this.#parts.host.addressFor(this.#person.user.username);
    console.log(`Discord now opens the Activity: ${address}\nThe same game, played with buttons:`);
    await exchange.until(({ followUps }) => followUps.length > 0);
    await this.#show(await this.#person.press(exchange.message, "Play with buttons"));
  }

  async #show(exchange: Exchange): Promise<void> {
    if (exchange.modal) {
      this.#screen.modal(exchange.modal);
      this.#form = { opened: exchange, lines: [] };
      return;
    }
    if (exchange.callback === InteractionResponseType.LaunchActivity) return this.#launch(exchange);
    await sleep(SETTLE_MS);
    for (const message of [exchange.original ?? [], exchange.followUps].flat())
      this.#showMessage(message);
  }
}
