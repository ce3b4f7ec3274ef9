import type { Guild, Person, StandIn } from "@gridwright/stand-in";

export const FIRST_MEMBER = "you";

/** The server's members, by name. The terminal and the Activity's tabs share them. */
export class Members {
  readonly guild: Guild;
  readonly #discord: StandIn;
  readonly #people = new Map<string, Person>();

  constructor(discord: StandIn, guild: Guild) {
    this.#discord = discord;
    this.guild = guild;
  }

  /** A new name joins the server. */
  named(name: string): Person {
    const person =
      this.#people.get(name) ??
      this.#discord.person(name, { channelId: this.guild.channelId, admin: true });
    this.#people.set(name, person);
    return person;
  }

  nameOf(userId: string): string | undefined {
    return [...this.#people].find(([, { user }]) => user.id === userId)?.[0];
  }
}
