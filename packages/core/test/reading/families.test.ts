import lzString from "lz-string";
import { describe, expect, it, onTestFinished } from "vitest";
import { readPuzzle, readPuzzles, solve, writePuzzle } from "../../src/index.ts";
import { KINDS, validated } from "../../src/kinds/registry.ts";
import { BINARY, QUEENS, refusal, SKYSCRAPERS, SUDOKU, SUDOKU_ANSWER } from "./samples.ts";

const lines = (...parts) => parts.flat().join("\n");
const all = (text, options) =>
  readPuzzles(text, options).map(({ reading, error }) => reading?.puzzle ?? error.describe());
const said = (text) => readPuzzle(text).assumptions.join("; ");
const respelled = (rows, symbols, gap = "") =>
  rows.map((row) => [...row].map((cell) => symbols[cell] ?? cell).join(gap));
const ROWS = SUDOKU.grid.match(/.{9}/g);
const ZEROS = SUDOKU.grid.replaceAll(".", "0");
const MATRIX = ROWS.map((row) => [...row].map((cell) => Number(cell) || 0));

describe("any one symbol as the blank", () => {
  it.each(["e", "o", "B", "#", "~", "@", "+", "-1", "None", "nan"])(
    "is %s in a Sudoku",
    (blank) => {
      for (const gap of blank.length > 1 ? [" ", ","] : ["", " ", ","]) {
        expect(all(lines(respelled(ROWS, { ".": blank }, gap))), gap).toEqual([SUDOKU]);
      }
      if (blank.length === 1) expect(all(SUDOKU.grid.replaceAll(".", blank))).toEqual([SUDOKU]);
    },
  );

  it.each([
    [{ ".": "2" }, " "],
    [{ ".": "9" }, ","],
    [{ ".": "e" }, ""],
    [{ ".": "-1" }, " "],
    [{ 0: "1", 1: "2", ".": "0" }, " "],
    [{ 0: "1", 1: "2", ".": "-" }, " "],
    [{ 0: "A", 1: "B" }, ""],
    [{ 0: "X", 1: "Y" }, " "],
    [{ 0: "F", 1: "T", ".": "_" }, ""],
    [{ 0: "W", 1: "B", ".": "E" }, ""],
    [{ 0: "O", 1: "X", ".": "0" }, " "],
  ])("is found in binary spelled %j", (symbols, gap) => {
    expect(all(lines(respelled(BINARY.grid, symbols, gap)))).toEqual([BINARY]);
  });
});

