import { findKey, type Key } from "@gridwright/core";
import { useRef } from "preact/hooks";

/** The longest pause between the two digits of one number. */
const SECOND_DIGIT_MS = 1200;

/**
 * Gives a function that finds the key that a keystroke stands for. Two digits that are typed in
 * the same `place` make one number, if there is such a key; without a place they never do.
 */
export function useTyping() {
  const previous = useRef({ digit: "", place: "", at: 0 });
  return (event: KeyboardEvent, keys: readonly Key[], place?: string): Key | undefined => {
    // With Shift, or on a French keyboard, the keys of the top row type something else.
    const digit = event.key.match(/^\d$/)?.[0] ?? event.code.match(/^Digit(\d)$/)?.[1] ?? "";
    const first = previous.current;
    const follows = digit && first.place === place && event.timeStamp - first.at < SECOND_DIGIT_MS;
    const both = Number(first.digit + digit);
    const number = follows && both > 9 ? keys.find(({ value }) => value === both) : undefined;
    previous.current = { digit: number ? "" : digit, place: place ?? "", at: event.timeStamp };
    return number ?? findKey(keys, digit || event.key);
  };
}
