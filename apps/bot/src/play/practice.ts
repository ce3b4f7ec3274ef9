import { randomUUID } from "node:crypto";
import type { Difficulty } from "@gridwright/core";
import { OFFERS, type RecipeName } from "@gridwright/generator";
import type { Bot } from "../bot.ts";
import { makeBoard } from "../daily/boards.ts";
import type { Player } from "../storage/players.ts";
import { openPractice, type Session } from "./sessions.ts";

interface Order {
  readonly kind: RecipeName;
  readonly difficulty?: Difficulty;
  /** By default, that of the daily of this grade. */
  readonly size?: number;
}

export function sizesWith(kind: RecipeName, grade?: Difficulty): number[] {
  const { practiceSizes, grades } = OFFERS[kind];
  return practiceSizes.filter((size) => !grade || grades[size].includes(grade));
}

/** The nearest board on offer, since one that was pasted can have any size and grade. */
function offered({ kind, difficulty: grade, size }: Order) {
  const difficulty = sizesWith(kind, grade).length > 0 ? grade : undefined;
  const wanted = size ?? OFFERS[kind].daily[difficulty ?? "medium"].size;
  const distance = (each: number) => Math.abs(each - wanted);
  const [nearest] = sizesWith(kind, difficulty).sort((a, b) => distance(a) - distance(b));
  return { kind, difficulty, size: nearest };
}

/** A practice game on a newly made board. */
export async function openFreshBoard(
  bot: Bot,
  id: string,
  player: Player,
  order: Order,
): Promise<Session> {
  const request = { ...offered(order), seed: randomUUID() };
  return openPractice(bot, id, player, await makeBoard(bot.workers.quick, request));
}
