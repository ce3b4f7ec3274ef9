// Pages of our own making, with the names that each site is known to give its elements.
const FILLS = "BBA3E2 FFC992 96BEFF B3DFA0 DFDFDF FF7B60 E6F388 B9B29E DFA0BF A3D2D8 62EFEA".split(
  " ",
);

const crown = (attributes) =>
  `<svg ${attributes} viewBox="0 0 24 24" width="28"><path d="M4 19 2 7l6 4 4-7 4 7 6-4-2 12z"/></svg>`;
const cross = (attributes) =>
  `<svg ${attributes} viewBox="0 0 24 24" width="14"><path d="M4 4l16 16M20 4 4 20" stroke="#000" stroke-width="3"/></svg>`;
const piece = (mark, queen = "", crossed = "") => [cross(crossed), crown(queen)][mark] ?? "";

export const LABELS = {
  english: ({ mark, region, row, column }) =>
    `${["Cross", "Queen"][mark] ?? "Empty cell"} of color Pastel ${region}, row ${row + 1}, column ${column + 1}`,
  german: ({ mark, region, row, column }) =>
    `Zeile ${row + 1}, Spalte ${column + 1}, Farbe ${region}: ${["Kreuz", "Dame"][mark] ?? "leer"}`,
};

function cellsOf({ puzzle: { size, regions }, position }) {
  return position.map((mark, index) => {
    const [row, column] = [Math.floor(index / size), index % size];
    const letter = regions[row][column];
    const beside = {
      t: regions[row - 1]?.[column],
      r: regions[row][column + 1],
      b: regions[row + 1]?.[column],
      l: regions[row][column - 1],
    };
    const walls = Object.keys(beside).filter((side) => beside[side] !== letter);
    const region = letter.charCodeAt(0) - 65;
    const classes = `tile ${walls.map((side) => `thick-border-${side}`).join(" ")}`;
    return { index, row, column, region, mark, classes };
  });
}

const gridStyle = ({ puzzle: { size } }) => `style="--rows: ${size}; --cols: ${size}"`;

export function page(body) {
  const fills = FILLS.map(
    (fill, region) => `.cell-color-${region}, ._x${fill} { background: #${fill} }`,
  );
  return `<!doctype html><html lang="en"><meta charset="utf-8"><title>A game</title>
    <link rel="icon" href="data:,">
    <style>
      body { margin: 24px 60px; font-family: sans-serif; background: #f4f2ee }
      [style*="--cols"] { display: grid; grid-template-columns: repeat(var(--cols), 48px); width: max-content; border: 3px solid #000 }
      .tile { display: grid; place-items: center; box-sizing: border-box; height: 48px; border: 1px solid #0004 }
      .thick-border-t { border-top-color: #000 } .thick-border-r { border-right: 2px solid #000 }
      .thick-border-l { border-left-color: #000 } .thick-border-b { border-bottom: 2px solid #000 }
      iframe { width: 700px; height: 620px; border: 0 }
      ${fills.join("\n")}
    </style><h1>Today's game</h1>${body}`;
}

export function olderLinkedIn(board, label = LABELS.english) {
  const cells = cellsOf(board).map(
    (cell) =>
      `<div class="queens-cell-with-border cell-color-${cell.region} ${cell.classes}" data-cell-idx="${cell.index}" aria-label="${label(cell)}" tabindex="0">
        ${piece(cell.mark, 'class="cell-input--queen"', 'class="cell-input--cross"')}</div>`,
  );
  return `<div id="queens-grid" ${gridStyle(board)}>${cells.join("")}</div>`;
}

export function newerLinkedIn(board, label = LABELS.english, fills = FILLS) {
  const cells = cellsOf(board).map(
    (cell) =>
      `<div class="_x${fills[cell.region]} ${cell.classes}" data-testid="cell-${cell.index}" data-cell-idx="${cell.index}" aria-label="${label(cell)}" ${cell.mark === 1 ? 'aria-disabled="true"' : ""}>
        ${piece(cell.mark, 'data-testid="queen-svg"')}</div>`,
  );
  return `<section id="queens-game-board"><div data-testid="interactive-grid" ${gridStyle(board)}>${cells.join("")}</div></section>`;
}

export function queensGame(board, fills = FILLS) {
  const cells = cellsOf(board).map(
    (cell) =>
      `<div class="square ${cell.classes}" data-row="${cell.row}" data-col="${cell.column}" style="background-color: #${fills[cell.region]}">
        ${piece(cell.mark, 'class="queens-icon-svg"', 'class="cell-input--cross"')}</div>`,
  );
  return `<div class="board" ${gridStyle(board)}>${cells.join("")}</div>`;
}

export function starBattle(board, caption) {
  const cells = cellsOf(board);
  const tiles = cells.map(
    ({ mark, classes }) =>
      `<div class="cell selectable ${["cell-x", "cell-on"][mark] ?? "cell-off"} ${classes}">${piece(mark)}</div>`,
  );
  return `<div ${gridStyle(board)}>${tiles.join("")}</div><p class="puzzleInfo">${caption}</p>
    <script>var Game = {}; var task = '${cells.map(({ region }) => region + 1)}';</script>`;
}

/** A board that only its picture gives away. */
export function unknownSite(board) {
  const cells = cellsOf(board).map(
    ({ region, classes, mark }) =>
      `<div class="_x${FILLS[region]} ${classes}">${piece(mark)}</div>`,
  );
  return `<div ${gridStyle(board)}>${cells.join("")}</div>`;
}

export const TWO_ALIKE = FILLS.with(1, FILLS[0]);