describe("lists of signs", () => {
  const GRID = ["0...1.", "......", ".1....", "....1.", "......", ".1...0"];
  const SIGNS = [
    ...["=3343", "=4050", "=4454"].map((sign) => [...sign]),
    ...["x2232", "x2535", "x3031"].map((sign) => [...sign]),
  ].map(([sign, ...numbers]) => [sign, ...numbers.map(Number)]);
  const pairs = (sign) =>
    SIGNS.filter(([each]) => each === sign).map(([, a, b, c, d]) => [
      [a, b],
      [c, d],
    ]);
  const TANGO = validated({ kind: "binary", grid: GRID, equal: pairs("="), opposite: pairs("x") });
  const board = respelled(GRID, { 0: "M", 1: "S" }, " ");
  const listed = (write, first = 0) =>
    SIGNS.map(([sign, ...numbers]) => write(sign, ...numbers.map((number) => number + first)));
  const word = (sign) => (sign === "=" ? "same" : "diff");

  it.each([
    lines(
      board,
      listed((...entry) => entry.join(" ")),
    ),
    lines(
      "6",
      board,
      "6",
      listed((sign, ...numbers) => `${numbers.join(" ")} ${sign}`, 1),
    ),
    lines(
      GRID,
      "",
      listed((sign, a, b, c, d) => `${a},${b},${sign},${c},${d}`, 1),
    ),
    lines(
      board,
      "",
      "6",
      listed((sign, a, b, c, d) => `${a} ${b} ${c} ${d} ${word(sign)}`),
    ),
    lines(
      board,
      "",
      "Constraints:",
      listed((sign, a, b, c, d) => `[${a}, ${b}] ${sign} [${c}, ${d}]`),
    ),
    lines(
      board,
      listed((sign, a, b, c) => `${a} ${b} ${a === c ? "H" : "V"} ${sign}`),
    ),
    lines(board, "", "equal:", pairs("=").map(String), "", "opposite:", pairs("x").map(String)),
    lines(
      `board = ${JSON.stringify(GRID.map((row) => [...row]))}`,
      `constraints = [${listed((sign, a, b, c, d) => `((${a}, ${b}), (${c}, ${d}), "${sign}")`)}]`,
    ),
    JSON.stringify({ board: GRID, equals: pairs("="), crosses: pairs("x") }),
    JSON.stringify({ kind: "tango", grid: GRID, equal: pairs("="), different: pairs("x") }),
    JSON.stringify({
      start: GRID,
      constraints: listed((type, r1, c1, r2, c2) => ({ type, r1, c1, r2, c2 })),
    }),
    lines(board, listed((sign, a, b, c, d) => `r${a}c${b}${sign}r${c}c${d}`, 1).join(" ")),
    JSON.stringify({
      kind: "tango",
      grid: GRID,
      constraints: { equal: pairs("="), opposite: pairs("x") },
    }),
    JSON.stringify({
      grid: GRID,
      signs: listed((type, y1, x1, y2, x2) => ({ type, x1, y1, x2, y2 })),
    }),
    lines(
      `const level = {\n  cells: ${JSON.stringify(GRID)},\n  constraints: [`,
      listed(
        (sign, a, b, c, d) =>
          `{\n type: '${word(sign)}',\n a: { x: ${b}, y: ${a} },\n b: { x: ${d}, y: ${c} },\n},`,
      ),
      "  ],\n};",
    ),
    `puzzle,equal,opposite\n${GRID.join("/")},"${JSON.stringify(pairs("="))}","${JSON.stringify(pairs("x"))}"`,
  ])("are read from %j", (text) => {
    expect(all(text)).toEqual([TANGO]);
  });

  it.each([
    lines(
      board,
      listed((sign, a, b, c, d) => `${a * 6 + b} ${c * 6 + d} ${sign}`),
    ),
    lines(
      board,
      "",
      listed((sign, a, b, c, d) => `${a * 6 + b} ${c * 6 + d} ${sign}`),
    ),
    JSON.stringify({ board: GRID, links: listed((sign, ...cells) => [...cells, +(sign === "=")]) }),
    lines(
      board,
      listed((sign, a, b, c, d) => `${"abcdef"[b]}${a} ${sign} ${"abcdef"[d]}${c}`, 1),
    ),
    lines(
      board,
      listed((sign, a, b, c, d) => `${a},${b} ${sign.replace("x", "*")} ${c},${d}`),
    ),
    lines(
      board,
      listed((sign, a, _, c, d) => `${c} ${d} ${a === c ? "left" : "up"} ${sign}`),
    ),
  ])("are not dropped from %j", (text) => {
    expect(all(text)).toEqual([expect.stringMatching(/could not be read|Row \d has/)]);
  });

  it.each([["# the next"], ["", "# the next"], []])("end their board, before %j", (...between) => {
    for (const write of [
      (...entry) => entry.join(" "),
      (sign, a, b, c, d) => `(${a},${b})${sign}(${c},${d})`,
    ]) {
      const one = lines(board, listed(write));
      expect(all(lines(one, between, one))).toEqual([TANGO, TANGO]);
    }
  });

  it("may give the column first, where only that has a solution", () => {
    const grid = ".S.M..\n.M...S\n......\n......\nS...M.\n..S.M.";
    const swapped = lines(grid, "= 1 2 1 3", "= 0 3 1 3", "x 2 3 2 4", "x 2 4 3 4");
    expect(all(swapped)).toEqual(all(lines(grid, "r3c2=r4c2 r4c1=r4c2 r4c3×r5c3 r5c3×r5c4")));
    expect(said(swapped)).toMatch(/column before the row/);
  });

  it("are not needed to doubt a board twice as tall as it is wide", () => {
    expect(said(lines(board, board))).toMatch(/12 rows are one board/);
  });

  it("are asked for where a Tango has none", () => {
    expect(said(lines(board))).toMatch(/left out\?.*r1c1=r1c2/);
  });

  it("may stand in the rules between rows", () => {
    const text =
      "S x . | . | M\n--------------\n. | . | . | S\n----=---------\n. | M | . | .\n--------------\nS | S | . | .";
    expect(readPuzzle(text).puzzle).toMatchObject({
      equal: [
        [
          [1, 1],
          [2, 1],
        ],
      ],
      opposite: [
        [
          [0, 0],
          [0, 1],
        ],
      ],
    });
  });
});

