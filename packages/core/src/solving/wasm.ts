// Just enough of an assembler to write one WebAssembly SIMD function as nested TypeScript calls.
// Each call gives the bytes that leave its value on the stack, so there is no build step.

/** Bytes, in lists within lists. They are joined only once, which keeps assembling cheap. */
export type Code = readonly (number | Code)[];

declare const WebAssembly: {
  Module: new (bytes: Uint8Array) => object;
  Instance: new (
    module: object,
  ) => {
    exports: { f(argument: number): number; m: { buffer: ArrayBuffer } };
  };
};

/** LEB128. A last byte under 64 makes it read the same signed and unsigned. */
function leb(value: number): Code {
  return value < 64 ? [value] : [(value & 127) | 128, leb(value >> 7)];
}

function simd(opcode: number, ...operands: Code[]): Code {
  return [operands, 0xfd, opcode < 128 ? [opcode] : [opcode, 1]];
}

function folding(opcode: number) {
  return (...operands: Code[]) => operands.reduce((left, right) => simd(opcode, left, right));
}

export const int = (value: number): Code => [0x41, leb(value)];
export const not = (value: Code): Code => [value, 0x45];
export const get = (local: number): Code => [0x20, local];
export const set = (local: number, value: Code): Code => [value, 0x21, local];

// Operations on four 32-bit lanes.
export const and = folding(0x4e);
export const andNot = folding(0x4f);
export const or = folding(0x50);
export const xor = folding(0x51);
export const add = folding(0xae);
export const subtract = folding(0xb1);
export const multiply = folding(0xb5);
export const least = folding(0xb7);
export const shiftLeft = (value: Code, bits: number) => simd(0xab, value, int(bits));
export const shiftRight = (value: Code, bits: number) => simd(0xad, value, int(bits));
export const anyBit = (value: Code) => simd(0x53, value);
export const everyLane = (value: Code) => simd(0xa3, value);
export const load = (base: Code, offset: number): Code => [simd(0x00, base), 4, leb(offset)];
export const store = (base: Code, offset: number, value: Code): Code => [
  simd(0x0b, base, value),
  4,
  leb(offset),
];
export const shuffle = (value: Code, lanes: readonly number[]): Code => [
  simd(0x0d, value, value),
  lanes.map((lane) => [0, 1, 2, 3].map((byte) => 4 * lane + byte)),
];

export const returnUnless = (condition: Code, value: Code): Code => [
  not(condition),
  [0x04, 0x40, value, 0x0f, 0x0b],
];
export const doWhile = (body: readonly Code[], condition: Code): Code => [
  [0x03, 0x40, body],
  [condition, 0x0d, 0, 0x0b],
];

function joined(code: Code, bytes: number[] = []): number[] {
  for (let index = 0; index < code.length; index++) {
    const part = code[index];
    if (typeof part === "number") bytes.push(part);
    else joined(part, bytes);
  }
  return bytes;
}

export interface Kernel {
  run(argument: number): number;
  /** One page of memory, 64 KiB. */
  readonly memory: Int32Array;
}

/**
 * Compiles a function from one integer (local 0) to another, with vector locals from 1 up.
 * Gives `null` where there is no SIMD, or a page's security policy forbids compiling.
 */
export function compile(vectorLocals: number, body: readonly Code[]): Kernel | null {
  const sized = (code: Code) => {
    const bytes = joined(code);
    return [leb(bytes.length), bytes];
  };
  const section = (id: number, bytes: Code) => [id, sized(bytes)];
  const bytes = [
    [0x00, 0x61, 0x73, 0x6d, 1, 0, 0, 0],
    section(1, [1, 0x60, 1, 0x7f, 1, 0x7f]),
    section(3, [1, 0]),
    section(5, [1, 0, 1]),
    section(7, [2, 1, "f".charCodeAt(0), 0, 0, 1, "m".charCodeAt(0), 2, 0]),
    section(10, [1, sized([1, vectorLocals, 0x7b, body, 0x0b])]),
  ];
  try {
    const { exports } = new WebAssembly.Instance(
      new WebAssembly.Module(new Uint8Array(joined(bytes))),
    );
    return { run: exports.f, memory: new Int32Array(exports.m.buffer) };
  } catch {
    return null;
  }
}
