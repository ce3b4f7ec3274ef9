import { clockTime, type Difficulty } from "@gridwright/core";
import type { GameRecord } from "../club/finish.ts";
import { boardName, raceName, titleOf } from "../daily/kinds.ts";
import { button, customId, row } from "../discord/components.ts";
import type { Player } from "../storage/players.ts";
import { PLAY, playButton } from "./buttons.ts";
import { aidUsed, dotted, lines, playerName } from "./text.ts";

type Solve = GameRecord & { readonly timeMs: number | null; readonly difficulty: Difficulty };

function outcome(solve: Solve): string {
  const { timeMs, helped } = solve;
  return dotted(
    timeMs === null ? !helped && "✅ solved" : `⏱️ ${clockTime(timeMs)}`,
    aidUsed(solve),
  );
}

/** It tells how the solves went, and nothing of their boards. */
export function shareMessage(player: Player, solves: readonly Solve[], streak: number) {
  const [first] = solves;
  const { kind, number, ranked, difficulty } = first;
  const streakLine = streak > 0 && `🔥 ${streak}-day streak`;
  const name = first.raceId ? raceName(first) : boardName(first);
  const text =
    solves.length === 1
      ? [
          dotted(`Gridwright ${name}`, difficulty, !ranked && number !== null && "unranked"),
          dotted(outcome(first), streakLine),
        ]
      : [
          dotted(`Gridwright #${number}`, streakLine),
          ...solves.map((solve) => `${titleOf(solve.kind)} ${outcome(solve)}`),
        ];
  const play =
    solves.length === 1 && number !== null
      ? playButton({ kind, number }, { mark: "share" })
      : button(customId("today"), "Play", PLAY);
  return { content: lines(playerName(player), ...text), components: [row([play])] };
}