describe("what a reading leaves over", () => {
  it("is named, where the board has one solution without it", () => {
    expect(said(lines(ROWS, "cages", "12 r1c1 3 4 5 17"))).toMatch(/left unread/);
  });

  it.each([
    [{ ...SUDOKU, cages: [{ sum: 3, cells: [0, 1] }] }, "cages"],
    [{ grid: SUDOKU.grid, antiKnight: true }, "antiKnight"],
    [{ puzzle: SUDOKU.grid, variant: "killer" }, "variant"],
  ])("includes a rule in a field of JSON (%#)", (record, name) => {
    const text = JSON.stringify(record);
    expect(said(text)).toBe(`the rules in "${name}" are left unread`);
    const open = text.replace(SUDOKU.grid, SUDOKU.grid.slice(0, 27).padEnd(81, "."));
    expect(all(lines(text, open))).toEqual([SUDOKU, expect.stringMatching(/line 2.*not solved/i)]);
  });

  it.each([
    [`puzzle,variant\n${SUDOKU.grid},killer`, "variant"],
    [`puzzle,antiknight,cages\n${SUDOKU.grid},TRUE,`, "antiknight"],
    [`puzzle,cages\n${SUDOKU.grid},r1c1 r1c2=10`, "cages"],
    [`grid = ${JSON.stringify(MATRIX)}\nnonconsecutive = True`, "nonconsecutive"],
    [`const p = { board: ${JSON.stringify(MATRIX)}, variant: 'jigsaw' };`, "variant"],
    [JSON.stringify({ grid: SUDOKU.grid, rules: { antiking: true, kropki: false } }), "rules"],
    [`stars = 2\nboard = ${JSON.stringify(QUEENS.regions)}`, "stars"],
  ])("includes the rule in %j", (text, name) => {
    expect(said(text)).toBe(`the rules in "${name}" are left unread`);
  });

  it.each([
    `puzzle,diagonal\n${SUDOKU.grid},yes`,
    `puzzle,variant\n${SUDOKU.grid},diagonal`,
    `diagonal = True\ngrid = ${JSON.stringify(MATRIX)}`,
  ])("does not include the rule that %j switches on", (text) => {
    expect(readPuzzle(text)).toMatchObject({ puzzle: { diagonal: true }, assumptions: [] });
  });

  it("includes a list of regions beside a Sudoku's line, but not its solution", () => {
    expect(said(`${ZEROS} ${"111222333".repeat(9)}`)).toMatch(/left unread/);
    expect(said(`${ZEROS} ${SUDOKU_ANSWER}`)).toBe("");
  });

  it("is not found in empty rules or other fields", () => {
    expect(
      said(JSON.stringify({ ...SUDOKU, cages: [], type: "9x9", online: true, durations: [3] })),
    ).toBe("");
  });

  it("is not found in titles, labels or comments", () => {
    expect(said(lines("Puzzle 12 of 2026-12-25, 10:30", "# 1 2 3 4", ROWS))).toBe("");
  });
});

