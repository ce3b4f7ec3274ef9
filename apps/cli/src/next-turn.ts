/** Lets waiting events be handled, such as a signal or the closing of the output. */
export function nextTurn(): Promise<void> {
  return new Promise((resolve) => setImmediate(resolve));
}
