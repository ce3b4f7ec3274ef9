import {
  cellName,
  clockTime,
  controlsOf,
  inRows,
  listOf,
  type Puzzle,
  puzzleInfo,
  type Verdict,
  viewGame,
  withRegionNames,
} from "@gridwright/core";
import { type EmojiView, emojiBoard, regionNames, stageView } from "@gridwright/render";
import { BusyError } from "@gridwright/runtime";
import { type APIMessageTopLevelComponent, ComponentType } from "discord.js";
import { recipeOf } from "../daily/kinds.ts";
import { type Button, button, customId, linkButton, type Row, row } from "../discord/components.ts";
import type { Call } from "../discord/handler.ts";
import { attachmentUrl, clipped, type Message } from "../discord/message.ts";
import type { Preferences } from "../storage/players.ts";
import { gridText, picture } from "../views/pictures.ts";
import { aidUsed, brokenRules, dotted, lines, relativeTime, small } from "../views/text.ts";
import { elapsedMs } from "./clock.ts";
import { Controls, tapButton } from "./controls.ts";
import { finishedPanel } from "./finish.ts";
import { shownStage } from "./hints.ts";
import type { Play } from "./play.ts";
import { type Session, sessionName } from "./sessions.ts";

/** The text and buttons around the grid. */
export interface Panel {
  readonly heading: string;
  readonly footer: string;
  readonly rows: readonly Row[];
}

/** Shown in this message only, and not stored with the game. */
export interface Extras {
  readonly notice?: string;
  readonly question?: keyof typeof QUESTIONS;
}

type Place = Pick<Call, "bot" | "serverId">;

interface Drawn {
  readonly preferences: Preferences;
  readonly verdict: Verdict;
  readonly view: EmojiView;
}

/** For all the text in a message. */
const MAX_TEXT = 4000;
/** For the line breaks and markdown round the grid and its legend. */
const MARKUP_ROOM = 8;
/** More pencil marks than this are easier to read in a picture. */
const MAX_NOTES_TEXT = 900;

const QUESTIONS = {
  hint: { text: "💡 A hint ends your unaided run on this daily.", yes: "Take a hint" },
  "give-up": { text: "Show the answer? This board will count as helped.", yes: "Yes, show it" },
};

/** A hint needs its highlights, which emoji cannot show. */
export function needsPicture({ play }: Session, preferences: Preferences): boolean {
  return preferences.picture || play.hint !== null;
}

function draw({ bot }: Place, session: Session, preferences: Preferences): Drawn {
  const { board, play, solvedAt } = session;
  const { automaticCrosses, errorMarks } = preferences;
  const { state, verdict, view } = viewGame(board.puzzle, play.game, {
    automaticCrosses,
    errorMarks,
  });
  const emoji = bot.tiles;
  if (solvedAt !== null) return { preferences, verdict, view: { position: state.position, emoji } };
  const stage = shownStage(play);
  const selection = play.anchor === null ? undefined : { cells: [play.anchor] };
  // Where no button picks a cell, a cursor would mean nothing.
  const cursor = controlsOf(board.puzzle).buttons.cells === "none" ? undefined : play.cursor;
  const focus = stage ? stageView(stage) : { cursor, selection };
  return { preferences, verdict, view: { ...view, emoji, ...focus } };
}

function trouble(verdict: Verdict, { errorMarks }: Preferences): string | false {
  if (verdict.status !== "wrong") return false;
  if (errorMarks) return `⚠️ ${brokenRules(verdict, 1).join(" ")}`;
  return verdict.remaining === 0 && "Every move is made, but something is not right yet.";
}

/** What the next tap will do, where the grid cannot show it. */
function selection(puzzle: Puzzle, play: Play, view: EmojiView): string {
  const { buttons, help } = controlsOf(puzzle);
  const notes = view.notes?.[play.cursor] ?? [];
  return dotted(
    buttons.cursor && `Selected: **${cellName(puzzleInfo(puzzle), play.cursor)}**`,
    play.anchor !== null && `From **${cellName(puzzleInfo(puzzle), play.anchor)}**`,
    notes.length > 0 && `notes ${listOf(notes)}`,
    play.pencil && help.pencil,
  );
}

/** Emoji cannot hold pencil marks, so they are listed, with a line for each row. */
function notesText(puzzle: Puzzle, { notes = [] }: EmojiView): string {
  const shape = puzzleInfo(puzzle);
  const cells = notes.map(
    (marks, cell) => marks.length > 0 && `${cellName(shape, cell)} (${marks.join("")})`,
  );
  const rows = inRows(cells, shape.columns).map((inRow) => dotted(...inRow));
  return lines(...rows.map((text) => text && small(`✏️ ${text}`)));
}

function heading(session: Session): string {
  const { board, startedAt, pausedAt, pausedMs, timed, hints, helped } = session;
  const { rows, columns } = puzzleInfo(board.puzzle);
  const clock = `${pausedMs > 0 ? "timed from" : "started"} ${relativeTime(startedAt + pausedMs)}`;
  const aid = (hints > 0 || helped === 1) && aidUsed({ hints, helped });
  const facts = dotted(
    `${columns}×${rows} ${board.difficulty}`,
    pausedAt === null && (timed ? clock : "not timed"),
    aid,
  );
  return lines(`### ${sessionName(session)}`, small(facts));
}