describe("a word in a title", () => {
  it.each([
    "Diagonal symmetry",
    "Sudoku with diagonal symmetry",
    "# Symmetry: diagonal",
    "Not a diagonal sudoku",
  ])("switches no rule on in %j", (title) => expect(all(lines(title, ROWS))).toEqual([SUDOKU]));

  it("does not make binary Tango, or Sudoku Queens", () => {
    expect(all(lines("Harder than Tango", BINARY.grid))).toEqual([BINARY]);
    expect(all(lines("From the Queens Chronicle", ZEROS.match(/.{9}/g)))).toEqual([SUDOKU]);
  });

  it("offers a rule that alone gives one solution", () => {
    const text = "mind the diagonals here\n.4..\n3..4\n1..2\n..1.".replace("3..4", "....");
    const { puzzle } = readPuzzle(text);
    expect(solve(puzzle).count).toBe(1);
  });
});

it.each(
  [
    [
      [1, 5],
      [2, 5],
    ],
    [
      [0, 1],
      [9, 1],
      [10, 1],
      [40, 1],
    ],
    [
      [12, 2],
      [13, 2],
      [21, 2],
      [22, 2],
    ],
    [1, 2, 3, 4, 5, 6, 7, 8, 8].map((digit, row) => [
      row * 9 + (row < 7 ? (row * 2) % 9 : 5),
      digit,
    ]),
  ].map((givens) => [givens]),
)("keeps a Sudoku whose givens %j clash", (givens) => {
  const values = new Map(givens);
  const rows = MATRIX.map((row, r) => row.map((_, c) => values.get(r * 9 + c) ?? 0));
  const texts = [
    JSON.stringify(rows),
    lines(rows.map((row) => row.join(" "))),
    rows.flat().join(""),
  ];
  for (const text of texts) expect(all(text), text).toMatchObject([{ kind: "sudoku" }]);
});

describe("maps", () => {
  const EDGES = [
    [0, 1],
    [0, 2],
    [1, 2],
    [2, 3],
    [3, 4],
    [0, 4],
  ];
  const NAMES = ["Ash", "Birch", "Cedar", "Elm", "Fir"];
  const edges = (write) => EDGES.map(([a, b]) => write(a, b));
  const matrix = NAMES.map((_, a) =>
    NAMES.map((_, b) => +EDGES.some((edge) => edge.includes(a) && edge.includes(b) && a !== b)),
  );
  const others = (a) => NAMES.filter((_, b) => matrix[a][b]);
  const [FROM_0, FROM_1] = [[..."01234"], [..."12345"]];

  it.each([
    [lines(edges((a, b) => `${a} ${b}`)), FROM_0],
    [
      lines(
        "5 6",
        edges((a, b) => `${a + 1} ${b + 1}`),
      ),
      FROM_1,
    ],
    [
      lines(
        "5",
        "6",
        "",
        edges((a, b) => `${a}\t${b}`),
      ),
      FROM_0,
    ],
    [
      lines(
        "# a map",
        "source,target",
        edges((a, b) => `${NAMES[a]},${NAMES[b]}`),
      ),
      NAMES,
    ],
    [lines(edges((a, b) => `${NAMES[a]} - ${NAMES[b]}`)), NAMES],
    [
      lines(
        "c no p line",
        edges((a, b) => `e ${a + 1} ${b + 1}`),
      ),
      FROM_1,
    ],
    [
      lines(
        "p edge 5 6",
        edges((a, b) => `e ${a + 1} ${b + 1}`),
      ),
      FROM_1,
    ],
    [`[${edges((a, b) => `('${NAMES[a]}', '${NAMES[b]}')`)}]`, NAMES],
    [JSON.stringify(EDGES), FROM_0],
    [lines(edges((a, b) => `edge(${a},${b}).`)), FROM_0],
    [lines(NAMES.map((name, a) => `${name} - ${others(a).join(", ")}`)), NAMES],
    [lines(matrix.map((row) => row.join(""))), FROM_0],
    [lines("Edges:", EDGES.map(String)), FROM_0],
    [
      lines(
        "graph G {",
        edges((a, b) => `  ${a} -- ${b};`),
        "}",
      ),
      FROM_0,
    ],
    [lines(NAMES.map((name, a) => [name, ...others(a)].join())), NAMES],
    [JSON.stringify({ matrix }), FROM_0],
    [
      lines(
        "graph = [",
        matrix.map((row) => `  [${row}],`),
        "]",
      ),
      FROM_0,
    ],
    [
      lines(
        "5",
        matrix.map((row) => row.join(" ")),
      ),
      FROM_0,
    ],
    [
      lines(
        `,${NAMES}`,
        matrix.map((row, a) => `${NAMES[a]},${row}`),
      ),
      NAMES,
    ],
    [
      lines(
        NAMES.map(
          (name, a) =>
            `${name}: ${others(a)
              .join(", ")
              .replace(/, (\w+)$/, " and $1")}.`,
        ),
      ),
      NAMES,
    ],
  ])("reads %j, and keeps its names", (text, names) => {
    for (const kind of [undefined, "colouring"]) {
      const [{ reading, error }, ...more] = readPuzzles(text, { kind });
      expect([error, more]).toEqual([undefined, []]);
      expect(reading.nodeNames).toEqual(names);
      expect(reading.puzzle.edges.toSorted()).toEqual(EDGES.toSorted());
    }
  });

  it.each(["0 1\n1 2\n2 0\n2 3 4\n3 0\n1 3", "3 3\n1 2\n2 3\n3 9", '{"nodes":2,"edges":[[0,5]]}'])(
    "speaks of nodes in refusing %j",
    (text) => expect(refusal(() => readPuzzle(text)).message).toMatch(/node/),
  );
});

