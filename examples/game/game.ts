// Plays any kind of board: add ?kind=sudoku or ?kind=tango to the address, and &seed= for another.
import {
  applyAction,
  controlsOf,
  type GameAction,
  type Gesture,
  gameState,
  type HintStage,
  hint,
  interpret,
  NEW_GAME,
  puzzleInfo,
  sentence,
  viewGame,
} from "@gridwright/core";
import { generate, type RecipeName } from "@gridwright/generator";
import {
  boardGeometry,
  cellsAlong,
  hitTest,
  type Point,
  regionNames,
  renderSvg,
  stageView,
  type View,
} from "@gridwright/render";

const query = new URLSearchParams(location.search);
const kind = (query.get("kind") ?? "queens") as RecipeName;
const puzzle = generate({ kind, difficulty: "easy", seed: query.get("seed") ?? "example" });
const { keypad, drag, help } = controlsOf(puzzle);
const look: View = { labels: false, letters: false };
const geometry = boardGeometry(puzzle, look);
const element = (id: string) => document.getElementById(id) as HTMLElement;

let game = NEW_GAME;
let cursor: number | undefined;
/** The stages of a hint that are still to come, starting with the one on show. */
let stages: readonly HintStage[] = [];
let stroke: { cells: number[]; at: Point } | undefined;

function draw(shown = game, extra: View = {}): void {
  const { view, verdict } = viewGame(puzzle, shown, { automaticCrosses: true });
  const marks = stages[0] ? stageView(stages[0]) : keypad.length > 0 ? { cursor } : {};
  element("board").innerHTML = renderSvg(puzzle, { ...look, ...view, ...marks, ...extra });
  const [broken] = verdict.violations;
  const advice = stages[0]?.text ?? (broken ? sentence(broken.text) : help.pointer);
  element("message").textContent = verdict.status === "solved" ? "Solved!" : advice;
}

function act(action: GameAction): void {
  game = applyAction(puzzle, game, action);
  stages = [];
  draw();
}

function outcomeOf(gesture: Gesture) {
  return interpret(puzzle, gameState(puzzle, game), gesture, { cursor, automaticCrosses: true });
}

function play(gesture: Gesture): void {
  const outcome = outcomeOf(gesture);
  cursor = outcome.cursor;
  act({ type: "turn", edits: outcome.edits });
}

/** Each press tells more, and the last makes the move. A real app would ask in a worker. */
function pressHint(): void {
  if (stages.length === 1) {
    play({ type: "hint", stage: stages[0] });
    return;
  }
  const { position } = viewGame(puzzle, game, { automaticCrosses: true }).view;
  const options = { regionNames: regionNames(puzzle, "picture") };
  stages = stages.length > 0 ? stages.slice(1) : hint(puzzle, position, options).stages;
  draw();
}

function pointOf({ clientX, clientY }: PointerEvent): Point {
  const frame = element("board").getBoundingClientRect();
  const scale = geometry.width / frame.width;
  return { x: (clientX - frame.left) * scale, y: (clientY - frame.top) * scale };
}

element("board").onpointerdown = (event) => {
  const target = hitTest(geometry, pointOf(event));
  stroke = target?.type === "cell" ? { cells: [target.cell], at: pointOf(event) } : undefined;
  element("board").setPointerCapture(event.pointerId);
};

element("board").onpointermove = (event) => {
  if (!stroke || !drag) return;
  const cells = [...stroke.cells, ...cellsAlong(geometry, stroke.at, pointOf(event))];
  stroke = { cells, at: pointOf(event) };
  const { edits, selection } = outcomeOf({ type: "drag", cells });
  if (cells.length > 1) draw(applyAction(puzzle, game, { type: "turn", edits }), { selection });
};

element("board").onpointerup = () => {
  const cells = stroke?.cells ?? [];
  stroke = undefined;
  if (cells.length > 0)
    play(cells.length > 1 ? { type: "drag", cells } : { type: "tap", cell: cells[0] });
};

document.onkeydown = ({ key }) => play({ type: "key", key });

function addButton(textContent: string, onclick: () => void): void {
  element("buttons").append(
    Object.assign(document.createElement("button"), { textContent, onclick }),
  );
}

for (const { key, name } of keypad) addButton(name, () => play({ type: "key", key }));
addButton("Undo", () => act({ type: "undo" }));
addButton("Hint", pressHint);
element("title").textContent = puzzleInfo(puzzle).title;
draw();
