import { check, describePuzzle, type Puzzle, type Verdict } from "@gridwright/core";
import { cellName, gameState, listOf, spotOfAll } from "@gridwright/core/internal";
import { type EmojiView, renderEmoji } from "@gridwright/render";
import { emojiKey, stageView } from "@gridwright/render/internal";
import { type APIMessageTopLevelComponent, ComponentType } from "discord.js";
import type { Bot } from "../bot.ts";
import { boardName } from "../daily/kinds.ts";
import { linkButton, type Row, row } from "../discord/components.ts";
import type { Call } from "../discord/handler.ts";
import { attachmentUrl, clipped, type Message } from "../discord/message.ts";
import type { Preferences } from "../storage/players.ts";
import { picture, withColours } from "../views/pictures.ts";
import { aidUsed, brokenRules, dotted, lines, relativeTime, small } from "../views/text.ts";
import { Controls } from "./controls.ts";
import { finishedPanel } from "./finish.ts";
import { shownPosition, toldStages } from "./hints.ts";
import type { Session } from "./sessions.ts";

/** What goes round the grid. */
export interface Panel {
  readonly heading: string;
  readonly footing: string;
  readonly rows: readonly Row[];
}

/** For all the text in a message. */
const MAX_TEXT = 4000;

const QUESTIONS = {
  hint: "💡 A hint ends your unaided run on this daily. Press **Hint** again to take one.",
  "give-up": "Show the answer? This board will count as helped.",
};

/** A hint needs its highlights, which emoji cannot show. */
export function needsPicture({ play }: Session, preferences: Preferences): boolean {
  return preferences.picture || play.hint !== null;
}

function viewOf(bot: Bot, session: Session, preferences: Preferences, verdict: Verdict): EmojiView {
  const { board, play, solvedAt } = session;
  const { position, notes } = gameState(board.puzzle, play.game);
  if (solvedAt !== null) return { position, emoji: bot.tiles };
  const violations = preferences.errorMarks ? verdict.violations : [];
  const stage = toldStages(play).at(-1);
  return {
    position: shownPosition(session, preferences),
    notes,
    emoji: bot.tiles,
    errors: spotOfAll(violations),
    ...(stage ? stageView(stage) : { cursor: play.cursor }),
  };
}

function trouble(verdict: Verdict, { errorMarks }: Preferences): string | false {
  if (verdict.status !== "wrong") return false;
  if (errorMarks) return `⚠️ ${brokenRules(verdict, 1).join(" ")}`;
  return verdict.remaining === 0 && "Every move is made, but something is not right yet.";
}

/** What the cursor is on, where the grid cannot show it all. */
function selection(puzzle: Puzzle, { play }: Session, view: EmojiView): string | false {
  const about = describePuzzle(puzzle);
  if (about.input !== "number") return play.pencil && "Taps now cross cells out.";
  const notes = view.notes?.[play.cursor] ?? [];
  const pencilled = notes.length > 0 && `notes ${listOf(notes)}`;
  const cell = `Selected: **${cellName(about, play.cursor)}**`;
  return dotted(cell, pencilled, play.pencil && "numbers now make notes");
}

function playingPanel(
  { bot, serverId }: Call,
  session: Session,
  { preferences, verdict, view }: { preferences: Preferences; verdict: Verdict; view: EmojiView },
): Panel {
  const { id, board, play, hints, helped, startedAt } = session;
  const { size } = board.puzzle;
  const link = bot.links?.to({ gameId: id, serverId });
  const controls = new Controls(session, view);
  const { rows, guide } = controls.playing(
    link ? [row([linkButton(link, "Play in a browser")])] : [],
  );
  const hint = toldStages(play).map(({ text }) => text);
  const aid = (hints > 0 || helped === 1) && aidUsed(session);
  const key = !needsPicture(session, preferences) && emojiKey(board.puzzle, view);

  return {
    heading: lines(
      `### ${boardName(board)}`,
      small(
        dotted(`${size}×${size} ${board.difficulty}`, `started ${relativeTime(startedAt)}`, aid),
      ),
    ),
    footing: lines(
      hint.length > 0 ? `💡 ${lines(...hint)}` : trouble(verdict, preferences),
      play.asking && QUESTIONS[play.asking],
      !play.menuOpen && selection(board.puzzle, session, view),
      !play.menuOpen && small(dotted(`${verdict.remaining} to go`, guide)),
      small(play.menuOpen ? describePuzzle(board.puzzle).rules.join(" ") : key),
    ),
    rows: play.menuOpen ? controls.menu(preferences) : rows,
  };
}

/** A player's private board. `notice` is said once, under the grid. */
export async function boardMessage(
  call: Call,
  session: Session,
  preferences: Preferences,
  notice?: string,
): Promise<Message> {
  const { puzzle } = session.board;
  const verdict = check(puzzle, gameState(puzzle, session.play.game).position);
  const view = viewOf(call.bot, session, preferences, verdict);
  const shown = notice ? { ...preferences, errorMarks: false } : preferences;
  const { heading, footing, rows } =
    session.solvedAt === null
      ? playingPanel(call, session, { preferences: shown, verdict, view })
      : await finishedPanel(call, session);
  const words = lines(heading, notice, footing);
  const maxLength = MAX_TEXT - words.length - 1;
  const emoji = needsPicture(session, preferences)
    ? null
    : renderEmoji(puzzle, { ...view, maxLength });
  // Its first line is a caption, which the heading makes needless.
  const grid = emoji?.slice(emoji.indexOf("\n") + 1);
  const text = (content: string): APIMessageTopLevelComponent => ({
    type: ComponentType.TextDisplay,
    content: clipped(content, MAX_TEXT),
  });
  if (grid) {
    const below = lines(notice, footing);
    const hasLetters = grid.includes("<:");
    const content = lines(heading, grid, hasLetters ? below : withColours(puzzle, below));
    return { layout: true, components: [text(content), ...rows] };
  }

  const file = await picture(call.bot, puzzle, view);
  const items = [{ media: { url: attachmentUrl(file) }, description: file.description }];
  const components = [text(words), { type: ComponentType.MediaGallery, items } as const, ...rows];
  return { layout: true, components, files: [file] };
}

/** Recognises a private board by its buttons, since it may be only a picture. */
export function gameShownIn(parts: readonly APIMessageTopLevelComponent[]): string | undefined {
  const ids = parts
    .flatMap((part) => (part.type === ComponentType.ActionRow ? part.components : []))
    .map((control) => ("custom_id" in control ? control.custom_id.split(":") : []));
  return ids.find(([action]) => action === "tap" || action === "share")?.[1];
}