it.each(["1 2\n1 3\n2 3", "0 1\n1 2\n2 0"])("takes no edge of %j for a count", (text) => {
  expect(readPuzzle(text).puzzle.edges).toHaveLength(3);
});

it("reads a name the same whether or not its accents are separate characters", () => {
  const text = "Maë: Bo Cy\nBo: Maë Cy";
  expect(all(text.normalize("NFD"))).toEqual(all(text));
});

it("gives an error for a small, bad object at the start of a list", () => {
  expect(all(JSON.stringify([{ id: 1 }, QUEENS]))).toEqual([
    expect.stringMatching(/No field/),
    QUEENS,
  ]);
});

it("lets another kind take over a reading that lacks a unique solution, and says so", () => {
  const several = ["AAAA", "BBBB", "CCCC", "DDDD"];
  KINDS.sudoku.notation.fallbacksFor = ({ kind }) => (kind === "queens" ? [SUDOKU] : []);
  onTestFinished(() => delete KINDS.sudoku.notation.fallbacksFor);
  for (const text of [lines(several), several.join(" "), JSON.stringify({ regions: several })]) {
    expect(said(text)).toMatch(/as Sudoku, it has one solution; read as Queens, it has several/);
  }
  for (const text of [lines("Queens", several), lines(QUEENS.regions)])
    expect(all(text)[0].kind).toBe("queens");
});

describe("a board in any JSON field", () => {
  it.each([
    { mission: ZEROS, solution: SUDOKU_ANSWER, win_rate: 51 },
    { BaseGrid: MATRIX, Filled: SUDOKU_ANSWER },
    { newboard: { grids: [{ value: MATRIX, difficulty: "Easy" }], results: 1 } },
    { kind: "sudoku", description: "A puzzle for the weekend", start: ROWS },
    [{ n: 1, digits: ZEROS }],
  ])("is found in %j", (json) => {
    expect(all(JSON.stringify(json))).toEqual([SUDOKU]);
    expect(all(JSON.stringify(json, null, 2))).toEqual([SUDOKU]);
  });

  it("gives a record for each of several", () => {
    expect(all(JSON.stringify({ easy: [ZEROS, ZEROS], big: QUEENS.regions }))).toEqual([
      SUDOKU,
      SUDOKU,
      QUEENS,
    ]);
  });

  it("keeps every digit of a long id", () => {
    expect(readPuzzle(`{"id": 1234567890123456789, "grid": "${SUDOKU.grid}"}`).id).toBe(
      "1234567890123456789",
    );
  });
});

