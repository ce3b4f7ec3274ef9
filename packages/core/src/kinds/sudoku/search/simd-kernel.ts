// Propagation for plain 9×9 without branches. A vector holds the cells where one digit may go:
// a band of three rows in each lane, and the first band again in the fourth. A row takes ten bits.
// The tenth is a guard that catches carries, so that one addition works on every row at once.
import {
  add,
  and,
  andNot,
  anyBit,
  type Code,
  compile,
  doWhile,
  everyLane,
  get,
  int,
  type Kernel,
  least,
  load,
  multiply,
  not,
  or,
  returnUnless,
  set,
  shiftLeft,
  shiftRight,
  shuffle,
  store,
  subtract,
  xor,
} from "../../../solving/wasm.ts";

export const ROW_BITS = 10;
const EACH_ROW = 1 | (1 << ROW_BITS) | (1 << (2 * ROW_BITS));
export const BAND = 0o777 * EACH_ROW;

// A frame is one state of the board, in vectors: nine of candidates, nine of the cells that each
// digit has been placed in, the unsolved cells, and those of them with two candidates.
export const PLACED = 9;
export const UNSOLVED = 18;
export const PAIRS = 19;
export const FRAME_VECTORS = 20;
const VECTOR_BYTES = 16;

/** They stand at the start of memory, since loading a vector is cheaper than building one. */
const CONSTANTS = [0, EACH_ROW, BAND, 0o1000 * EACH_ROW, 0o111 * EACH_ROW, 0o777, 0o333, 0o666];
export const FIRST_FRAME = CONSTANTS.length;
const [zero, ones, cells, guards, triadStarts, firstRow, lowTwo, highTwo] = CONSTANTS.map(
  (_, index) => load(int(0), index * VECTOR_BYTES),
);

const LOCALS = 11;
const [X, A, B, C, OPEN, WAS_OPEN, SINGLES, ONCE, TWICE, THRICE, LEAST] = Array.from(
  { length: LOCALS },
  (_, index) => index + 1,
);
const [x, a, b, c] = [X, A, B, C].map(get);

const read = (vector: number) => load(get(0), vector * VECTOR_BYTES);
const write = (vector: number, value: Code) => store(get(0), vector * VECTOR_BYTES, value);
const nextRow = (value: Code) => or(shiftRight(value, ROW_BITS), shiftLeft(value, 2 * ROW_BITS));
const nextBand = (value: Code) => shuffle(value, [1, 2, 0, 1]);

/** All the cells of each row that is not empty in `value`. It overwrites `c`. */
const rowsOf = (value: Code): Code => [
  set(C, and(add(value, cells), guards)),
  subtract(c, shiftRight(c, 9)),
];

/** A cell that has only this digit left takes it from the rest of its row. */
const placeNakedSingles = () => [
  set(A, and(x, get(SINGLES))),
  set(X, andNot(x, xor(rowsOf(a), and(a, subtract(guards, a))))),
];

/** Keeps the triads that are part of some way to give each row of a band a box of its own. */
const matchRowsToBoxes = () => [
  set(C, and(or(x, shiftRight(x, 1), shiftRight(x, 2)), triadStarts)),
  set(A, or(shiftRight(c, 3), shiftLeft(c, 6))),
  set(B, or(shiftRight(c, 6), shiftLeft(c, 3))),
  set(A, or(and(a, nextRow(b)), and(b, nextRow(a)))),
  set(C, and(c, nextRow(a))),
  set(X, and(x, subtract(shiftLeft(c, 3), c))),
];

/** The same for the columns of each stack, whose boxes lie in different lanes. */
const matchColumnsToBoxes = () => [
  set(C, and(or(x, shiftRight(x, ROW_BITS), shiftRight(x, 2 * ROW_BITS)), firstRow)),
  set(A, or(and(shiftRight(c, 1), lowTwo), andNot(shiftLeft(c, 2), lowTwo))),
  set(B, or(and(shiftLeft(c, 1), highTwo), andNot(shiftRight(c, 2), highTwo))),
  set(A, or(and(a, nextBand(b)), and(b, nextBand(a)))),
  set(X, and(x, multiply(nextBand(a), ones))),
];

function revise(digit: number, narrow: Code): Code {
  const placed = read(PLACED + digit);
  return [
    // Starting from the cells that were open before this sweep lets the digits overlap in time.
    set(X, and(read(digit), or(get(WAS_OPEN), placed))),

    narrow,
    set(X, and(x, or(get(OPEN), placed))),
    set(LEAST, least(get(LEAST), x)),
    // A row with one cell left places the digit there.
    set(A, andNot(x, rowsOf(and(x, add(x, cells))))),
    write(PLACED + digit, a),
    set(OPEN, andNot(get(OPEN), a)),
    write(digit, x),
  ];
}

/** Finds the open cells with one candidate and with two, and fails on a cell with none. */
function countCandidates(digits: readonly number[]): Code[] {
  return [
    ...[ONCE, TWICE, THRICE].map((local) => set(local, zero)),
    ...digits.flatMap((digit) => [
      set(X, read(digit)),
      set(THRICE, or(get(THRICE), and(get(TWICE), x))),
      set(TWICE, or(get(TWICE), and(get(ONCE), x))),
      set(ONCE, or(get(ONCE), x)),
    ]),
    returnUnless(not(anyBit(xor(get(ONCE), cells))), int(0)),
    set(SINGLES, andNot(get(OPEN), get(TWICE))),
  ];
}

/** `run` takes a frame's address, revises it until no cell is placed, and gives 0 at a dead end. */
export function compileKernel(): Kernel | null {
  const digits = [0, 1, 2, 3, 4, 5, 6, 7, 8];
  const narrow = [placeNakedSingles(), matchRowsToBoxes(), matchColumnsToBoxes()];
  const sweep = [
    set(WAS_OPEN, get(OPEN)),
    set(LEAST, cells),
    digits.map((digit) => revise(digit, narrow)),
    returnUnless(everyLane(get(LEAST)), int(0)),
    ...countCandidates(digits),
  ];
  const kernel = compile(LOCALS, [
    set(OPEN, read(UNSOLVED)),
    ...countCandidates(digits),
    doWhile(sweep, anyBit(or(get(SINGLES), xor(get(OPEN), get(WAS_OPEN))))),
    write(UNSOLVED, get(OPEN)),
    write(PAIRS, andNot(get(TWICE), get(THRICE))),
    int(1),
  ]);
  for (const [index, value] of CONSTANTS.entries())
    kernel?.memory.fill(value, 4 * index, 4 * index + 4);
  return kernel;
}
