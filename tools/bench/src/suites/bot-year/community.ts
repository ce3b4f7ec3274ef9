import { numberAt } from "@gridwright/bot/internal";
import { gameState, type Position, type Puzzle, puzzleInfo, writePosition } from "@gridwright/core";
import type { Random } from "@gridwright/generator/internal";
import {
  buttonsOf,
  type Guild,
  type Message,
  type Person,
  selectsOf,
  textOf,
} from "@gridwright/stand-in";
import type { Installation } from "./installation.ts";

const ZONES = [
  "UTC",
  "Europe/Paris",
  "America/New_York",
  "Australia/Lord_Howe",
  "Pacific/Kiritimati",
];
const TIMES = ["00:00", "02:30", "09:00", "18:30", "23:59"];
const PAUSE_BETWEEN_TAPS_MS = 1000;

interface Server {
  readonly guild: Guild;
  readonly admin: Person;
  readonly members: readonly Person[];
  /** Its `leastNumber` is the first day to be posted. */
  readonly calendar: Parameters<typeof numberAt>[0];
}

/** One member's game of one daily, and what the bot has acknowledged of it. */
interface Attempt {
  readonly server: Server;
  readonly member: Person;
  readonly number: number;
  readonly puzzle: Puzzle;
  readonly solution: Position;
  readonly message: Message;
  readonly placed: number[];
  /** Taps that failed on the member's screen before the bot heard of them. */
  readonly expired: number[];
  isSolved: boolean;
}

/** The daily posts in a server's channel, by their Play buttons. */
export function postsIn({ discord }: Installation, { guild }: Server) {
  return discord.messagesIn(guild.channelId).flatMap((message) => {
    const ids = buttonsOf(message).map(({ custom_id }) => custom_id);
    const number = ids.join(" ").match(/\bplay:queens:(\d+):post\b/)?.[1];
    return number ? [{ message, number: Number(number) }] : [];
  });
}

/** Servers and their members, who use the bot only through its commands and buttons. */
export class Community {
  readonly servers: Server[] = [];
  readonly attempts: Attempt[] = [];
  readonly #installation: Installation;
  readonly #begun = new Set<string>();

  constructor(installation: Installation) {
    this.#installation = installation;
  }

  async addServer(random: Random, memberCount: number): Promise<void> {
    const { discord } = this.#installation;
    const guild = discord.addGuild();
    const { channelId } = guild;
    const admin = discord.person("Admin", { channelId, admin: true });
    const members = Array.from({ length: memberCount }, (_, index) =>
      discord.person(`Member ${index + 1}`, { channelId }),
    );
    const [zone, time] = [random.pick(ZONES), random.pick(TIMES)];
    const { now } = this.#installation;
    const inUtc = numberAt({ postTime: "00:00", zone: "UTC", leastNumber: 1 }, now);
    const leastNumber = numberAt({ postTime: time, zone, leastNumber: inUtc }, now);
    this.servers.push({ guild, admin, members, calendar: { postTime: time, zone, leastNumber } });
    await admin.command("setup", { zone, time, kinds: "queens", thread: random.below(2) === 0 });
    await admin.command("schedule post-now");
  }