describe("public formats", () => {
  const ipuz = (more) =>
    JSON.stringify(
      {
        version: "http://ipuz.org/v2",
        kind: ["http://ipuz.org/sudoku#1"],
        puzzle: MATRIX,
        ...more,
      },
      null,
      1,
    );
  const cells = MATRIX.map((row) => row.map((value) => (value ? { value, given: true } : {})));
  const link = (more) =>
    `https://f-puzzles.com/?load=${lzString.compressToBase64(JSON.stringify({ size: 9, grid: cells, ...more }))}`;
  const saved = (game, puzzle) => {
    const [parameters, description] = writePuzzle(puzzle, "tatham").split(":");
    const fields = {
      VERSION: "1",
      GAME: game,
      PARAMS: parameters,
      CPARAMS: parameters,
      DESC: description,
      MOVE: "R1,1,4",
    };
    return lines(
      "SAVEFILE:41:Simon Tatham's Portable Puzzle Collection",
      Object.entries(fields).map(([name, value]) => `${name.padEnd(8)}:${value.length}:${value}`),
    );
  };
  const game = `<game data="${ZEROS}" />`;
  const state = [...ZEROS].map((digit) => `${digit}|-|${+(digit === "0")}|`).join("");
  const spaced = respelled(ROWS, {}, " ");

  it.each([
    [ipuz({ solution: SUDOKU_ANSWER }), [SUDOKU]],
    [`ipuz(${ipuz()})`, [SUDOKU]],
    [ipuz({ diagonals: true }), [{ ...SUDOKU, diagonal: true }]],
    [lines(link({ title: "Monday" }), link()), [SUDOKU, SUDOKU]],
    [link({ "diagonal+": true, "diagonal-": true }), [{ ...SUDOKU, diagonal: true }]],
    [lines("<opensudoku>", "<name>Diagonal</name>", game, game, "</opensudoku>"), [SUDOKU, SUDOKU]],
    [`<?xml version="1.0"?><opensudoku>${game}${game}</opensudoku>`, [SUDOKU, SUDOKU]],
    [
      `<opensudoku version="2">\n<game state="1" data="version: 1&#10;${state}" />\n</opensudoku>`,
      [SUDOKU],
    ],
    [
      lines(
        "# library",
        `:0100:5:+5${SUDOKU.grid.slice(1)}:912 913:511::`,
        `:0000:x:${SUDOKU.grid}:::`,
      ),
      [SUDOKU, SUDOKU],
    ],
    [
      lines(
        "pzprv3",
        "sudoku",
        "9",
        spaced,
        spaced.map((row) => row.replace(/\d/g, ".")),
      ),
      [SUDOKU],
    ],
    [
      "pzprv3/skyscrapers/4/4/. 1 . . . . /. 4 . . . . /. . . . . 3 /2 . . . . . /. . . . . . /. 2 . . . . /",
      [SKYSCRAPERS],
    ],
    [writePuzzle(SUDOKU, "puzzlink").replace("sudoku/", "sudoku/v:/"), [SUDOKU]],
    [writePuzzle(SUDOKU, "puzzlink").replace("sudoku/", "sudoku/v:x/c/"), [SUDOKU]],
    [`https://puzz.link/p?${encodeURI(`pzprv3/sudoku/9/${spaced.join(" /")} /`)}`, [SUDOKU]],
    [`<game data="version: 2&#10;${state.replace(/-\|(?=1)/g, "0||")}" />`, [SUDOKU]],
    [
      `<opensudoku2><game cells_data="version: 4&#10;${state.replaceAll("-", "0|0")}" command_stack="${"1|".repeat(9000)}" /></opensudoku2>`,
      [SUDOKU],
    ],
    [lines(saved("Solo", SUDOKU), saved("Towers", SKYSCRAPERS)), [SUDOKU, SKYSCRAPERS]],
    [lines("2", ZEROS, ZEROS), [SUDOKU, SUDOKU]],
  ])("reads %j", (text, puzzles) => {
    expect(all(text)).toEqual(puzzles);
  });

  it.each([
    [link({ killercage: [{ cells: ["R1C1"] }] }), /killercage/],
    [link({ antiknight: true }), /antiknight/],
    [link().slice(0, 90), /cut short/],
    [ipuz({ cages: [{}] }), /cages/],
    [ipuz({ kind: ["http://ipuz.org/crossword#1"] }), /crossword/],
    [saved("Keen", SUDOKU), /Keen/],
  ])("refuses %j", (text, message) => {
    expect(all(text)).toEqual([expect.stringMatching(message)]);
  });

  it("turns a board whose boxes are tall, and says so", () => {
    const text = "3x2:a5b4d3a5b6a3b3a5b4a2d6b2a";
    expect([readPuzzle(text).puzzle.size, said(text)]).toEqual([
      6,
      expect.stringMatching(/swapped/),
    ]);
  });
});

