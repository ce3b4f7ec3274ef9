/** Words that show a line to be a title or a remark, and not a row of cells. */
const VOCABULARY = [
  "queens?|binary|binairo|takuzu|unruly|tango|skyscrapers?|towers|sudoku|rush01|linkedin",
  "zip|patches|shikaku|rectangles|stars?|battle|touch|walls?",
  "puzzles?|grid|board|level|clues?|daily|today|solve|check|solution|answer|version|seed|rules",
  "easy|medium|hard|expert|rows?|columns?|regions?|cells?|colou?r(?:s|ing)|the|this|and|for|with|please",
  "(?:mon|tues|wednes|thurs|fri|satur|sun)?day|thanks|help|anyone|stuck",
].join("|");
const PROSE_WORD = new RegExp(`\\b(?:${VOCABULARY})\\b`, "i");
const DATE = /^\W{0,3}(?:(?:19|20)\d\d-[01]\d-[0-3]\d|[0-3]?\d\.[01]?\d\.20\d\d)\W{0,3}$/;
const VERSION = /^\s*v\d\d?\.\d[\w.]{0,9}\s*$/i;

/** Capitals alone are left in doubt, because a row of regions could spell a word. */
export function isProse(text: string): boolean {
  const isWords = /[a-z]|[A-Z]{2}(?::| [A-Z#=\d])/.test(text) && PROSE_WORD.test(text);
  return isWords || DATE.test(text) || VERSION.test(text);
}

/** Words that may stand around the name of a puzzle without changing what it states. */
const FILLER =
  /\b(?:daily|today'?s?|linkedin|mini|easy|medium|hard|expert|puzzle|the|this|my|with|on|is|an|[a-wyz]|can|anyone|you|please|help|solve|stuck)\b/g;
/** Cells and figures end a phrase, as punctuation does. */
const NOT_A_WORD = /\S{0,99}(?:\d|[._]\S)\S*/g;

/**
 * Whether a whole phrase of a title or a comment matches the pattern. "Diagonal Sudoku #4" states a
 * rule, but "Sudoku with diagonal symmetry" only contains the word.
 */
export function states({ prose }: { readonly prose: string }, pattern: RegExp): boolean {
  // A caption of ours, such as "Tango 6×6 · distinct lines", may have run into the words around it.
  const caption = new RegExp(`(?:${pattern.source}) \\d\\d?×\\d|\\d · (?:${pattern.source})`);
  if (caption.test(prose)) return true;
  const words = prose.replace(NOT_A_WORD, ",").replace(FILLER, "").replace(/ +/g, " ");
  const phrases = words.match(/[a-z]+(?:[ -][a-z]+)*/g) ?? [];
  return phrases.some((phrase) => pattern.exec(phrase)?.[0] === phrase);
}

/** The names under which files and programs keep a puzzle's answer. */
export const RECORDED_ANSWER = /solution|solved|answer|expected|example|result/i;

const SHARE_HEADER = /\b(queens|tango|sudoku|zip|patches) (?:#|n\.?[º°o]\.? ?|nr\. ?)\d/i;
const SHARE_DETAIL = /lnkd\.in\/|\b\d{1,2}:\d\d\b/;

/** LinkedIn's "Queens #612 | 1:05 👑". */
export function isShareText(text: string): boolean {
  return text.includes("lnkd.in/") || (SHARE_HEADER.test(text) && SHARE_DETAIL.test(text));
}

const TITLE_CHARACTERS = 100;

/** A line of prose as a title, without the Markdown around it. */
export function asTitle(text: string): string | undefined {
  if (text.length > TITLE_CHARACTERS) return undefined;
  const title = text.replaceAll("**", "").replace(/^[\s#/"]+|[\s:,;"]+$/g, "");
  return /\p{L}{2}/u.test(title) && !/[=[{]/.test(title) ? title : undefined;
}
