import type { Line } from "../notation/lines.ts";
import { RECORDED_ANSWER } from "../notation/prose.ts";
import { SHORTEST_LIST } from "../notation/sheet.ts";
import { type Row, SYMBOL, type Table, type Token, tokensIn, WORD } from "../notation/table.ts";
import { isScalar, type Literal, plainValue, type Scalar, type Source } from "./literals.ts";

function scalarsIn(literal: Literal): Scalar[] {
  return isScalar(literal) ? [literal] : [...literal.values()].flatMap(scalarsIn);
}

/** How many cells it could hold. */
function bulk(literal: Literal): number {
  const lengths = scalarsIn(literal).map(({ type, text }) => (type === "string" ? text.length : 1));
  return lengths.reduce((sum, length) => sum + length, 0);
}

/** Takes an object with a single value, such as `{"val": 5}`, for that value. */
function unwrapped(literal: Literal): Literal {
  if (Array.isArray(literal)) return literal.map(unwrapped);
  const [value, ...more] = literal instanceof Map ? literal.values() : [];
  return value && more.length === 0 && isScalar(value) ? value : literal;
}

function listsIn(literal: Literal): Literal[][] {
  if (isScalar(literal)) return [];
  if (literal instanceof Map) {
    return [...literal].flatMap(([name, value]) =>
      RECORDED_ANSWER.test(name) ? [] : listsIn(value),
    );
  }
  const isRow = (item: Literal) => Array.isArray(item) && item.every(isScalar);
  const isTable = literal.length > 2 && (literal.every(isScalar) || literal.every(isRow));
  return isTable ? [literal] : literal.flatMap(listsIn);
}

function cellOf(literal: Literal): Token {
  const token = literal as Token;
  const value = plainValue(literal);
  return { ...token, text: value === null || value === -1 ? "" : token.text.trim() };
}

function rowOf(cells: readonly Token[], index: number): Row {
  return { index, line: cells[0]?.line, cells };
}

function tablesOf(list: readonly Literal[]): Table[] {
  const items = list.map((item) => (Array.isArray(item) && item.length === 1 ? item[0] : item));
  if (!items.every(isScalar)) {
    const rows = list.map((row, index) => rowOf((row as Literal[]).map(cellOf), index));
    return [{ rows: rows.filter(({ cells }) => cells.length > 0), cut: "fields" }];
  }
  if (items.every(({ text }) => [...text].length < 4 || text === "None" || text === "null")) {
    return [{ rows: items.map((item) => rowOf([cellOf(item)], 0)), cut: "words", isLoose: true }];
  }
  const cut = (pattern: RegExp) =>
    items.map((item, at) => rowOf(tokensIn(item, pattern), at)).filter(({ cells }) => cells[0]);
  return [
    { rows: cut(SYMBOL), cut: "symbols" },
    { rows: cut(WORD), cut: "words" },
  ];
}

/** The lists in source code that are big enough to be a board, each as its possible tables. */
export function matricesIn({ values, named }: Source): Table[][] {
  const isAnswer = (value: Literal) =>
    [...named].some(([name, other]) => other === value && RECORDED_ANSWER.test(name));
  return values
    .filter((value) => !isScalar(value) && !isAnswer(value))
    .flatMap((value) => listsIn(unwrapped(value)))
    .filter((list) => bulk(list) >= SHORTEST_LIST)
    .map(tablesOf);
}

/** Puts each named list that holds no board on one line, since a sign or a wall may take several. */
export function withListsFolded(lines: readonly Line[], named: Source["named"]): Line[] {
  const texts = lines.map(({ text }) => text);
  for (const [name, value] of named) {
    const indexes = scalarsIn(value).map(({ index = 0 }) => index);
    const [first, last] = [indexes[0], indexes[indexes.length - 1]];
    if (!Array.isArray(value) || first === last || listsIn(unwrapped(value)).length > 0) continue;
    texts.fill("", first, last + 1)[first] = `${name} = ${JSON.stringify(plainValue(value))}`;
  }
  return lines.map(({ number }, index) => ({ number, text: texts[index] }));
}
