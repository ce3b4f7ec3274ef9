const COLOURS = "red orange yellow green blue purple brown black white".split(" ");
const NUMBERS = "zero one two three four five six seven eight nine".split(" ");

/** Emoji that differ only in colour, each series in the order of `COLOURS`. */
const SERIES = {
  square: "🟥🟧🟨🟩🟦🟪🟫⬛⬜",
  circle: "🔴🟠🟡🟢🔵🟣🟤⚫⚪",
  heart: "❤🧡💛💚💙💜🤎🖤🤍",
};

/** Follows a value that a player put in, as against a given. */
export const PLAYED = "′";
/** Stands for the keycap `#`, which opens a line of column numbers. */
export const CORNER = "⌗";

/** A tile that shows a short word, such as "6w", becomes one private character, to stay one cell. */
const FIRST_WORD = 0xf0000;

export function wordOfTile(symbol: string): string | undefined {
  const code = (symbol.codePointAt(0) ?? 0) - FIRST_WORD;
  return code >= 0 ? code.toString(36) : undefined;
}

/** Gridwright's own application emoji, by the first letter of their names. */
const TILES: readonly [name: RegExp, symbol: (rest: string) => string][] = [
  [/^r[a-k]$/, (region) => region.toUpperCase()],
  [/^q[a-k]$/, (region) => `${region.toUpperCase()}♛`],
  [/^y[a-k]$/, (region) => `${region.toUpperCase()}★`],
  [/^x[a-k]$/, (region) => `${region.toUpperCase()}×`],
  [/^[gc]\d$/, (digit) => digit],
  [/^p\d$/, (digit) => digit + PLAYED],
  [/^g[sm]$/, (body) => (body === "s" ? "🌞" : "🌚")],
  [/^p[sm]$/, (body) => (body === "s" ? "🌞" : "🌚") + PLAYED],
  [
    /^a(?:\d\d?[swt]?|[swt])$/,
    (word) => String.fromCodePoint(FIRST_WORD + Number.parseInt(word, 36)),
  ],
  [/^(?:e[ec]|f\d|z\d\d?)$/, () => "⬜"],
  [/^[nv](?:1?\d|20)$/, (number) => String.fromCodePoint("①".charCodeAt(0) + Number(number) - 1)],
  [/^s[ex]$/, (sign) => (sign === "e" ? "🟰" : "✖")],
  [/^l(?:\d|1[01])$/, (line) => `${CORNER}123456789⑩⑪`[Number(line)]],
];

const SHORTCODES: Readonly<Record<string, string>> = {
  black_large_square: "⬛",
  white_large_square: "⬜",
  black_medium_square: "◼",
  white_medium_square: "◻",
  black_small_square: "▪",
  white_small_square: "▫",
  white_square_button: "🔳",
  black_square_button: "🔲",
  heart: "❤",
  crown: "👑",
  x: "❌",
  heavy_multiplication_x: "✖",
  heavy_equals_sign: "🟰",
  heavy_minus_sign: "➖",
  o: "⭕",
  sunny: "☀",
  sun: "☀",
  sun_with_face: "🌞",
  crescent_moon: "🌙",
  new_moon: "🌑",
  new_moon_with_face: "🌚",
  star: "⭐",
  question: "❓",
  grey_question: "❔",
  stop_button: "⏹",
  left_right_arrow: "↔",
  arrow_up_down: "↕",
  keycap_ten: "⑩",
  hash: CORNER,
};

export type Series = keyof typeof SERIES;

/** "🔴" is a red circle. */
export function colouredShape(symbol: string): { colour: string; series: Series } | undefined {
  for (const series of Object.keys(SERIES) as Series[]) {
    const index = [...SERIES[series]].indexOf(symbol);
    if (index >= 0) return { colour: COLOURS[index], series };
  }
  return undefined;
}

/** The symbol for an emoji's name, as chat writes it between colons. */
export function symbolNamed(name: string): string | undefined {
  if (Object.hasOwn(SHORTCODES, name)) return SHORTCODES[name];
  const tile = TILES.find(([pattern]) => pattern.test(name));
  if (tile) return tile[1](name.slice(1));
  if (NUMBERS.includes(name)) return String(NUMBERS.indexOf(name));
  const letter = /^regional_indicator_([a-z])$/.exec(name)?.[1];
  if (letter) return letter.toUpperCase();
  const [, colour, series] = /^(?:large_)?([a-z]+)_(square|circle|heart)$/.exec(name) ?? [];
  return series && [...SERIES[series as Series]][COLOURS.indexOf(colour)];
}