/** The answer is a button of its own, in another place, so that a double press cannot give it. */
function questionPanel(session: Session, question: keyof typeof QUESTIONS): Panel {
  const { text, yes } = QUESTIONS[question];
  const buttons = [
    tapButton(session, [question, "sure"], yes, { style: "Danger" }),
    tapButton(session, ["back"], "Back to the board"),
  ];
  return { heading: heading(session), footer: text, rows: [row(buttons)] };
}

function lessonButtons({ kind, play: { hint } }: Session): Button[] {
  const technique = hint && hint.told > 1 && hint.technique;
  return technique ? [button(customId("learn", recipeOf(kind), technique), "What is this?")] : [];
}

function playingPanel({ bot, serverId }: Place, session: Session, drawn: Drawn): Panel {
  const { id, board, play } = session;
  const { preferences, verdict, view } = drawn;
  const controls = new Controls(session, view);
  const stage = shownStage(play);
  const advice = stage ? `💡 ${stage.text}` : trouble(verdict, preferences);
  if (play.menuOpen) {
    return {
      heading: heading(session),
      footer: lines(advice, small(puzzleInfo(board.puzzle).rules.join(" "))),
      rows: controls.menu(preferences, bot.settings.clientSecret !== null),
    };
  }
  const link = bot.links?.to({ gameId: id, serverId });
  const { rows, guide } = controls.playing(link ? [linkButton(link, "Play in a browser")] : [], [
    ...lessonButtons(session),
    ...controls.pause(),
  ]);
  const footer = lines(
    advice,
    selection(board.puzzle, play, view),
    small(dotted(`${verdict.remaining} to go`, guide)),
  );
  return { heading: heading(session), footer, rows };
}

function text(content: string): APIMessageTopLevelComponent {
  return { type: ComponentType.TextDisplay, content: clipped(content, MAX_TEXT) };
}

function pausedMessage({ bot }: Place, session: Session): Message {
  const time = session.timed ? ` at ${clockTime(elapsedMs(session, bot.now()))}` : "";
  const words = lines(heading(session), `⏸️ Paused${time}. The board is hidden until you resume.`);
  const resume = tapButton(session, ["resume"], "Resume", { style: "Primary" });
  return { layout: true, components: [text(words), row([resume])] };
}

/** The grid as emoji among its words, or `null` if it needs a picture. */
function emojiText(session: Session, view: EmojiView, above: string, below: string): string | null {
  const { puzzle } = session.board;
  const notes = notesText(puzzle, view);
  if (notes.length > MAX_NOTES_TEXT) return null;
  // Unicode's squares have colours and no letters.
  const names = /region/i.test(below) ? regionNames(puzzle, "emoji") : undefined;
  const coloured = withRegionNames(below, names);
  const maxLength = MAX_TEXT - lines(above, notes, coloured).length - MARKUP_ROOM;
  const board = emojiBoard(puzzle, { ...view, maxLength });
  if (!board) return null;
  const words = board.letters ? below : coloured;
  return lines(above, board.grid, notes, words, session.solvedAt === null && small(board.key));
}

/** When the workers are too busy to draw, the move is already stored, so text must do. */
async function pictureMessage(
  { bot }: Place,
  puzzle: Puzzle,
  { emoji: _, ...view }: EmojiView,
  words: string,
  rows: readonly Row[],
): Promise<Message> {
  const instead = gridText(puzzle, view.position) ?? undefined;
  try {
    const file = await picture(bot, puzzle, view);
    const items = [{ media: { url: attachmentUrl(file) }, description: file.description }];
    const gallery = { type: ComponentType.MediaGallery, items } as const;
    return { layout: true, components: [text(words), gallery, ...rows], files: [file], instead };
  } catch (error) {
    if (!(error instanceof BusyError && instead)) throw error;
    return { layout: true, components: [text(lines(words, instead)), ...rows] };
  }
}

/** A player's private board. */
export async function boardMessage(
  place: Place,
  session: Session,
  preferences: Preferences,
  { notice, question }: Extras = {},
): Promise<Message> {
  if (session.pausedAt !== null) return pausedMessage(place, session);
  const drawn = draw(place, session, preferences);
  const panelNow = () => {
    if (session.solvedAt !== null) return finishedPanel(place, session);
    if (question) return questionPanel(session, question);
    // A notice names the broken rule itself.
    const quiet = { ...preferences, errorMarks: preferences.errorMarks && !notice };
    return playingPanel(place, session, { ...drawn, preferences: quiet });
  };
  const { heading, footer, rows } = await panelNow();
  const below = lines(notice, footer);
  const grid =
    !needsPicture(session, preferences) && emojiText(session, drawn.view, heading, below);
  if (grid) return { layout: true, components: [text(grid), ...rows] };
  return pictureMessage(place, session.board.puzzle, drawn.view, lines(heading, below), rows);
}