  /** Somebody presses Play on their server's newest post. `null` if they had, or it failed. */
  async begin(random: Random): Promise<Attempt | null> {
    const server = random.pick(this.servers);
    const member = random.pick(server.members);
    const post = postsIn(this.#installation, server).at(-1);
    const key = `${member.user.id}/${post?.number}`;
    if (!post || this.#begun.has(key)) return null;
    this.#begun.add(key);
    const { number } = post;
    const message = await this.#answerTo(() => member.press(post.message, "Play"));
    if (!message) return null;
    const row = await this.#installation.db
      .selectFrom("boards")
      .selectAll()
      .where((board) => board.and({ kind: "queens", number }))
      .executeTakeFirstOrThrow();
    const board = { puzzle: JSON.parse(row.puzzle), solution: JSON.parse(row.solution) };
    const record = { placed: [], expired: [], isSolved: false };
    const attempt = { server, member, number, message, ...board, ...record };
    this.attempts.push(attempt);
    return attempt;
  }

  /** Picks the row of the next queen, and gives its cell and the button that places it. */
  async aim({ member, message, puzzle, solution, placed }: Attempt) {
    const row = placed.length;
    const cell = solution.indexOf(1, row * puzzleInfo(puzzle).columns);
    const picked = await this.#answerTo(() =>
      selectsOf(message).length > 0
        ? member.select(message, String(row))
        : member.press(message, `r${row + 1}`),
    );
    return picked && { cell, label: `c${(cell % puzzleInfo(puzzle).columns) + 1}` };
  }

  /** False if the bot did not acknowledge the move. */
  async move(attempt: Attempt): Promise<boolean> {
    const { member, message, placed } = attempt;
    const target = await this.aim(attempt);
    if (!target || !(await this.#answerTo(() => member.press(message, target.label)))) return false;
    placed.push(target.cell);
    return true;
  }

  async finish(attempt: Attempt): Promise<void> {
    const { member, message, puzzle, solution } = attempt;
    const answer = await this.#answerTo(async () => {
      const opened = await member.press(message, "Type");
      return opened.modal ? member.submit(opened, writePosition(puzzle, solution)) : opened;
    });
    attempt.isSolved = answer !== null && /solved/i.test(textOf(answer));
  }

  /** Makes a few moves, and perhaps finishes. It stops at the first that fails. */
  async play(random: Random, attempt: Attempt | null): Promise<void> {
    const [moves, finishes] = [1 + random.below(3), random.below(2) === 0];
    if (!attempt) return;
    for (let made = 0; made < moves; made++) if (!(await this.move(attempt))) return;
    if (finishes) await this.finish(attempt);
  }

  /** The days up to today that do not have exactly one post, and any other day that has one. */
  wrongDays(): string[] {
    return this.servers.flatMap((server, index) => {
      const { calendar } = server;
      const length = numberAt(calendar, this.#installation.now) - calendar.leastNumber + 1;
      const days = Array.from({ length }, (_, offset) => calendar.leastNumber + offset);
      const posted = postsIn(this.#installation, server).map(({ number }) => number);
      return [...new Set([...days, ...posted])].flatMap((day) => {
        const count = posted.filter((number) => number === day).length;
        const isRight = count === Number(days.includes(day));
        return isRight ? [] : [`server ${index} has ${count} posts of #${day}`];
      });
    });
  }

  /** What the database lacks, or holds wrongly, of the games. */
  async losses(): Promise<string[]> {
    const { db } = this.#installation;
    const byGame = <T extends { userId: string; number: number | null }>(rows: T[]) =>
      new Map(rows.map((row) => [`${row.userId}/${row.number}`, row]));
    const games = byGame(await db.selectFrom("games").selectAll().execute());
    const results = byGame(await db.selectFrom("results").selectAll().execute());
    return this.attempts.flatMap(
      ({ server, member, number, puzzle, placed, expired, isSolved }) => {
        const key = `${member.user.id}/${number}`;
        const name = `${member.user.username} of server ${this.servers.indexOf(server)} on #${number}`;
        const game = games.get(key);
        if (!game) return [`${name} has no game`];
        const { position } = gameState(puzzle, JSON.parse(game.play).game);
        const hasResult = results.get(key)?.serverId === server.guild.id;
        return [
          ...placed
            .filter((cell) => position[cell] !== 1)
            .map((cell) => `${name} lost cell ${cell}`),
          ...expired
            .filter((cell) => position[cell] === 1)
            .map(() => `${name} has an expired move`),
          ...(isSolved && !hasResult ? [`${name} has no result`] : []),
        ];
      },
    );
  }

  /** The message that the bot answered with, or `null` if it apologised or did not answer. */
  async #answerTo(act: () => Promise<{ message: Message }>): Promise<Message | null> {
    this.#installation.pass(PAUSE_BETWEEN_TAPS_MS);
    const message = await act().then(
      (exchange) => exchange.message,
      (error) => {
        if (String(error).includes("The bot did not")) return null;
        throw error;
      },
    );
    return message && buttonsOf(message).length > 0 ? message : null;
  }
}