describe("what programs put around a grid", () => {
  const spaced = (rows) => respelled(rows, {}, " ");

  it.each([
    [lines("9 3 3", spaced(ROWS)), SUDOKU],
    [lines("3", spaced(ROWS)), SUDOKU],
    [
      lines(
        "puzzle:",
        MATRIX.map((row) => `  - [${row}]`),
      ),
      SUDOKU,
    ],
    [
      lines(
        "regions:",
        QUEENS.regions.map((row) => `  - ${row}`),
      ),
      QUEENS,
    ],
    [lines(respelled(BINARY.grid, { ".": "None" }, ", ")), BINARY],
    [JSON.stringify({ clues: SKYSCRAPERS, grid: SKYSCRAPERS.grid }), SKYSCRAPERS],
  ])("is understood in %j", (text, puzzle) => expect(all(text)).toEqual([puzzle]));

  it("may be Zip's walls, with -1 for an empty cell", () => {
    const [zip] = all("Zip\n1 . . 2\n. . . .\n. . . .\n4 . . 3\nWalls: r1c1-r2c1");
    const grid = "[[1, 0, 0, 2], [0, 0, 0, 0], [0, 0, 0, 0], [4, 0, 0, 3]]";
    expect(all(`{"grid": ${grid}, "walls": [[[0, 0], [1, 0]]]}`)).toEqual([zip]);
    expect(all(`grid = ${grid}\n\nwalls = [\n  ((0, 0),\n  (1, 0)),\n]`)).toEqual([zip]);
    expect(
      all(
        `${grid.replaceAll("0", "-1").replaceAll("], [", "\n")}\nwalls: (0,0) (1,0)`.replace(
          /[[\]]/g,
          "",
        ),
      ),
    ).toEqual([zip]);
    const small = "Zip\n1 . 2\n. . .\n4 . 3\nwalls:\n0,0\n1,0";
    expect(all(small)).toEqual(all("Zip\n1 . 2\n. . .\n4 . 3\nr1c1-r2c1"));
    expect(all(`${small}\n2,2`)).toEqual([expect.stringMatching(/two neighbouring cells/)]);
  });

  it("is noted where it shows a 6×6 Sudoku's boxes to be tall", () => {
    const rows = ["1..4..", ".....2", ".3....", "------", "..5...", "6.....", "....3."];
    expect(said(lines(rows.with(3, "--+--+--")))).toMatch(/boxes are two rows tall/);
  });
});

describe("Queens", () => {
  it("notes a region in separate pieces", () => {
    for (const gap of ["\n", " "])
      expect(said(["AABB", "ACBB", "CCDB", "CDDA"].join(gap))).toMatch(/region A is/);
  });

  it.each(["AAB\nACB\nCCB", "AAB/ACB/CCB", "AAB ACB CCB", "[[1,1,2],[1,3,2],[3,3,2]]"])(
    "refuses %j for its size",
    (text) => {
      expect(refusal(() => readPuzzle(text)).message).toMatch(
        /4 to 26 cells a side; this one has 3/,
      );
    },
  );

  it("hands back a board with a region too many, to be mended", () => {
    expect(refusal(() => readPuzzle("1122\n1322\n3342\n3454")).draft.regions).toEqual([
      "AABB",
      "ACBB",
      "CCDB",
      "CDED",
    ]);
  });
});

it("refuses an unknown option by name", () => {
  expect(refusal(() => readPuzzle(SUDOKU.grid, { diagonals: true })).message).toMatch(
    /"diagonals"/,
  );
});
