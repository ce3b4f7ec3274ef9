import { existsSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import type { Exchange, Guild, Message, Person, StandIn } from "@gridwright/stand-in";
import { ApplicationCommandType } from "discord-api-types/v10";
import type { Control, Screen } from "./screen.ts";
import { readSlashCommand, uploadOf } from "./slash.ts";

const HELP = `/daily queens           a slash command; name options as in /setup time:09:00 zone:Europe/Paris
#2, or press Submit     a button, by its number or its label
menu TEXT, or FILE      post a message, then use the bot's context menu on it
as NAME                 become another member of the server
wait 2h                 move the clock on by minutes (m), hours (h) or days (d)
quit                    leave; nothing is kept but the pictures`;

const UNIT_MS: Record<string, number> = { m: 60_000, h: 3_600_000, d: 86_400_000 };
/** Long enough for a follow-up that comes straight after a reply. */
const SETTLE_MS = 150;
/** Long enough for the bot's scheduler to look at the clock and post. */
const POSTING_MS = 4000;

/** Turns typed lines into what a member of the server would do. */
export class Session {
  readonly #discord: StandIn;
  readonly #guild: Guild;
  readonly #clock: { skippedMs: number };
  readonly #screen: Screen;
  readonly #people = new Map<string, Person>();
  readonly #shown = new Set<Message>();
  #person: Person;
  #form?: { opened: Exchange; lines: string[] };

  constructor(discord: StandIn, guild: Guild, clock: { skippedMs: number }, screen: Screen) {
    this.#discord = discord;
    this.#guild = guild;
    this.#clock = clock;
    this.#screen = screen;
    this.#person = this.#member("you");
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
    else if (verb === "menu") await this.#show(await this.#contextMenu(rest));
    else if (line !== "")
      await this.#show(await this.#use(this.#control(verb === "press" ? rest : line)));
  }

  #member(name: string): Person {
    const person =
      this.#people.get(name) ??
      this.#discord.person(name, { channelId: this.#guild.channelId, admin: true });
    this.#people.set(name, person);
    this.#screen.people.set(person.user.id, name);
    return person;
  }

  #command(line: string): Promise<Exchange> {
    const names = { ...this.#guild, user: (name: string) => this.#member(name).user };
    const { words, values } = readSlashCommand(line, this.#discord.world.commands, names);
    return this.#person.command(words, values);
  }

  #contextMenu(text: string): Promise<Exchange> {
    const command = this.#discord.world.commands.find(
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
    this.#clock.skippedMs += Number(amount) * UNIT_MS[unit];
    console.log(`It is now ${new Date(this.#discord.world.now()).toUTCString()}.`);
    await sleep(POSTING_MS);
  }

  #unseenPosts(): Message[] {
    return this.#discord
      .messagesIn(this.#guild.channelId)
      .filter((message) => message.author.bot && !this.#shown.has(message));
  }

  #showMessage(message: Message): void {
    this.#shown.add(message);
    this.#screen.message(message);
  }

  async #show(exchange: Exchange): Promise<void> {
    if (exchange.modal) {
      this.#screen.modal(exchange.modal);
      this.#form = { opened: exchange, lines: [] };
      return;
    }
    await sleep(SETTLE_MS);
    for (const message of [exchange.original ?? [], exchange.followUps].flat())
      this.#showMessage(message);
  }
}
