import { unreadable } from "../notation/attempt.ts";
import type { IndexedLine, Token } from "../notation/table.ts";
import { type Fields, quoted } from "../validation/fields.ts";
import { LIMITS } from "../validation/limits.ts";
import { tooDeep } from "./refusals.ts";

/** A value as JSON, Python or JavaScript writes it. Source code is only ever scanned, never run. */
export type Literal = Scalar | Literal[] | Map<string, Literal>;

export interface Scalar extends Token {
  readonly type: "string" | "word" | "mark";
}

const CLOSERS: Readonly<Record<string, string>> = { "[": "]", "(": ")", "{": "}" };
const NOTHING = /^(?:null|none|nil|undefined)$/i;
const LEXEME =
  /(#(?![\da-f]{3}).*|\/\/.*)|"((?:[^"\\]|\\.){0,9999})"|'((?:[^'\\]|\\.){0,9999})'|([[\](){},;:=])|[^\s[\](){},;:="']+/gi;

function scan(lines: readonly IndexedLine[]): Scalar[] {
  const scalars: Scalar[] = [];
  for (const { number, text, index } of lines) {
    for (const match of text.matchAll(LEXEME)) {
      const [whole, comment, double, single, mark] = match;
      const string = double ?? single;
      const type = string !== undefined ? "string" : mark ? "mark" : "word";
      const column = match.index + (type === "string" ? 2 : 1);
      if (!comment) scalars.push({ type, text: string ?? whole, line: number, column, index });
    }
  }
  return scalars;
}

export function isScalar(literal: Literal): literal is Scalar {
  return "type" in literal;
}

function isMark(literal: Literal, marks: string): boolean {
  return isScalar(literal) && literal.type === "mark" && marks.includes(literal.text);
}

/** Each `name: value` or `name = value` among the items. */
function namedIn(items: readonly Literal[]): Map<string, Literal> {
  const named = new Map<string, Literal>();
  items.forEach((item, index) => {
    const [name, value] = [items[index - 1], items[index + 1]];
    if (isMark(item, ":=") && name && value && isScalar(name)) named.set(name.text, value);
  });
  return named;
}

/** Refuses a broken object, since a slip in one field would otherwise drop that field unnoticed. */
function checkEntries(items: readonly Literal[], opener: Scalar): void {
  const values = items.filter((item) => !isMark(item, ",;"));
  const odd = values.findIndex((item, index) => isMark(item, ":=") !== (index % 3 === 1));
  if (odd < 0 && values.length % 3 === 0) return;
  const item = values.at(odd) as Literal;
  throw unreadable("Expected a name, a colon and a value.", isScalar(item) ? item : opener);
}

function closed(opener: Scalar, items: Literal[], isStrict: boolean): Literal {
  if (opener.text !== "{" || !items.some((item) => isMark(item, ":="))) {
    const values = items.filter((item) => !isMark(item, ",;:="));
    return opener.text === "(" && values.length === 1 ? values[0] : values;
  }
  if (isStrict) checkEntries(items, opener);
  return namedIn(items);
}

export interface Source {
  readonly values: readonly Literal[];
  /** Those that are assigned to a name. */
  readonly named: Map<string, Literal>;
}

/** The bracketed values in a text. `isStrict`: it is data, so an object holds only fields. */
export function parseSource(lines: readonly IndexedLine[], isStrict: boolean): Source {
  const open: { opener: Scalar; outer: Literal[] }[] = [];
  let items: Literal[] = [];
  for (const scalar of scan(lines)) {
    const mark = scalar.type === "mark" ? scalar.text : "";
    if (mark in CLOSERS) {
      if (open.push({ opener: scalar, outer: items }) > LIMITS.nesting) throw tooDeep(scalar.line);
      items = [];
    } else if (mark && "])}".includes(mark)) {
      const last = open.pop();
      if (!last || CLOSERS[last.opener.text] !== mark) {
        const expected = last ? quoted(CLOSERS[last.opener.text]) : "no more brackets";
        throw unreadable(`Expected ${expected}, found ${quoted(mark)}.`, scalar);
      }
      last.outer.push(closed(last.opener, items, isStrict));
      items = last.outer;
    } else items.push(scalar);
  }
  const unclosed = open.pop()?.opener;
  if (unclosed) throw unreadable(`This ${quoted(unclosed.text)} is never closed.`, unclosed);
  return { values: items, named: namedIn(items) };
}

export function plainValue(literal: Literal): unknown {
  if (Array.isArray(literal)) return literal.map(plainValue);
  if (literal instanceof Map) return plainFields(literal);
  const { type, text } = literal;
  if (type === "string") return text.replaceAll("\\n", "\n").replace(/\\(.)/g, "$1");
  if (NOTHING.test(text)) return null;
  if (/^(?:true|false)$/i.test(text)) return text.toLowerCase() === "true";
  return /^-?(?:0|[1-9]\d{0,14})$/.test(text) ? Number(text) : text;
}

export function plainFields(named: Map<string, Literal>): Fields {
  return Object.fromEntries([...named].map(([name, value]) => [name, plainValue(value)]));
}
